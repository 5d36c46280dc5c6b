/** The host invites: a code for the next free seat, and the way in for the guest's reply. */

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
import { handOver } from "./pictures";

export interface Lobby extends Subpage {
  view: MatchView;
  presence(seat: number): Presence;
  /** The free seat that the link is for. Undefined while the last guest connects. */
  invited: number | undefined;
  link: string | null;
  entry: CodeEntry;
  trouble: "no-connection" | "unsupported" | null;
  /** The same puzzles for everybody, with no connection. */
  byLink: { link: string; isShown: boolean; show(): void; play(): void };
  invite(seat: number): void;
  take(code: string): Promise<boolean>;
  /** Whether it is asking if a bot is really to take the invited seat. */
  isAsking: boolean;
  ask(isAsking: boolean): void;
  seatBot(seat: number): void;
  close(): void;
  refresh(): void;
}

export function lobby(page: Lobby) {
  const { view, invited, trouble } = page;
  if (page.isAsking && invited !== undefined) return botQuestion(page, invited);
  const canInvite = invited !== undefined && trouble !== "unsupported";
  return subpage(
    page,
    view.stage ? `${t("lobby.again")} · ${roundTitle(view)}` : t("lobby"),
    html`<div class="lobby hosting">
        <ul class="seats">${view.players.map((_, seat) => seatCard(page, seat))}</ul>
        ${trouble ? troubleBox(page) : ""}
        ${canInvite ? steps(page, invited) : ""}
        <div class="actions">
          ${invited === undefined ? "" : button("bot", t("lobby.bot", { name: nameOf(view.players, invited) }), () => page.ask(true))}
          ${nextButton("play", t(view.stage ? "lobby.go-on" : "lobby.start"), page.close, "")}
        </div>
        ${note("devices", t("lobby.new"))}
      </div>`,
  );
}

function botQuestion({ view, ask, seatBot }: Lobby, seat: number) {
  const name = nameOf(view.players, seat);
  const no = () => ask(false);
  return subpage(
    { back: no },
    t("lobby.bot", { name }),
    html`<div class="scan">${confirmation({
      placement: "inline",
      question: t("lobby.bot.means", { name }),
      cancelButton: nextButton("back", t("back"), no),
      confirm: { icon: "check", action: () => seatBot(seat) },
    })}</div>`,
  );
}

function seatCard({ view, presence, invited, invite }: Lobby, seat: number) {
  const { players, device } = view;
  const { animal, score = 0 } = players[seat] ?? {};
  const state = device?.lanes[seat]?.is_guest ? presence(seat) : "here";
  const content = html`
    ${animal || state === "here" ? avatar(players, seat) : icon("question")}
    <span><bdi class="name" translate="no">${nameOf(view.players, seat)}</bdi><small>${t(`seat.${state}`)}</small></span>
    <b data-player=${seat + 1} data-score=${score}>${view.stage && view.phase !== "results" ? score : ""}</b>`;
  return html`<li class="${tint(players, seat)} ${state}">
    ${state === "free" ? html`<button type="button" aria-pressed=${seat === invited} ${press(() => invite(seat))}>${content}</button>` : html`<div>${content}</div>`}
  </li>`;
}

function steps(page: Lobby, seat: number) {
  const { view, link, refresh } = page;
  const name = nameOf(view.players, seat);
  return html`<section class="box showing">
      <h2>${handOver("to-guest")}<span>${t("lobby.show", { name })}</span></h2>
      ${link ? linkBox(link, refresh) : html`<div class="qr"></div>`}
    </section>
    <section class="box">
      <h2>${handOver("to-host")}<span>${t("lobby.scan")}</span></h2>
      ${codeField({ ...page, label: t("lobby.paste") })}
    </section>`;
}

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
