import { addWords, type Catalogue } from "./text";

addWords(import.meta.glob<Catalogue>("./backup/*.json", { eager: true, import: "default" }));
