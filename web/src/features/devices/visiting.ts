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
import { lanes } from "./lanes";
import { whenCodesGoStale } from "./network";
import { bareCode, readInvitation } from "./pairing";
import { Visit, type VisitListener } from "./visit";

let guest: { route: Route; visit: Visit } | null = null;
const scanning = pageState(newEntry);

addEventListener("pagehide", () => guest?.visit.leave(true));
whenCodesGoStale((isCertain) => isCertain && guest?.visit.renewReply());

export function followVisit(context: Context): Session | null {
  const { router } = context;
  const route = router.place as PageRoute;
  if (guest?.route !== route) {
    guest?.visit.leave(false);
    guest =
      route.page === "guest" && route.at
        ? { route, visit: new Visit(route.at, listenerIn(context)) }
        : null;
  }
  return guest?.visit.ending ? null : (guest?.visit.game?.session ?? null);
}

function listenerIn(context: Context): VisitListener {
  return {
    ...context.listener,
    finished: (person, match, is_won) =>
      context.games.records.recordVisit(person, { match, is_won }),
  };
}

export function guestScreen(context: Context) {
  const visit = guest?.visit;
  if (!visit || visit.ending) return scanScreen(context, visit);
  const { identity, game, taken } = visit;
  const session = game?.session;
  const page = { ...pageOf(context), identity, taken, choose: visit.choose.bind(visit) };
  if (session?.view.kind !== "match") {
    return replyPage(page, visit, () => context.router.replace({ page: "guest" }));
  }
  const { view } = session;
  const others = view.players.flatMap(({ animal }, seat) =>
    seat === view.device?.own ? [] : (animal ?? []),
  );
  const shown = view.stage
    ? context.gameScreen(session, { lanes: lanes(view) })
    : arrivedPage({ ...page, taken: others }, view);
  return html`${shown}${trouble(visit, view)}`;
}

function trouble({ game, isUnsteady, hasUnconfirmedSolve }: Visit, { seats }: MatchView) {
  if (!isUnsteady) return game?.hasMissed ? shaky(t("solve.missed")) : "";
  if (hasUnconfirmedSolve) return shaky(t("solve.under-way"));
  return shaky(t(seats[0]?.status === "solving" ? "shaky.host" : "shaky.waiting"));
}

function scanScreen(context: Context, ended: Visit | undefined) {
  const { router, offline } = context;
  const entry = scanning(router.place);
  const take = async (code: string) => {
    const fault = readInvitation(code);
    if (typeof fault === "string" && fault !== "other-release") {
      entry.outcome = { words: () => t(`ending.${fault}`), isGood: false };
      context.redraw();
      return false;
    }
    router.replace({ page: "guest", at: bareCode(code) });
    return true;
  };
  const update = offline.updateWaiting ? () => offline.update() : null;
  return scanPage({ ...pageOf(context), entry, take }, ended, update);
}

function pageOf(context: Context) {
  return { back: () => context.router.up(), redraw: () => context.redraw() };
}
