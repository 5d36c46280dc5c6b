/** All that the home screen keeps out of the way. */

import { html } from "lit-html";
import { isFramed } from "../../platform/host-page";
import { t } from "../../text/text";
import { button, fileButton } from "../../widgets/buttons";
import { textToCopy } from "../../widgets/copying";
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
  /** What Export has just tried to save. A sandbox refuses that without a word. */
  exported: string;
  show(page: "rules" | "print" | "join" | "teachers" | "home-screen"): void;
}

export function settingsPage(page: SettingsPage) {
  return subpage(
    page,
    t("more"),
    html`
      <nav class="actions doors">
        ${button("question", t("how"), () => page.show("rules"))}
        ${button("print", t("print"), () => page.show("print"))}
        ${button("qr", t("join"), () => page.show("join"))}
        ${button("school", t("teachers"), () => page.show("teachers"))}
      </nav>
      <section class="box">
        <div class="actions languages">${languageChoice()}${screenButton(() => page.show("home-screen"))}</div>
      </section>
      ${backup(page)}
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

export function reading({ isReading, status }: Importer) {
  return status || (isReading ? html`<p role="status">${t("import.reading")}</p>` : "");
}

function backup(page: SettingsPage) {
  return html`<section class="box">
    <h2>${t("backup")}</h2>
    <p>${t(isFramed ? "note.frame-storage" : "backup.why")} ${t("backup.holds")}</p>
    <div class="actions">${exportButton(page)}${importButton(page)}</div>
    ${reading(page)}
    ${isFramed && page.exported ? textToCopy(t("note.frame-export"), page.exported) : ""}
  </section>`;
}
