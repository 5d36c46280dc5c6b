/** The page behind More, with the export and import of a backup. */

import "./styles.css";
import "./words";
import { today } from "../../platform/calendar";
import { download } from "../../platform/share";
import type { Context } from "../../shell/context";
import type { Pages } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import type { PageRoute } from "../../shell/routes";
import { explain, t } from "../../text/text";
import type { Subpage } from "../../widgets/subpage";
import { askForBackup, Import, type Obstacle } from "./backup";
import { homeScreenPage } from "./home-screen";
import { importedText, importPage, noFilePage } from "./import";
import { settingsPage } from "./settings";

const PREVIEW = "import";

const stateOf = pageState(() => ({ exported: "", isWriting: false, isReading: false }));
/** A file does not outlive the step of the trail that it was opened for. */
const previewOf = pageState(() => ({
  file: null as Import | null,
  /** The person whose choices are unfolded. */
  unfolded: "",
  isStoring: false,
  /** A confirmation waits for the corrections before it. */
  steps: Promise.resolve(),
}));

export const pages: Pages = {
  settings: morePage,
  "home-screen": (context, page) =>
    homeScreenPage({ ...page, exportBackup: () => saveBackup(context) }),
};

function morePage(context: Context, common: Subpage, route: PageRoute) {
  const exportBackup = () => saveBackup(context);
  const importer = {
    ...common,
    ...stateOf(route),
    importBackup: (file: File) => openBackup(context, route, file),
  };
  if (route.at === PREVIEW) return wiredPreview(context, route, common) ?? noFilePage(importer);
  return settingsPage({ ...importer, exportBackup, show: (page) => context.router.open({ page }) });
}

async function saveBackup(context: Context): Promise<void> {
  const state = stateOf(context.router.place);
  if (state.isWriting) return;
  state.isWriting = true;
  const { text, problem } = await askForBackup(context.games.ask);
  state.isWriting = false;
  if (!text) return tell(context, problem ?? "interrupted");
  state.exported = text;
  download(`ubongo-${today()}.json`, text);
  context.refresh();
}

async function openBackup(context: Context, from: PageRoute, given: File): Promise<void> {
  const { games, notices, router } = context;
  const state = stateOf(from);
  notices.clear();
  state.isReading = true;
  context.refresh();
  const file = new Import(games.ask);
  const obstacle = await file.open(given);
  state.isReading = false;
  if (router.place !== from) return;
  if (obstacle) return tell(context, obstacle);
  const route: PageRoute = { page: "settings", at: PREVIEW };
  previewOf(route).file = file;
  if (from.at === PREVIEW) router.replace(route);
  else router.open(route);
}

function wiredPreview(context: Context, route: PageRoute, common: Subpage) {
  const { notices, router } = context;
  const state = previewOf(route);
  const { file } = state;
  if (!file?.preview) return null;
  const { preview } = file;
  const isHere = () => router.place === route;
  const inTurn = (change: Partial<typeof state>, step: () => Promise<Obstacle | null>) => {
    Object.assign(state, change);
    notices.clear();
    state.steps = state.steps.then(step).then((obstacle) => {
      if (obstacle && isHere()) tell(context, obstacle);
      context.refresh();
    });
    context.refresh();
  };
  const store = async () => {
    const outcome = await file.confirm(isHere);
    state.isStoring = false;
    if (typeof outcome === "string" || "code" in outcome) return outcome;
    state.file = null;
    router.up();
    notices.add(() => importedText(file.preview ?? preview, outcome));
    return null;
  };
  return importPage({
    ...common,
    ...state,
    preview,
    unfold: (unfolded) => {
      state.unfolded = unfolded;
      context.refresh();
      document.querySelector(".fates")?.closest("li")?.scrollIntoView({ block: "nearest" });
    },
    choose: (id, choice) => inTurn({ unfolded: "" }, () => file.choose({ [id]: choice })),
    confirm: () => state.isStoring || inTurn({ isStoring: true }, store),
  });
}

function tell({ notices }: Context, obstacle: Obstacle): void {
  notices.add(() => (typeof obstacle === "string" ? t(`import.${obstacle}`) : explain(obstacle)));
}
