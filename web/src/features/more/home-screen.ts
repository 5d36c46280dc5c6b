/** How to put the game on an iPad's home screen, where it starts with empty storage. */

import { html } from "lit-html";
import { t } from "../../text/text";
import { icon } from "../../widgets/icons";
import { subpage } from "../../widgets/subpage";
import { type Exporter, exportButton } from "./settings";

/**
 * Draws the three steps: export a backup, add the game to the home screen, and import the backup
 * there.
 */
export function homeScreenPage(page: Exporter) {
  return subpage(
    page,
    t("home-screen"),
    html`
      <p>${t("home-screen.why")}</p>
      <ol class="steps loose-stack">
        <li class="box">
          ${icon("save")}<p>${t("home-screen.export")}</p>
          <div class="actions">${exportButton(page)}</div>
        </li>
        <li class="box">${icon("share")}<p>${t("home-screen.add")}</p></li>
        <li class="box">${icon("open")}<p>${t("home-screen.import")}</p></li>
      </ol>
      ${page.status}`,
  );
}
