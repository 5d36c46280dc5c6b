import { addWords, type Catalogue } from "./text";

addWords(import.meta.glob<Catalogue>("./devices/*.json", { eager: true, import: "default" }));
