/** The rules on one illustrated page. */

import { html, type TemplateResult } from "lit-html";
import type { App } from "../app";
import type { Gem } from "../engine/view";
import { type Key, t } from "../text/text";
import { levelPicture, mosaic } from "../widgets/artwork";
import { button } from "../widgets/buttons";
import { rolledDie } from "../widgets/die";
import { gem } from "../widgets/gems";
import { hourglass } from "../widgets/hourglass";
import { icon } from "../widgets/icons";
import { keyList } from "../widgets/key-list";
import { medal } from "../widgets/scores";
import { subpage } from "./subpage";

const DEAREST_FIRST: Gem[] = ["ruby", "sapphire", "emerald", "amber"];

export function rulesPage(app: App) {
  const step = (text: Key, picture: TemplateResult) =>
    html`<li class="box"><div class="picture">${picture}</div><p>${t(text)}</p></li>`;
  const then = icon("next");
  const bag = icon("bag");
  const upright = mosaic(["d.", "d.", "dd"]);
  return subpage(
    app,
    t("how"),
    html`
      <div class="actions">${button("hand", t("lesson"), () => app.lobby.teach(), "primary")}</div>
      <ol class="rules">
        ${step("rules.roll", html`${rolledDie("sun")}${then}${mosaic(["aa.bb.cc", "a...b.cc", "a...b..."])}`)}
        ${step("rules.fill", html`${hourglass({ elapsed: 1, limit: 3, running: false })}${levelPicture("hard")}`)}
        ${step("rules.turn", html`${mosaic(["..d", "ddd", "..."])}${icon("again")}${upright}${icon("flip")}${mosaic([".d", ".d", "dd"])}`)}
        ${step(
          "rules.prizes",
          html`<span>${medal(1)}${gem("sapphire")}${bag}</span><span>${medal(2)}${gem("amber")}${bag}</span><span>${medal(3)}${bag}</span><span>${medal(4)}${bag}</span>`,
        )}
        ${step("rules.no-luck", html`${DEAREST_FIRST.map((kind, index) => html`<span>${medal(index + 1)}${gem(kind)}</span>`)}`)}
        ${step("rules.points", html`${DEAREST_FIRST.map((kind, index) => html`<span class="worth">${gem(kind)}${4 - index}</span>`)}`)}
      </ol>
      <section class="box"><h2>${t("rules.faster")}</h2><p>${t("rules.faster.how")}</p></section>
      <section class="box"><h2>${t("rules.tapping")}</h2><p>${t("rules.tapping.how")}</p></section>
      <section class="box"><h2>${t("keys")}</h2>${keyList(true)}</section>`,
  );
}
