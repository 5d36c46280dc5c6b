/** Makes sure that nothing which a player has earned goes missing. */

import "./words";
import type { Context } from "../../shell/context";
import type { Pages, Preparations } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import { people } from "../../store/people";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { foundPage } from "./found-page";
import { FoundResults } from "./found-results";
import { offerProtection } from "./safari";
import { UnrecordedGames } from "./unrecorded-games";

const unrecorded = new UnrecordedGames();
const found = new FoundResults();
const stateOf = pageState(() => ({ chosen: "" }));
let hasAskedForAnOwner = false;

/**
 * Does the next chore whenever the engine is idle: recovers damaged records, then records missed
 * games. On home it also asks about unclaimed results, or warns that Safari erases storage.
 */
export function watch(context: Context): void {
  const { games, router } = context;
  if (!games.isIdle || found.isBusy) return;
  // This comes first, because a newly recorded game can hide whose records were put aside.
  if (found.isDue) {
    void recover(context);
    return;
  }
  unrecorded.recordNext(games, () => context.refresh());
  if (router.place.page !== "menu") return;
  if (found.unclaimed.length && !hasAskedForAnOwner) askForAnOwner(context);
  else offerProtection(context);
}

export const prepare: Preparations = {
  found: ({ router }) => {
    if (!found.isDue && !found.isBusy && !found.unclaimed.length) router.home();
  },
};

export const pages: Pages = {
  found: (context, page, route) => {
    const [results] = found.unclaimed;
    if (!results) return null;
    const state = stateOf(route);
    return foundPage({
      ...page,
      results,
      people: people(),
      chosen: people().find(({ id }) => id === state.chosen),
      choose: (id) => {
        state.chosen = id;
        page.refresh();
      },
      giveTo: ({ id }) => {
        state.chosen = "";
        if (!found.isBusy) void recover(context, { [results.key]: id });
      },
      disown: () => {
        found.disown(results.key);
        page.refresh();
      },
    });
  },
};

/**
 * Returns recovered records to their owners, and shows a notice that names them or says that
 * storage is full.
 */
async function recover(context: Context, answers: Record<string, string> = {}): Promise<void> {
  const owners = await found.recover(context.games.ask, answers);
  context.refresh();
  const recipients = people().filter(({ id }) => owners?.includes(id));
  if (!owners) context.notices.add(() => t("storage.full"));
  else if (recipients.length) {
    context.notices.add(() =>
      t("found.returned", { names: recipients.map(displayName).join(", ") }),
    );
  }
}

/** Shows a notice that results were found, with a button to the page that asks whose they are. */
function askForAnOwner({ notices, router }: Context): void {
  hasAskedForAnOwner = true;
  const show = () => router.open({ page: "found" });
  notices.add(
    () => t("found.notice"),
    () => button("next", t("found.title"), show),
  );
}
