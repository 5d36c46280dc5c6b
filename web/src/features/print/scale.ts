/** A printed scale, on which somebody without a ruler can measure a tile. */

import { html } from "lit-html";
import type { Context } from "../../shell/context";
import type { OwnedBox } from "../../store/box";
import { t, wordsOn } from "../../text/text";
import { button } from "../../widgets/buttons";
import { chosenPaper, paperChoice } from "../../widgets/printout";
import { captions } from "./captions";
import type { Job } from "./job";

export function printedScale(context: Context, { name, grid, tiles }: OwnedBox): Job {
  return {
    name: `scale for ${name}`,
    title: t("print.scale-sheet"),
    request: { op: "print_scale", grid, tiles, paper: chosenPaper(), words: captions(grid) },
    isTrueSize: true,
    advice: t("print.advice.scale"),
    otherAction: button("pencil", t("print.type-length"), () => context.router.up()),
    settings: html`
      <p>${wordsOn(grid, "print.scale-sheet.about")}</p>
      ${paperChoice(() => context.refresh())}`,
  };
}
