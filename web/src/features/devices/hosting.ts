/** Wires up the host of a match on several devices: the match itself, or its invitations. */

import { html } from "lit-html";
import { USUAL_LEVEL } from "../../engine/catalogue";
import type { MatchView } from "../../engine/view";
import { randomWord } from "../../platform/random";
import { openQuestion, questions } from "../../play/screens/questions";
import type { Session } from "../../play/session";
import type { Context } from "../../shell/context";
import { linkTo } from "../../store/address";
import { modeNamed } from "../../store/settings";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { newEntry } from "../../widgets/code-field";
import { shaky } from "./guest";
import { lanes } from "./lanes";
import { lobby } from "./lobby";
import { whenCodesGoStale } from "./network";
import { Party } from "./party";

const newHost = (party: Party) => ({
  party,
  isInviting: true,
  /** The seats that the host has chosen to go on without. */
  excused: [] as number[],
  entry: newEntry(),
  wanted: 0,
  isAsking: false,
  isByLink: false,
  seed: randomWord(),
});
type Host = ReturnType<typeof newHost>;

let host: Host | null = null;

addEventListener("pagehide", () => host?.party.end());
whenCodesGoStale((isCertain) => host?.party.renewInvitation(isCertain));

export function followHosting(context: Context): void {
  const { games } = context;
  const { session, label } = games;
  if (label && modeNamed(label.parameters.mode).has_guests) {
    host ??= newHost(new Party(() => context.refresh()));
    const { party } = host;
    games.tellGuests = (news) => party.tell(news);
    party.follow(session);
    if (session) followLobby(host, session);
  } else if (host) {
    const { party } = host;
    host = null;
    party.end();
  }
}

/** Opens and closes the lobby as guests come and go, and has an invitation ready in it. */
function followLobby(state: Host, session: Session): void {
  const { party } = state;
  const missing = party.seats("free", "connecting");
  state.excused = state.excused.filter((seat) => missing.includes(seat));
  if (!missing.length) state.isInviting = false;
  // A round's end is left on show.
  else if (isWaiting(session) && session.view.phase !== "results") {
    state.isInviting ||= missing.length > state.excused.length;
  }
  const invited = invitedSeat(state);
  if (!state.isInviting || !isWaiting(session) || openQuestion(session)) {
    state.entry.camera = "off";
    state.isAsking = false;
  } else if (invited !== undefined) party.invite(invited);
}

function isWaiting({ view, isPassing }: Session): boolean {
  return view.actions.includes("next") && !isPassing;
}

function invitedSeat({ party, wanted }: Host): number | undefined {
  const free = party.seats("free");
  return free.includes(wanted) ? wanted : free[0];
}

export function hostScreen(context: Context, session: Session) {
  const { view } = session;
  if (!host || view.kind !== "match") return null;
  const state = host;
  const missing = state.party.seats("free", "connecting");
  const exits = { home: () => context.router.home(), refresh: () => context.refresh() };
  const { ask, open } = questions(session, view, exits);
  if (state.isInviting && isWaiting(session) && !open) {
    const back = state.party.isEmpty ? exits.home : ask("home");
    return lobbyScreen(context, session, view, state, back);
  }
  const invite = () => {
    state.isInviting = true;
    session.act("pause");
    context.refresh();
  };
  const added = { invite: missing.length ? invite : null, lanes: lanes(view, missing, invite) };
  return html`${context.gameScreen(session, added)}
    ${trouble(state.party, view)}`;
}

function trouble(party: Party, { players, solving }: MatchView) {
  const awaited = solving.filter((seat) => party.awaits(seat));
  const seats = awaited.length ? awaited : party.seats("unsteady");
  const names = seats.map((seat) => nameOf(players, seat)).join(", ");
  return names && shaky(t(awaited.length ? "shaky.awaited" : "shaky.guest", { names }));
}

function lobbyScreen(
  context: Context,
  session: Session,
  view: MatchView,
  state: Host,
  back: () => void,
) {
  const { party, entry } = state;
  const refresh = () => context.refresh();
  const change = (part: Partial<Host>) => {
    Object.assign(state, part);
    refresh();
  };
  const invited = invitedSeat(state);
  const level = view.players.find(({ bot }) => !bot)?.level ?? USUAL_LEVEL;
  const samePuzzles = { mode: "solo", seed: state.seed, puzzles: "5", level };
  return lobby({
    view,
    back,
    presence: (seat) => party.presence(seat),
    invited,
    link: invited === undefined ? null : party.invitation,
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
      refresh();
      return !fault;
    },
    isAsking: state.isAsking,
    ask: (isAsking) => change({ isAsking, wanted: invited ?? 0 }),
    seatBot: (seat) => {
      void session.send({ do: "seat-bot", seat });
      change({ isAsking: false });
    },
    close: () => change({ isInviting: false, excused: party.seats("free", "connecting") }),
    refresh,
  });
}
