/** The menu's list of people and bots. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { LEVELS, MAX_NAME, MAX_PLAYERS, SECONDS, SKILLS } from "../../engine/catalogue";
import {
  type MenuChoices,
  type MenuPlayer,
  newPlayer,
  withHandicaps,
} from "../../platform/menu-choices";
import { nameOf, t } from "../../text/text";
import { avatar } from "../../widgets/avatar";
import { button, roundButton } from "../../widgets/buttons";
import { dropdown, toggle } from "../../widgets/choice";

export type Edit = (change: Partial<MenuChoices>) => void;

export const timeOptions = () =>
  SECONDS.map((value) => ({
    value,
    label: value ? t("time.seconds", { count: value }) : t("menu.untimed"),
  }));

export function playerList(choices: MenuChoices, edit: Edit) {
  const { players, handicaps } = choices;
  const add = (bot: MenuPlayer["bot"]) => () =>
    edit({ players: [...players, { ...newPlayer(players.at(-1)), bot }] });
  const switchHandicaps = (on: boolean) => edit(withHandicaps(choices, on));
  return html`<fieldset class="players">
    <legend>${t("menu.players")}</legend>
    <ul>${players.map((player, seat) => row(choices, player, seat, edit))}</ul>
    <div class="actions">
      ${
        players.length < MAX_PLAYERS
          ? [
              button("plus", t("menu.add-player"), add(null)),
              button("bot", t("menu.add-bot"), add("easy")),
            ]
          : ""
      }
      ${players.length > 1 || handicaps ? toggle(t("menu.handicaps"), handicaps, switchHandicaps) : ""}
    </div>
  </fieldset>`;
}

function row({ players, handicaps }: MenuChoices, player: MenuPlayer, seat: number, edit: Edit) {
  const name = nameOf(players, seat);
  const change = (part: Partial<MenuPlayer>) =>
    edit({ players: players.map((other) => (other === player ? { ...other, ...part } : other)) });
  const remove = () => edit({ players: players.filter((other) => other !== player) });
  const skills = SKILLS.map((value) => ({ value, label: t(`skill.${value}`) }));
  const levels = LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
  return html`<li>
    <div>
      ${avatar(seat, player.bot !== null)}
      ${
        player.bot
          ? dropdown(name, skills, player.bot, (bot) => change({ bot }))
          : html`<input
            type="text"
            maxlength=${MAX_NAME}
            autocomplete="off"
            aria-label=${t("menu.name", { number: seat + 1 })}
            placeholder=${t("player.name", { number: seat + 1 })}
            .value=${live(player.name)}
            @input=${(event: Event) => change({ name: (event.target as HTMLInputElement).value })}
          >`
      }
      ${players.length > 1 ? roundButton("close", t("menu.remove", { name }), remove) : ""}
    </div>
    ${
      handicaps
        ? html`<div>
          ${dropdown(`${name}: ${t("menu.level")}`, levels, player.level, (level) => change({ level }))}
          ${dropdown(`${name}: ${t("menu.time")}`, timeOptions(), player.seconds, (seconds) => change({ seconds }))}
        </div>`
        : ""
    }
  </li>`;
}
