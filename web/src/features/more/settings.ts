/** The More page: links to the other pages, the language, full screen, and backups. */

import { html } from "lit-html";
import { isFramed } from "../../platform/host-page";
import { t } from "../../text/text";
import { button, fileButton } from "../../widgets/buttons";
import { textToCopy } from "../../widgets/copying";
import { myBoxLabel } from "../../widgets/my-box-label";
import { type Subpage, subpage } from "../../widgets/subpage";
import { languageChoice, screenButton } from "../../widgets/switches";

export interface Exporter extends Subpage {
  exportBackup(): void;
}

export interface Importer extends Subpage {
  isReading: boolean;
  importBackup(file: File): Promise<void>;
}

interface SettingsPage extends Exporter, Importer {
  /**
   * The text of the last export. A frame shows it for copying, since a frame may silently refuse
   * downloads.
   */
  exported: string;
  show(page: "rules" | "box" | "join" | "teachers" | "home-screen"): void;
}

/** Draws the More page, with links to other pages, the language, full screen, and backups. */
export function settingsPage(page: SettingsPage) {
  return subpage(
    page,
    t("more"),
    html`
      <nav class="actions doors">
        ${button("question", t("how"), () => page.show("rules"))}
        ${button("box", myBoxLabel(), () => page.show("box"))}
        ${button("qr", t("join"), () => page.show("join"))}
        ${button("school", t("teachers"), () => page.show("teachers"))}
      </nav>
      <section class="box">
        <div class="actions languages">${languageChoice()}${screenButton(() => page.show("home-screen"))}</div>
      </section>
      ${backupBox(page)}
      <p class="small-print">${t("unofficial")}</p>
      <a class="button quiet licences" href="./licences.txt" target="_blank" rel="noopener">${t("licences")}</a>`,
  );
}

export function exportButton({ exportBackup }: Exporter) {
  return button("save", t("backup.export"), exportBackup);
}

export function importButton({ importBackup }: Importer) {
  return fileButton(t("backup.import"), ".json,application/json", importBackup);
}

/** Draws the page's status if there is one, or else a note while a file is being read. */
export function importStatus({ isReading, status }: Importer) {
  return status || (isReading ? html`<p role="status">${t("import.reading")}</p>` : "");
}

/** Draws the Export and Import buttons, with a line on why to make a backup. */
function backupBox(page: SettingsPage) {
  return html`<section class="box">
    <h2>${t("backup")}</h2>
    <p>${t(isFramed ? "note.frame-storage" : "backup.why")} ${t("backup.holds")}</p>
    <div class="actions">${exportButton(page)}${importButton(page)}</div>
    ${importStatus(page)}
    ${isFramed && page.exported ? textToCopy(t("note.frame-export"), page.exported) : ""}
  </section>`;
}
