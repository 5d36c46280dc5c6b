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
import { type CodeEntry, newEntry } from "../../widgets/code-field";
import { connectionBanner } from "./guest";
import { lanes } from "./lanes";
import { lobby } from "./lobby";
import { onPossibleNetworkChange } from "./network";
import { Party } from "./party";

/** The host's connections, and the state of the lobby. */
interface Host {
  party: Party;
  /** Whether the lobby is shown whenever the match waits for the host. */
  isInviting: boolean;
  /** The empty seats that the host has chosen to go on without. */
  excused: number[];
  entry: CodeEntry;
  /** The seat that the host last picked to invite a guest to. */
  pickedSeat: number;
  isConfirmingBot: boolean;
  /** Whether the lobby shows the link that gives everybody the same puzzles with no connection. */
  isFallbackShown: boolean;
  fallbackSeed: string;
}

function newHost(party: Party): Host {
  return {
    party,
    isInviting: true,
    excused: [],
    entry: newEntry(),
    pickedSeat: 0,
    isConfirmingBot: false,
    isFallbackShown: false,
    fallbackSeed: randomWord(),
  };
}

let host: Host | null = null;

addEventListener("pagehide", () => host?.party.end());
onPossibleNetworkChange((isCertain) => host?.party.renewInvitation(isCertain));

/** Keeps a party of guests going while the open game is one with guests, and ends it afterwards. */
export function followHosting(context: Context): void {
  const { games } = context;
  const { session, label } = games;
  if (label && modeNamed(label.parameters.mode).has_guests) {
    host ??= newHost(new Party(() => context.refresh()));
    const { party } = host;
    games.tellGuests = (news) => party.sendNews(news);
    party.follow(session);
    if (session) followLobby(host, session);
  } else if (host) {
    const { party } = host;
    host = null;
    party.end();
  }
}

/**
 * Opens and closes the lobby as guests come and go, and has an invitation ready while it is open.
 */
function followLobby(state: Host, session: Session): void {
  const { party } = state;
  const missing = party.guestSeats("free", "connecting");
  state.excused = state.excused.filter((seat) => missing.includes(seat));
  const isShowingResults = session.view.phase === "results";
  if (!missing.length) {
    state.isInviting = false;
  } else if (isWaitingForHost(session) && !isShowingResults) {
    state.isInviting ||= missing.length > state.excused.length;
  }
  const invited = invitedSeat(state);
  if (!state.isInviting || !isWaitingForHost(session) || openQuestion(session)) {
    state.entry.camera = "off";
    state.isConfirmingBot = false;
  } else if (invited !== undefined) party.invite(invited);
}

/** Returns whether the match stands still until the host presses the button that goes on. */
function isWaitingForHost({ view, isPassing }: Session): boolean {
  return view.actions.includes("next") && !isPassing;
}

/** Returns the seat that the host picked if it is free, or else the first free seat, if any. */
function invitedSeat({ party, pickedSeat }: Host): number | undefined {
  const free = party.guestSeats("free");
  return free.includes(pickedSeat) ? pickedSeat : free[0];
}

/** Draws the host's lobby or the match with the guests' lanes. Returns null if this is no host. */
export function hostScreen(context: Context, session: Session) {
  const { view } = session;
  if (!host || view.kind !== "match") return null;
  const state = host;
  const missing = state.party.guestSeats("free", "connecting");
  const exits = { home: () => context.router.home(), refresh: () => context.refresh() };
  const { ask, open } = questions(session, view, exits);
  if (state.isInviting && isWaitingForHost(session) && !open) {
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
    ${troubleBanner(state.party, view)}`;
}

/**
 * Draws a banner that names the guests whom the round waits for, or else those with a weak
 * connection.
 */
function troubleBanner(party: Party, { players, solving }: MatchView) {
  const awaited = solving.filter((seat) => party.isWaitingFor(seat));
  const seats = awaited.length ? awaited : party.guestSeats("unsteady");
  const names = seats.map((seat) => nameOf(players, seat)).join(", ");
  return names && connectionBanner(t(awaited.length ? "shaky.awaited" : "shaky.guest", { names }));
}

/** Draws the lobby, with its buttons wired to the party and the session. */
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
  const samePuzzles = { mode: "solo", seed: state.fallbackSeed, puzzles: "5", level };
  return lobby({
    view,
    back,
    presence: (seat) => party.presence(seat),
    invited,
    link: invited === undefined ? null : party.invitationUrl,
    entry,
    trouble: party.trouble,
    byLink: {
      link: linkTo(samePuzzles),
      isShown: state.isFallbackShown,
      show: () => change({ isFallbackShown: true }),
      play: () => context.startGame(samePuzzles),
    },
    invite: (pickedSeat) => change({ pickedSeat }),
    take: async (code) => {
      const fault = await party.admit(code);
      entry.outcome = fault && { words: () => t(`reply.${fault}`), isGood: false };
      refresh();
      return !fault;
    },
    isConfirmingBot: state.isConfirmingBot,
    setConfirmingBot: (isConfirmingBot) => change({ isConfirmingBot, pickedSeat: invited ?? 0 }),
    seatBot: (seat) => {
      void session.send({ do: "seat-bot", seat });
      change({ isConfirmingBot: false });
    },
    close: () => change({ isInviting: false, excused: party.guestSeats("free", "connecting") }),
    refresh,
  });
}
