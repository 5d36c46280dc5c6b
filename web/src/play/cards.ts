/**
 * Asks the engine for cards. A card is what a button says about a game, together with the game
 * that the button opens. Nothing here touches the document.
 */

import type { Ask, Reply, RequestFor } from "../engine/asking";
import type { CardPage, CardView, GameLabel, Parameters, Problem, Way } from "../engine/view";
import { today } from "../platform/calendar";
import { currentPerson, people, tierOf } from "../store/people";
import { isUnfinished, type SavedGame, savedGames } from "../store/saved-games";
import { displayName } from "../text/names";
import { recordsText } from "./record-keeper";

export function wayTo(way: Way["way"], asked: Parameters = {}, link = ""): Way {
  return { way, asked, link };
}

/** Returns the way to a solo game. Without a value, it leads to the player's next stop or rung. */
export function soloWay(form: string, value?: string | number): Way {
  return wayTo("choice", {
    mode: "solo",
    ...(value ? { [form]: String(value) } : { menu_form: form }),
  });
}

/** What a tap opens: the first of these that is there. */
export interface Target {
  problem?: Problem | undefined;
  saved?: SavedGame | undefined;
  page?: CardPage | null | undefined;
  parameters?: Parameters | null | undefined;
}

interface Listener {
  ask: Ask;
  /** Settles once the records hold every result so far. */
  recorded(): Promise<unknown>;
  refresh(): void;
}

export class Cards {
  /** The cards of the present screen, by their way as text. */
  private wanted = new Map<string, { request: string; card?: CardView | undefined }>();

  constructor(private readonly listener: Listener) {}

  /** Asks for a screen's cards. A card is forgotten as soon as anything it depends on changes. */
  want(...ways: Way[]): void {
    const [before, now] = [this.wanted, situation()];
    this.wanted = new Map();
    for (const way of ways) {
      const [key, request] = [JSON.stringify(way), { ...now, ...way }];
      const text = JSON.stringify(request);
      const known = this.wanted.get(key) ?? before.get(key);
      this.wanted.set(key, known?.request === text ? known : { request: text });
      if (known?.request !== text) void this.learn(key, request);
    }
  }

  /** Returns a card that is wanted, or undefined until the engine has answered. */
  shown(way: Way): CardView | undefined {
    return this.wanted.get(JSON.stringify(way))?.card;
  }

  /** Returns what a tap opens now. If anything changes before the engine answers, it asks again. */
  async target(way: Way): Promise<Target> {
    await this.listener.recorded();
    const now = situation();
    const { card, problem } = await this.listener.ask({ ...now, ...way });
    const hasWorkerDied = !card && !problem;
    if (hasWorkerDied || JSON.stringify(now) !== JSON.stringify(situation()))
      return this.target(way);
    return { problem, saved: savedGameOf(card), page: card?.page, parameters: card?.parameters };
  }

  private async learn(key: string, request: RequestFor<"card">): Promise<void> {
    const entry = this.wanted.get(key);
    const { card, problem }: Reply<"card"> = await this.listener.ask(request);
    if (!entry || entry !== this.wanted.get(key)) return;
    entry.card = card;
    const hasWorkerDied = !card && !problem;
    if (hasWorkerDied) this.wanted.delete(key);
    this.listener.refresh();
  }
}

export function savedGameOf(card: CardView | undefined): SavedGame | undefined {
  return card?.game ? savedGames().find(({ id }) => id === card.game) : undefined;
}

/** Returns everything that a card depends on, apart from its way. */
function situation(): Omit<RequestFor<"card">, keyof Way> {
  const person = currentPerson();
  return {
    op: "card",
    person: person.id,
    level: person.level,
    tier: tierOf(person),
    records: recordsText(person.id),
    today: today(),
    names: Object.fromEntries(people().map((each) => [each.id, displayName(each)])),
    labels: savedGames().map((game) => JSON.stringify(labelOf(game))),
  };
}

function labelOf(game: SavedGame): GameLabel {
  const { id, parameters, link, stage, solved, over } = game;
  return {
    id,
    parameters,
    link,
    stage,
    solved,
    owners: game.owners,
    final_time: over ? Math.round(game.clock) : 0,
    rung: game.rung,
    is_over: over,
    is_unfinished: isUnfinished(game),
    is_replay: game.replay,
  };
}
