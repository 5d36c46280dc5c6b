/** Wires up a guest in a match on several devices: the way in, and the match itself. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import type { Session } from "../../play/session";
import type { Context } from "../../shell/context";
import { pageState } from "../../shell/page-state";
import type { PageRoute, Route } from "../../shell/routes";
import { t } from "../../text/text";
import { newEntry } from "../../widgets/code-field";
import { arrivedPage, replyPage, scanPage, shaky } from "./guest";
import { GuestConnection, type GuestListener } from "./guest-connection";
import { lanes } from "./lanes";
import { whenCodesGoStale } from "./network";
import { bareCode, readInvitation } from "./pairing";

let guest: { route: Route; connection: GuestConnection } | null = null;
const scanning = pageState(newEntry);

addEventListener("pagehide", () => guest?.connection.leave(true));
whenCodesGoStale((isCertain) => isCertain && guest?.connection.renewReply());

export function followGuest(context: Context): Session | null {
  const { router } = context;
  const route = router.place as PageRoute;
  if (guest?.route !== route) {
    guest?.connection.leave(false);
    guest =
      route.page === "guest" && route.at
        ? { route, connection: new GuestConnection(route.at, listenerIn(context)) }
        : null;
  }
  return guest?.connection.ending ? null : (guest?.connection.game?.session ?? null);
}

function listenerIn(context: Context): GuestListener {
  return {
    ...context.listener,
    finished: (person, match, is_won) =>
      context.games.records.recordGuestMatch(person, { match, is_won }),
  };
}

export function guestScreen(context: Context) {
  const connection = guest?.connection;
  if (!connection || connection.ending) return scanScreen(context, connection);
  const { identity, game, taken } = connection;
  const session = game?.session;
  const page = { ...pageOf(context), identity, taken, choose: connection.choose.bind(connection) };
  if (session?.view.kind !== "match") {
    return replyPage(page, connection, () => context.router.replace({ page: "guest" }));
  }
  const { view } = session;
  const others = view.players.flatMap(({ animal }, seat) =>
    seat === view.device?.own ? [] : (animal ?? []),
  );
  const shown = view.stage
    ? context.gameScreen(session, { lanes: lanes(view) })
    : arrivedPage({ ...page, taken: others }, view);
  return html`${shown}${trouble(connection, view)}`;
}

function trouble({ game, isUnsteady, hasUnconfirmedSolve }: GuestConnection, { seats }: MatchView) {
  if (!isUnsteady) return game?.hasMissed ? shaky(t("solve.missed")) : "";
  if (hasUnconfirmedSolve) return shaky(t("solve.under-way"));
  return shaky(t(seats[0]?.status === "solving" ? "shaky.host" : "shaky.waiting"));
}

function scanScreen(context: Context, ended: GuestConnection | undefined) {
  const { router, offline } = context;
  const entry = scanning(router.place);
  const take = async (code: string) => {
    const fault = readInvitation(code);
    if (typeof fault === "string" && fault !== "other-release") {
      entry.outcome = { words: () => t(`ending.${fault}`), isGood: false };
      context.refresh();
      return false;
    }
    router.replace({ page: "guest", at: bareCode(code) });
    return true;
  };
  const update = offline.updateWaiting ? () => offline.update() : null;
  return scanPage({ ...pageOf(context), entry, take }, ended, update);
}

function pageOf(context: Context) {
  return { back: () => context.router.up(), refresh: () => context.refresh() };
}
