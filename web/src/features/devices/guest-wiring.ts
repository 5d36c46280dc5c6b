/** Wires up a guest in a match on several devices: the way in, and the match itself. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { blockCode, lacksBlockCode } from "../../play/block-code";
import { newcomersFor, subjectOf } from "../../play/newcomers";
import type { Session } from "../../play/session";
import type { Context } from "../../shell/context";
import { openLesson } from "../../shell/launch";
import { pageState } from "../../shell/page-state";
import type { PageRoute, Route } from "../../shell/routes";
import { t } from "../../text/text";
import { newEntry } from "../../widgets/code-field";
import { arrivedPage, connectionBanner, replyPage, scanPage } from "./guest";
import { GuestConnection, type GuestListener } from "./guest-connection";
import { lanes } from "./lanes";
import { onPossibleNetworkChange } from "./network";
import { bareCode, readInvitation } from "./pairing";

let guest: { route: Route; connection: GuestConnection } | null = null;
const scannerStateOf = pageState(newEntry);

addEventListener("pagehide", () => guest?.connection.leave(true));
onPossibleNetworkChange((isCertain) => {
  if (isCertain) guest?.connection.renewReply();
});

/**
 * Connects when the player opens an invitation, and disconnects when they leave its page. Returns
 * the guest's session while there is a match to show.
 */
export function followGuest(context: Context): Session | null {
  const { router } = context;
  const route = router.placeBelowLesson as PageRoute;
  if (guest?.route !== route) {
    guest?.connection.leave(false);
    guest =
      route.page === "guest" && route.at
        ? { route, connection: new GuestConnection(route.at, guestListener(context)) }
        : null;
  }
  return guest?.connection.ending ? null : (guest?.connection.game?.session ?? null);
}

/** Returns the app's listener, with what only a guest needs, such as recording a finished match. */
function guestListener(context: Context): GuestListener {
  return {
    ...context.listener,
    codeOnItsWay: ({ grids }) => (lacksBlockCode(grids) ? blockCode.arrival : null),
    finished: (person, match, is_won) =>
      context.games.records.recordGuestMatch(person, { match, is_won }),
  };
}

/** Draws the guest's current step: the scanner, the reply code, the waiting page or the match. */
export function guestScreen(context: Context) {
  const connection = guest?.connection;
  if (!connection || connection.ending) return scanScreen(context, connection);
  const { identity, game, taken } = connection;
  const session = game?.session;
  const subject = subjectOf(...(session?.view.grids ?? []));
  const pupils = newcomersFor(subject);
  const page = {
    ...pageActions(context),
    identity,
    taken,
    choose: connection.choose.bind(connection),
    teach: pupils.length ? () => openLesson(context, subject, pupils) : null,
  };
  if (session?.view.kind !== "match") {
    return replyPage(page, connection, () => context.router.replace({ page: "guest" }));
  }
  const { view } = session;
  const othersAnimals = view.players.flatMap(({ animal }, seat) =>
    seat === view.device?.own ? [] : (animal ?? []),
  );
  const shown = view.stage
    ? context.gameScreen(session, { lanes: lanes(view) })
    : arrivedPage({ ...page, taken: othersAnimals }, view);
  return html`${shown}${troubleBanner(connection, view)}`;
}

/** Draws a banner if the connection is weak, or if a solve reached the host too late to count. */
function troubleBanner(
  { game, isUnsteady, hasUnconfirmedSolve }: GuestConnection,
  { seats }: MatchView,
) {
  if (!isUnsteady) return game?.isShowingMissedSolve ? connectionBanner(t("solve.missed")) : "";
  if (hasUnconfirmedSolve) return connectionBanner(t("solve.under-way"));
  return connectionBanner(t(seats[0]?.status === "solving" ? "shaky.host" : "shaky.waiting"));
}

/** Draws the invitation scanner. A valid code opens the guest's page for that invitation. */
function scanScreen(context: Context, ended: GuestConnection | undefined) {
  const { router, offline } = context;
  const entry = scannerStateOf(router.place);
  const take = async (code: string) => {
    const invitation = readInvitation(code);
    // A code from another release goes through, because the next page can offer an update.
    if (typeof invitation === "string" && invitation !== "other-release") {
      entry.outcome = { words: () => t(`ending.${invitation}`), isGood: false };
      context.refresh();
      return false;
    }
    router.replace({ page: "guest", at: bareCode(code) });
    return true;
  };
  const update = offline.updateWaiting ? () => offline.update() : null;
  return scanPage({ ...pageActions(context), entry, take }, ended, update);
}

/** Returns the handlers that every guest page needs: going back, and redrawing. */
function pageActions(context: Context) {
  return { back: () => context.router.up(), refresh: () => context.refresh() };
}
