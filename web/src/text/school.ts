import { addWords, type Catalogue } from "./text";

addWords(import.meta.glob<Catalogue>("./school/*.json", { eager: true, import: "default" }));
