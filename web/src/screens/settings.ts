import { html } from "lit-html";
import type { App } from "../app";
import { today } from "../platform/address";
import { isIpad, isIphone } from "../platform/device";
import { isFramed } from "../platform/host-page";
import { download } from "../platform/share";
import { t } from "../text/text";
import { button } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { note } from "../widgets/note";
import { subpage } from "./subpage";
import { handChoice, languageChoice } from "./switches";

export function settingsPage(app: App) {
  return subpage(
    app,
    t("settings"),
    html`
      <section class="box">
        ${languageChoice()}${handChoice()}
        ${isIpad || isIphone ? note("mute", t("note.silent")) : ""}
      </section>
      ${backup(app)}`,
  );
}

export function exportButton({ records }: App) {
  const save = () => download(`ubongo-${today()}.json`, records.backup);
  return button("save", t("backup.export"), save);
}

function backup(app: App) {
  const { records } = app;
  const restore = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    app.notices.clear();
    if (file && (await records.restore(file))) app.notices.addBriefly(t("backup.restored"));
    input.value = "";
  };
  return html`<section class="box">
    <h2>${t("backup")}</h2>
    <p>${t(isFramed ? "note.frame-storage" : "backup.why")}</p>
    ${
      records.view
        ? html`<div class="actions">
          ${exportButton(app)}
          <label class="button file">
            ${icon("open")}${t("backup.import")}
            <input type="file" accept=".json,application/json" @change=${restore}>
          </label>
        </div>`
        : app.lobby.status
    }
    ${isFramed ? note("save", t("note.frame-export")) : ""}
  </section>`;
}
