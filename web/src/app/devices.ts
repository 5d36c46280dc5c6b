/** Wires up a match on several devices, for its host and for a guest. It loads when one is wanted. */

import "../styles/devices.css";
import "../text/devices";
import { html } from "lit-html";
import { USUAL_LEVEL } from "../engine/catalogue";
import type { MatchView } from "../engine/view";
import { linkTo } from "../platform/address";
import { bareCode, readInvitation } from "../platform/pairing";
import { randomWord } from "../platform/random";
import { Party } from "../play/party";
import type { Session } from "../play/session";
import { Visit, type VisitListener } from "../play/visit";
import { arrivedPage, replyPage, scanPage, shaky } from "../screens/devices/guest";
import { lobby } from "../screens/devices/lobby";
import { questions } from "../screens/match/questions";
import { nameOf } from "../text/names";
import { t } from "../text/text";
import { newEntry } from "../widgets/code-field";
import type { Context } from "./context";
import { gameScreen } from "./game";
import { pageState } from "./page-state";
import type { PageRoute, Route } from "./routes";

const freshHost = (party: Party) => ({
  party,
  entry: newEntry(),
  wanted: 0,
  isByLink: false,
  seed: randomWord(),
});

let host: ReturnType<typeof freshHost> | null = null;
let guest: { route: Route; visit: Visit } | null = null;
const scanning = pageState(newEntry);

addEventListener("pagehide", () => {
  host?.party.end();
  guest?.visit.leave();
});

/** Begins and ends hosting and visiting as the player comes and goes. Gives a guest's game. */
export function follow(context: Context & VisitListener): Session | null {
  const { games, router } = context;
  const { session, label } = games;
  const mode = session?.view.mode ?? label?.parameters.mode?.trim().toLowerCase();
  if (mode === "devices") {
    host ??= freshHost(new Party(() => context.redraw()));
    const { party } = host;
    games.tellGuests = (news) => party.tell(news);
    party.follow(session);
  } else if (host) {
    const { party } = host;
    host = null;
    party.end();
  }

  const route = router.place as PageRoute;
  if (guest?.route !== route) {
    guest?.visit.leave();
    guest =
      route.page === "guest" && route.at ? { route, visit: new Visit(route.at, context) } : null;
  }
  const visiting = guest?.visit.ending ? null : (guest?.visit.session ?? null);
  if (visiting && visiting.view.phase !== "over") router.guard();
  return visiting;
}

export function screen(context: Context) {
  const { session } = context.games;
  if (context.router.place.page === "guest") return guestScreen(context);
  return session?.view.mode === "devices" ? hostScreen(context, session, session.view) : null;
}

function hostScreen(context: Context, session: Session, view: MatchView) {
  if (!host) return null;
  const state = host;
  const { party, entry } = state;
  const redraw = () => context.redraw();
  const guests = view.device?.lanes.flatMap(({ is_guest }, seat) => (is_guest ? seat : [])) ?? [];
  const those = (presence: string) => guests.filter((seat) => party.presence(seat) === presence);
  const free = those("free");
  // A round's end is left on show, unless there is nobody else to see it.
  const isWaiting =
    view.actions.includes("next") &&
    !session.isPassing &&
    (view.phase !== "results" || party.isEmpty);
  const exits = { home: () => context.router.home(), redraw };
  const { ask, open } = questions(session, view, exits);
  if (!isWaiting || open || !(free.length || those("connecting").length)) {
    entry.camera = "off";
    const names = those("unsteady").map((seat) => nameOf(view.players, seat));
    return html`${gameScreen(context, session)}${names.length ? shaky(t("shaky.guest", { names: names.join(", ") })) : ""}`;
  }

  const invited = free.includes(state.wanted) ? state.wanted : free[0];
  const level = view.players.find(({ bot }) => !bot)?.level ?? USUAL_LEVEL;
  const samePuzzles = { mode: "solo", puzzles: "5", level, seed: state.seed };
  const change = (part: Partial<typeof state>) => {
    Object.assign(state, part);
    redraw();
  };
  return lobby({
    view,
    back: party.isEmpty ? exits.home : ask("home"),
    presence: (seat) => party.presence(seat),
    invited,
    link: invited === undefined ? null : party.invite(invited),
    entry,
    trouble: party.trouble,
    byLink: {
      link: linkTo(samePuzzles),
      isShown: state.isByLink,
      show: () => change({ isByLink: true }),
      play: () => context.startGame(samePuzzles),
    },
    invite: (wanted) => change({ wanted }),
    take: async (code) => {
      const fault = await party.admit(code);
      entry.outcome = fault && { words: () => t(`reply.${fault}`), isGood: false };
      redraw();
      return !fault;
    },
    seatBot: (seat) => void session.send({ do: "seat-bot", seat }),
    start: () => session.act("next"),
    redraw,
  });
}

function guestScreen(context: Context) {
  const { router, offline } = context;
  const page = { back: () => router.up(), redraw: () => context.redraw() };
  const visit = guest?.visit;
  if (!visit || visit.ending) {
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
    return scanPage({ ...page, entry, take }, visit?.ending ?? null, update);
  }
  const { identity, session } = visit;
  const chooser = { ...page, identity, taken: visit.taken, choose: visit.choose.bind(visit) };
  if (session?.view.mode !== "devices") {
    const startOver = () => router.replace({ page: "guest" });
    return replyPage(chooser, visit.reply, visit.isOverdue ? startOver : null);
  }
  const { view } = session;
  const taken = view.players.flatMap(({ animal }, seat) =>
    seat === view.device?.own ? [] : (animal ?? []),
  );
  const shown = view.stage
    ? gameScreen(context, session)
    : arrivedPage({ ...chooser, taken }, view);
  return html`${shown}${visit.isUnsteady ? shaky(t("shaky.host")) : ""}`;
}
