/** Wires up the pages that are the same for everybody. */

import { today } from "../platform/calendar";
import { changePerson, people } from "../platform/people";
import { changeSettings, settings } from "../platform/settings";
import { download } from "../platform/share";
import { backupText, importBackup } from "../play/backup";
import { lineUp, matchParameters } from "../play/line-up";
import { togetherPage } from "../screens/options/together";
import { homeScreenPage } from "../screens/pages/home-screen";
import { printPage } from "../screens/pages/print";
import { settingsPage } from "../screens/pages/settings";
import { rulesPage } from "../screens/teach/rules";
import { calledBy } from "../text/names";
import { explain, t } from "../text/text";
import type { Context } from "./context";
import { statusOf } from "./home";
import { launch } from "./launch";
import { ownPage } from "./own-pages";
import type { PageRoute } from "./routes";

let exported = "";

export function pageScreen(context: Context, route: PageRoute) {
  const { games, router } = context;
  const common = { back: () => router.up(), status: statusOf(context) };
  const exportBackup = () => saveBackup(context);
  if (route.page !== "settings") exported = "";
  switch (route.page) {
    case "together":
      return togetherPage({
        ...common,
        together: settings.together,
        players: lineUp(),
        people: people(),
        edit: (change) => changeSettings({ together: { ...settings.together, ...change } }),
        editPerson: ({ id }, change) => {
          changePerson(id, change);
          context.redraw();
        },
        play: () => launch(context, matchParameters()),
        visit: () => router.open({ page: "guest" }),
      });
    case "rules":
      return rulesPage({ ...common, teach: () => router.open({ page: "lesson" }) });
    case "print":
      return printPage({
        ...common,
        draw: (request) => games.answers.to(request)?.sheets,
        redraw: () => context.redraw(),
      });
    case "settings":
      return settingsPage({
        ...common,
        exportBackup,
        exported,
        importBackup: (file) => openBackup(context, file),
        show: (page) => router.open({ page }),
      });
    case "home-screen":
      return homeScreenPage({ ...common, exportBackup });
    default:
      return ownPage(context, route);
  }
}

function saveBackup(context: Context): void {
  exported = backupText();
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
