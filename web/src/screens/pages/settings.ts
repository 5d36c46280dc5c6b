import { html } from "lit-html";
import { isIpad, isIphone } from "../../platform/device";
import { isFramed } from "../../platform/host-page";
import type { MenuChoices } from "../../platform/menu-choices";
import { type Settings, settings } from "../../platform/settings";
import { nameOf, t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { icon } from "../../widgets/icons";
import { note } from "../../widgets/note";
import { type Subpage, subpage } from "../../widgets/subpage";
import { handChoice, languageChoice } from "../../widgets/switches";

export interface Exporter extends Subpage {
  /** Null until the engine has read the records. */
  exportBackup: (() => void) | null;
}

interface SettingsPage extends Exporter {
  /** What Export has just tried to save. A sandbox refuses that without a word. */
  exported: string;
  importBackup(file: File): Promise<void>;
  /** An imported file's settings, which would replace some that were chosen here. */
  offered: Partial<Settings> | null;
  answer(take: boolean): void;
}

export function settingsPage(page: SettingsPage) {
  return subpage(
    page,
    t("settings"),
    html`
      <section class="box">
        ${languageChoice()}${handChoice()}
        ${isIpad || isIphone ? note("mute", t("note.silent")) : ""}
      </section>
      ${page.offered ? offer(page.offered, page.answer) : backup(page)}
      <a class="button licences" href="./licences.txt" target="_blank" rel="noopener">${t("licences")}</a>`,
  );
}

export function exportButton({ exportBackup, status }: Exporter) {
  return exportBackup ? button("save", t("backup.export"), exportBackup) : status;
}

function backup(page: SettingsPage) {
  const restore = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) await page.importBackup(file);
    input.value = "";
  };
  const importButton = html`<label class="button file">
    ${icon("open")}${t("backup.import")}
    <input type="file" accept=".json,application/json" @change=${restore}>
  </label>`;
  return html`<section class="box">
    <h2>${t("backup")}</h2>
    <p>${t(isFramed ? "note.frame-storage" : "backup.why")}</p>
    <div class="actions">${exportButton(page)}${page.exportBackup ? importButton : ""}</div>
    ${
      isFramed && page.exported
        ? html`${note("save", t("note.frame-export"))}<textarea class="shared" readonly rows="4" aria-label=${t("backup")} .value=${page.exported}></textarea>`
        : ""
    }
  </section>`;
}

function offer(theirs: Partial<Settings>, answer: (take: boolean) => void) {
  const names = ({ players }: MenuChoices) =>
    players.map((_, seat) => nameOf(players, seat)).join(", ");
  const players = { ours: names(settings.menu), theirs: names(theirs.menu ?? settings.menu) };
  return html`<section class="box">
    <h2>${t("backup.ask")}</h2>
    ${players.ours === players.theirs ? "" : html`<p>${t("backup.ask.players", players)}</p>`}
    <div class="actions">
      ${button("close", t("backup.keep"), () => answer(false))}
      ${button("check", t("backup.take"), () => answer(true))}
    </div>
  </section>`;
}
