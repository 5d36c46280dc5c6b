/** Wires up the two pages that save a backup, and the import of one. */

import "../text/backup";
import { today } from "../platform/calendar";
import { people } from "../platform/people";
import { download } from "../platform/share";
import { backupText, importBackup } from "../play/backup";
import { homeScreenPage } from "../screens/pages/home-screen";
import { settingsPage } from "../screens/pages/settings";
import { calledBy } from "../text/names";
import { explain, t } from "../text/text";
import type { Subpage } from "../widgets/subpage";
import type { Context } from "./context";
import { pageState } from "./page-state";
import type { PageRoute } from "./routes";

const stateOf = pageState(() => ({ exported: "" }));

export function backupPage(context: Context, route: PageRoute, common: Subpage) {
  const exportBackup = () => saveBackup(context);
  if (route.page === "home-screen") return homeScreenPage({ ...common, exportBackup });
  return settingsPage({
    ...common,
    exportBackup,
    exported: stateOf(route).exported,
    importBackup: (file) => openBackup(context, file),
    show: (page) => context.router.open({ page }),
  });
}

function saveBackup(context: Context): void {
  const exported = backupText();
  stateOf(context.router.place).exported = exported;
  download(`ubongo-${today()}.json`, exported);
  context.redraw();
}

async function openBackup({ games, notices }: Context, file: File): Promise<void> {
  notices.clear();
  const outcome = await importBackup(file, (request) => games.ask(request));
  if (!(outcome instanceof Map)) return notices.add(() => explain(outcome));
  const imported = people().filter(({ id }) => outcome.has(id));
  const changes = () =>
    imported.flatMap(({ id, name, animal }) => {
      const there = outcome.get(id) ?? animal;
      const names = { name: calledBy({ name, animal: there }), animal: t(`animal.${animal}`) };
      return there === animal ? [] : t("backup.other-animal", names);
    });
  const names = () => imported.map(calledBy).join(", ");
  notices.add(() => [t("backup.restored", { names: names() }), ...changes()].join(" "));
}
