import { addWords } from "../../../text/text";
import type english from "./en.json";

declare module "../../../text/text" {
  interface Words extends Keys<typeof english> {}
}

addWords(import.meta.glob("./*.json", { eager: true, import: "default" }));
