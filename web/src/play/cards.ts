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

/** Returns a way, which tells the engine which card is meant. `WayKind` explains the kinds. */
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

/** What a tap on a card opens. The first member that is present applies. */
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

/** Keeps the cards that the current screen shows, and finds out what a tap on a card opens. */
export class Cards {
  /** The current screen's cards. Each key is the card's way as JSON. */
  private wanted = new Map<string, { request: string; card?: CardView | undefined }>();

  constructor(private readonly listener: Listener) {}

  /**
   * Asks the engine for a screen's cards, and forgets all others. A card is asked for again when
   * anything that it depends on has changed.
   */
  want(...ways: Way[]): void {
    const previous = this.wanted;
    const now = situation();
    this.wanted = new Map();
    for (const way of ways) {
      const key = JSON.stringify(way);
      const request = { ...now, ...way };
      const requestText = JSON.stringify(request);
      const known = this.wanted.get(key) ?? previous.get(key);
      if (known?.request === requestText) {
        this.wanted.set(key, known);
      } else {
        this.wanted.set(key, { request: requestText });
        void this.fetchCard(key, request);
      }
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

  /** Asks the engine for one card, and keeps the answer if that card is still wanted. */
  private async fetchCard(key: string, request: RequestFor<"card">): Promise<void> {
    const entry = this.wanted.get(key);
    const { card, problem }: Reply<"card"> = await this.listener.ask(request);
    if (!entry || entry !== this.wanted.get(key)) return;
    entry.card = card;
    const hasWorkerDied = !card && !problem;
    if (hasWorkerDied) this.wanted.delete(key);
    this.listener.refresh();
  }
}

/** Returns the saved game that a card resumes, if it resumes any. */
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

/** Returns what the engine needs to know about a saved game in order to work out cards. */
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
    day: game.day,
    is_over: over,
    is_unfinished: isUnfinished(game),
    is_replay: game.replay,
  };
}
