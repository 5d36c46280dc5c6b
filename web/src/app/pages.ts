/** Wires up the pages that the menu leads to. */

import { today } from "../platform/calendar";
import { isWorthOffering, savedGames } from "../platform/saved-games";
import { changeSettings, differsFromSettings, type Settings } from "../platform/settings";
import { download } from "../platform/share";
import { homeScreenPage } from "../screens/pages/home-screen";
import { printPage } from "../screens/pages/print";
import { recentPage } from "../screens/pages/recent";
import { recordsPage } from "../screens/pages/records";
import { settingsPage } from "../screens/pages/settings";
import { rulesPage } from "../screens/teach/rules";
import { t } from "../text/text";
import type { Context } from "./context";
import { reopen, statusOf } from "./home";

/** An imported file's settings, while the player has yet to say whether to take them. */
let offered: Partial<Settings> | null = null;
let exported = "";

export function pageScreen(context: Context) {
  const { games, router } = context;
  const { records } = games;
  const { page } = router.place;
  const back = () => router.up();
  const status = statusOf(context);
  const exportBackup = records.view && (() => saveBackup(context));
  if (page !== "settings") [offered, exported] = [null, ""];
  switch (page) {
    case "rules":
      return rulesPage({ back, teach: () => router.open({ page: "lesson" }) });
    case "recent":
      return recentPage(savedGames().filter(isWorthOffering), {
        back,
        open: (game) => reopen(context, game),
      });
    case "records":
      return recordsPage(records.view, { back, status });
    case "print":
      return printPage({
        back,
        status,
        draw: async (order) => (await games.ask({ op: "print", ...order })).sheets,
        redraw: () => context.redraw(),
      });
    case "settings":
      return settingsPage({
        back,
        status,
        exportBackup,
        exported,
        importBackup: (file) => importBackup(context, file),
        offered,
        answer: (take) => answer(context, take),
      });
    case "home-screen":
      return homeScreenPage({ back, status, exportBackup });
    default:
      return null;
  }
}

function saveBackup(context: Context): void {
  exported = context.games.records.backup;
  download(`ubongo-${today()}.json`, exported);
  context.redraw();
}

async function importBackup(context: Context, file: File): Promise<void> {
  offered = null;
  context.notices.clear();
  const theirs = await context.games.records.merge(file);
  if (!theirs) return;
  offered = theirs;
  if (differsFromSettings(theirs)) context.notices.add(() => t("backup.records-restored"));
  else answer(context, true);
}

function answer(context: Context, take: boolean): void {
  const taken = take && offered;
  offered = null;
  context.notices.clear();
  if (taken) changeSettings(taken);
  context.notices.add(() => t(taken ? "backup.restored" : "backup.records-restored"));
}
