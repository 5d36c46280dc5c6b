/** The host's lobby: a QR code that invites a guest, and a scanner for the guest's reply. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { avatar, tint } from "../../widgets/avatar";
import { button, nextButton } from "../../widgets/buttons";
import { type CodeEntry, codeField } from "../../widgets/code-field";
import { confirmation } from "../../widgets/confirmation";
import { linkBox } from "../../widgets/copying";
import { roundTitle } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { note } from "../../widgets/note";
import { press } from "../../widgets/press";
import { type Subpage, subpage } from "../../widgets/subpage";
import type { Presence } from "./party";
import { scanPicture } from "./pictures";

/** What the lobby shows, and what its buttons do. */
export interface Lobby extends Subpage {
  view: MatchView;
  presence(seat: number): Presence;
  /** The free seat that the invitation is for. Undefined while the last guest connects. */
  invited: number | undefined;
  /** The invitation's URL, or null until it is ready. */
  link: string | null;
  entry: CodeEntry;
  trouble: "no-connection" | "unsupported" | null;
  /** The fallback if devices cannot connect: a link that gives everybody the same puzzles. */
  byLink: { link: string; isShown: boolean; show(): void; play(): void };
  /** Points the invitation at another free seat. */
  invite(seat: number): void;
  /** Takes a guest's reply code, and returns whether it was accepted. */
  take(code: string): Promise<boolean>;
  /** Whether the host is being asked to confirm that a bot takes the invited seat. */
  isConfirmingBot: boolean;
  setConfirmingBot(isConfirmingBot: boolean): void;
  seatBot(seat: number): void;
  close(): void;
  refresh(): void;
}

/** Draws the seats, the steps that pair the next guest, and the button that starts the match. */
export function lobby(page: Lobby) {
  const { view, invited, trouble } = page;
  if (page.isConfirmingBot && invited !== undefined) return botQuestion(page, invited);
  const canInvite = invited !== undefined && trouble !== "unsupported";
  return subpage(
    page,
    view.stage ? `${t("lobby.again")} · ${roundTitle(view)}` : t("lobby"),
    html`<div class="lobby hosting">
        <ul class="seats columns">${view.players.map((_, seat) => seatCard(page, seat))}</ul>
        ${trouble ? troubleBox(page) : ""}
        ${canInvite ? pairingSteps(page, invited) : ""}
        <div class="actions">
          ${invited === undefined ? "" : button("bot", t("lobby.bot", { name: nameOf(view.players, invited) }), () => page.setConfirmingBot(true))}
          ${nextButton("play", t(view.stage ? "lobby.go-on" : "lobby.start"), page.close, "")}
        </div>
        ${note("devices", t("lobby.new"))}
      </div>`,
  );
}

/** Asks the host to confirm that a bot takes this seat. */
function botQuestion({ view, setConfirmingBot, seatBot }: Lobby, seat: number) {
  const name = nameOf(view.players, seat);
  const no = () => setConfirmingBot(false);
  return subpage(
    { back: no },
    t("lobby.bot", { name }),
    html`<div class="scan">${confirmation({
      placement: "inline",
      question: t("lobby.bot.means", { name }),
      cancelButton: nextButton("back", t("back"), no),
      confirm: { icon: "check", label: t("confirm.bot"), action: () => seatBot(seat) },
    })}</div>`,
  );
}

/**
 * Draws one seat with its player and connection state. A free seat is a button that invites to it.
 */
function seatCard({ view, presence, invited, invite }: Lobby, seat: number) {
  const { players, device } = view;
  const { animal, score = 0 } = players[seat] ?? {};
  const state = device?.lanes[seat]?.is_guest ? presence(seat) : "here";
  const content = html`
    ${animal || state === "here" ? avatar(players, seat) : icon("question")}
    <span><bdi class="name" translate="no">${nameOf(view.players, seat)}</bdi><small>${t(`seat.${state}`)}</small></span>
    <b data-player=${seat + 1} data-score=${score}>${view.stage && view.phase !== "results" ? score : ""}</b>`;
  return html`<li class="${tint(players, seat)} ${state}">
    ${state === "free" ? html`<button type="button" class="row" aria-pressed=${seat === invited} ${press(() => invite(seat))}>${content}</button>` : html`<div class="row">${content}</div>`}
  </li>`;
}

/** Draws the two steps of pairing: show the invitation, then scan or paste the guest's reply. */
function pairingSteps(page: Lobby, seat: number) {
  const { view, link, refresh } = page;
  const name = nameOf(view.players, seat);
  return html`<section class="box showing">
      <h2 class="row">${scanPicture("to-guest")}<span>${t("lobby.show", { name })}</span></h2>
      ${link ? linkBox(link, refresh) : html`<div class="qr centred"></div>`}
    </section>
    <section class="box">
      <h2 class="row">${scanPicture("to-host")}<span>${t("lobby.scan")}</span></h2>
      ${codeField({ ...page, label: t("lobby.paste") })}
    </section>`;
}

/**
 * Draws the warning that a guest could not connect, and offers the same puzzles by link instead.
 */
function troubleBox({ trouble, byLink, refresh }: Lobby) {
  return html`<section class="box warning trouble">
    <p role="alert">${trouble === "unsupported" ? t("ending.unsupported") : `${t("lobby.no-connection")} ${t("network.advice")}`}</p>
    ${
      byLink.isShown
        ? html`<p>${t("lobby.by-link.how")}</p>${linkBox(byLink.link, refresh)}${button("play", t("lobby.by-link.play"), byLink.play)}`
        : button("qr", t("lobby.by-link"), byLink.show)
    }
  </section>`;
}
