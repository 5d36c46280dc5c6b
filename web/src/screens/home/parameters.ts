import type { Parameters } from "../../engine/view";
import { MENU_FORMS, type MenuChoices, oneOf } from "../../platform/menu-choices";
import { nameOf } from "../../text/text";

/** The game that the menu's choices ask for. */
export function parametersOf(choices: MenuChoices): Parameters {
  const { mode, players, scoring, form, length, soloLevel } = choices;
  if (mode === "solo") {
    const lengths = MENU_FORMS.find(({ name }) => name === form)?.lengths ?? [];
    if (!lengths.length) return { mode, own: form };
    return { mode, level: soloLevel, [form]: String(oneOf(lengths, length)) };
  }
  // In a link, a comma parts two names and "bot:" seats a bot.
  const typed = players.map(({ name, bot }) => ({
    name: name
      .replaceAll(",", " ")
      .trim()
      .replace(/^(bot):/i, "$1 "),
    bot,
  }));
  return {
    mode,
    scoring,
    players: typed.map(({ bot }, seat) => (bot ? `bot:${bot}` : nameOf(typed, seat))).join(),
    level: players.map(({ level }) => level).join(),
    seconds: players.map(({ seconds }) => seconds).join(),
  };
}
