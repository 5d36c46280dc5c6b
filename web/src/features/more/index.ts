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
import { askForBackup, type BackupFailure, Import } from "./backup";
import { homeScreenPage } from "./home-screen";
import { importedText, importPage, noFilePage } from "./import";
import { settingsPage } from "./settings";

const PREVIEW = "import";

const stateOf = pageState(() => ({ exported: "", isWriting: false, isReading: false }));
/**
 * The state of the import's preview. The opened file is forgotten when the player leaves that page.
 */
const previewOf = pageState(() => ({
  file: null as Import | null,
  /** The person whose choices are unfolded. */
  unfolded: "",
  isStoring: false,
  /** The queue of requests, so that a confirmation waits for the choices made before it. */
  steps: Promise.resolve(),
}));

export const pages: Pages = {
  settings: morePage,
  "home-screen": (context, page) =>
    homeScreenPage({ ...page, exportBackup: () => saveBackup(context) }),
};

/** Draws the More page or, if the route asks for it, the preview of an import. */
function morePage(context: Context, page: Subpage, route: PageRoute) {
  const exportBackup = () => saveBackup(context);
  const importer = {
    ...page,
    ...stateOf(route),
    importBackup: (file: File) => openBackup(context, route, file),
  };
  if (route.at === PREVIEW) return previewScreen(context, route, page) ?? noFilePage(importer);
  return settingsPage({
    ...importer,
    exportBackup,
    show: (other) => context.router.open({ page: other }),
  });
}

/**
 * Downloads a backup file, or shows why none could be made. Does nothing while one is being made.
 */
async function saveBackup(context: Context): Promise<void> {
  const state = stateOf(context.router.place);
  if (state.isWriting) return;
  state.isWriting = true;
  const { text, problem } = await askForBackup(context.games.ask);
  state.isWriting = false;
  if (!text) return showFailure(context, problem ?? "interrupted");
  state.exported = text;
  download(`ubongo-${today()}.json`, text);
  context.refresh();
}

/**
 * Reads a backup file and opens its preview, or shows why it cannot. Does neither if the player has
 * left the page meanwhile.
 */
async function openBackup(context: Context, from: PageRoute, blob: File): Promise<void> {
  const { games, notices, router } = context;
  const state = stateOf(from);
  notices.clear();
  state.isReading = true;
  context.refresh();
  const file = new Import(games.ask);
  const failure = await file.open(blob);
  state.isReading = false;
  if (router.place !== from) return;
  if (failure) return showFailure(context, failure);
  const route: PageRoute = { page: "settings", at: PREVIEW };
  previewOf(route).file = file;
  if (from.at === PREVIEW) router.replace(route);
  else router.open(route);
}

/**
 * Draws the preview of the opened file, with every control wired. Returns null if no file is open.
 */
function previewScreen(context: Context, route: PageRoute, page: Subpage) {
  const { notices, router } = context;
  const state = previewOf(route);
  const { file } = state;
  if (!file?.preview) return null;
  const { preview } = file;
  const isStillOpen = () => router.place === route;
  /**
   * Changes the page's state at once, and runs `step` after all earlier steps. Shows any failure.
   */
  const enqueue = (change: Partial<typeof state>, step: () => Promise<BackupFailure | null>) => {
    Object.assign(state, change);
    notices.clear();
    state.steps = state.steps.then(step).then((failure) => {
      if (failure && isStillOpen()) showFailure(context, failure);
      context.refresh();
    });
    context.refresh();
  };
  const store = async () => {
    const outcome = await file.confirm(isStillOpen);
    state.isStoring = false;
    if (typeof outcome === "string" || "code" in outcome) return outcome;
    state.file = null;
    router.up();
    notices.add(() => importedText(file.preview ?? preview, outcome));
    return null;
  };
  return importPage({
    ...page,
    ...state,
    preview,
    unfold: (unfolded) => {
      state.unfolded = unfolded;
      context.refresh();
      document.querySelector(".fates")?.closest("li")?.scrollIntoView({ block: "nearest" });
    },
    choose: (id, choice) => enqueue({ unfolded: "" }, () => file.choose({ [id]: choice })),
    confirm: () => {
      if (!state.isStoring) enqueue({ isStoring: true }, store);
    },
  });
}

function showFailure({ notices }: Context, failure: BackupFailure): void {
  notices.add(() => (typeof failure === "string" ? t(`import.${failure}`) : explain(failure)));
}
