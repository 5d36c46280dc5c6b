import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Level } from "../engine/view";
import { nameOf, t } from "../text/text";
import { levelPicture, logo } from "../widgets/artwork";
import { avatar } from "../widgets/avatar";
import { button, roundButton } from "../widgets/buttons";
import { choice } from "../widgets/choice";
import { icon } from "../widgets/icons";
import { type Draft, type DraftPlayer, MAX_NAME, MAX_PLAYERS, newPlayer } from "./draft";

export interface Menu {
  draft: Draft;
  edit(change: Partial<Draft>): void;
  play(): void;
  resume: TemplateResult | "";
  status: TemplateResult | "";
  offline: TemplateResult | "";
}

const MODES = ["hotseat", "solo"] as const;
const LEVELS: Level[] = ["kids", "easy", "hard", "expert"];
const SECONDS = [30, 60, 90, 120, 0];
const LENGTHS = [5, 10, 20];

export function menuScreen(menu: Menu) {
  const { draft, edit } = menu;
  const modes = MODES.map((value) => ({ value, label: t(`mode.${value}`), picture: icon(value) }));
  return html`<div class="page menu">
    <h1>${logo}<span class="unseen">${t("title")}</span></h1>
    <div class="sheet">
      ${choice(t("menu.mode"), modes, draft.mode, (mode) => edit({ mode }), "modes")}
      ${draft.mode === "solo" ? soloOptions(menu) : matchOptions(menu)}
    </div>
    <div class="launch">
      <div class="actions">${menu.resume}${button("play", t("menu.play"), menu.play, "primary")}</div>
      ${menu.status}
    </div>
    <footer>${menu.offline}<p>${t("unofficial")}</p></footer>
  </div>`;
}

function levelChoice(chosen: Level | undefined, choose: (level: Level) => void) {
  const levels = LEVELS.map((value) => ({
    value,
    label: t(`level.${value}`),
    picture: levelPicture(value),
  }));
  return choice(t("menu.level"), levels, chosen, choose, "tall");
}

function soloOptions({ draft, edit }: Menu) {
  const forms = [
    { value: "minutes" as const, label: t("form.minutes"), picture: icon("hourglass") },
    { value: "puzzles" as const, label: t("form.puzzles"), picture: icon("puzzle") },
  ];
  const lengths = LENGTHS.map((count) => ({
    value: count,
    label: t(`count.${draft.form}`, { count }),
  }));
  return html`
    <div>${choice(t("menu.form"), forms, draft.form, (form) => edit({ form }), "tall")}</div>
    <div>
      ${levelChoice(draft.soloLevel, (soloLevel) => edit({ soloLevel }))}
      ${choice(t("menu.length"), lengths, draft.length, (length) => edit({ length }))}
    </div>`;
}

function matchOptions(menu: Menu) {
  const { draft, edit } = menu;
  const shared = <K extends keyof DraftPlayer>(key: K) => {
    const values = new Set(draft.players.map((player) => player[key]));
    return values.size === 1 ? [...values][0] : undefined;
  };
  const editAll = (change: Partial<DraftPlayer>) =>
    edit({ players: draft.players.map((player) => ({ ...player, ...change })) });
  const times = SECONDS.map((value) => ({ value, label: timeLabel(value) }));
  const scorings = [
    { value: "classic" as const, label: t("scoring.classic"), picture: icon("bag") },
    { value: "no-luck" as const, label: t("scoring.no-luck"), picture: icon("podium") },
  ];
  return html`
    ${players(menu)}
    <div>
      ${levelChoice(shared("level"), (level) => editAll({ level }))}
      ${choice(t("menu.time"), times, shared("seconds"), (seconds) => editAll({ seconds }))}
      ${choice(t("menu.scoring"), scorings, draft.scoring, (scoring) => edit({ scoring }))}
    </div>`;
}

function timeLabel(seconds: number): string {
  return seconds ? t("time.seconds", { count: seconds }) : t("menu.untimed");
}

function players({ draft: { players }, edit }: Menu) {
  const row = (player: DraftPlayer, seat: number) => {
    const change = (part: Partial<DraftPlayer>) =>
      edit({ players: players.map((other) => (other === player ? { ...other, ...part } : other)) });
    const remove = () => edit({ players: players.filter((other) => other !== player) });
    return html`<li>
      ${avatar(seat, false)}
      <input
        type="text"
        maxlength=${MAX_NAME}
        autocomplete="off"
        aria-label=${t("menu.name", { number: seat + 1 })}
        placeholder=${t("player.name", { number: seat + 1 })}
        .value=${live(player.name)}
        @input=${(event: Event) => change({ name: (event.target as HTMLInputElement).value })}
      >
      ${players.length > 1 ? roundButton("close", t("menu.remove", { name: nameOf(players, seat) }), remove) : ""}
    </li>`;
  };
  const add = () => edit({ players: [...players, newPlayer(players.at(-1))] });
  return html`<fieldset class="players">
    <legend>${t("menu.players")}</legend>
    <ul>${players.map(row)}</ul>
    <div class="actions">${players.length < MAX_PLAYERS ? button("plus", t("menu.add-player"), add) : ""}</div>
  </fieldset>`;
}
