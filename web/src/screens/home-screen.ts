/** How to put the game on an iPad's home screen, where it starts with empty storage. */

import { html } from "lit-html";
import type { App } from "../app";
import { t } from "../text/text";
import { icon } from "../widgets/icons";
import { exportButton } from "./settings";
import { subpage } from "./subpage";

export function homeScreenPage(app: App) {
  return subpage(
    app,
    t("home-screen"),
    html`
      <p>${t("home-screen.why")}</p>
      <ol class="steps">
        <li class="box">
          ${icon("save")}<p>${t("home-screen.export")}</p>
          <div class="actions">${app.records.view ? exportButton(app) : app.lobby.status}</div>
        </li>
        <li class="box">${icon("share")}<p>${t("home-screen.add")}</p></li>
        <li class="box">${icon("open")}<p>${t("home-screen.import")}</p></li>
      </ol>`,
  );
}
