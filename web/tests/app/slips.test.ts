/** A player who double-taps, reloads and presses Back at random loses no game and no record. */

import { expect, test } from "vitest";
import { SeededRandom } from "../seeded-random";
import { type Player, visit } from "./harness/player";
import { CAT_AND_BEAR, fixture } from "./harness/python";

const RECORDS = JSON.parse(fixture("backup-1.json"));
/** A first tap is meant, and a player would not mean to ask for help that costs a record. */
const NEVER_MEANT = ".mark, [aria-disabled=true], :disabled, [aria-label=Hint], [aria-label=Skip]";

class Slips {
  private saves: Record<string, string> = {};

  constructor(
    private readonly player: Player,
    private readonly random: SeededRandom,
  ) {}

  /** Plays until a puzzle is solved, with a slip on some of the screens on the way. */
  async playOn(): Promise<void> {
    const { player } = this;
    while (player.phase !== "over") {
      if (this.random.below(100) < 35) {
        const { scores } = player;
        await this.slip();
        this.checkTheSaves();
        await this.findTheWayBack();
        for (const [seat, score] of Object.entries(scores)) {
          expect(player.scores[Number(seat)]).toBeGreaterThanOrEqual(score);
        }
      } else if (player.phase === "waiting") {
        await player.next();
      } else {
        for (const seat of player.seats) await player.solve(seat);
        return;
      }
    }
  }

  /** Checks that each save is still there, and has only grown since the last check. */
  checkTheSaves(): void {
    const { stored } = this.player.device;
    for (const [key, text] of Object.entries(this.saves)) {
      expect(stored[key]?.slice(0, text.length)).toBe(text);
    }
    this.saves = Object.fromEntries(
      Object.entries(stored).filter(([key]) => key.startsWith("save:")),
    );
  }

  /** Taps a button twice. The second tap lands on any button that is there by then. */
  doubleTap(button: Element): Promise<void> {
    return this.player.doubleTap(button, () => this.random.any([button, ...this.buttons]));
  }

  private get buttons(): Element[] {
    return this.player.all("main button").filter((button) => !button.matches(NEVER_MEANT));
  }

  private async slip(): Promise<void> {
    const { player, random } = this;
    const roll = random.below(10);
    if (roll < 2) await player.reload();
    else if (roll >= 5) await this.doubleTap(random.any(this.buttons));
    else {
      await player.back();
      if (random.below(2) && player.phase !== "menu") await player.back();
    }
  }

  private async findTheWayBack(): Promise<void> {
    const { player } = this;
    if (player.phase !== "menu") return;
    const wasRolled = Object.values(this.saves).some((save) => save.includes('"deal"'));
    if (!wasRolled) return player.forward(); // A game that was never rolled is not offered.
    await player.leave();
    await player.press("Cat:");
    await player.press(player.find(".recent button"));
  }
}

test.each([
  ["mode=hotseat&players=Cat&level=kids&seconds=600&rounds=5", 5, 0],
  ["mode=table&players=Cat,Ben&level=kids&seconds=600&scoring=no-luck&rounds=3", 3, 0],
  ["mode=solo&puzzles=5&level=kids", 5, 1],
  ["mode=solo&minutes=20&level=kids", 2, 1],
  ["mode=solo&daily=today", 5, 0],
  ["mode=solo&practice=0", 2, 0],
  ["mode=solo&journey=100", 1, 0],
])("nothing is lost in %s", async (query, puzzles, newRuns) => {
  const stored = { ...CAT_AND_BEAR, records: JSON.stringify(RECORDS) };
  const player = await visit(`?${query}&seed=slips`, { stored });
  const slips = new Slips(player, new SeededRandom(query.length));
  for (let puzzle = 0; puzzle < puzzles; puzzle++) await slips.playOn();
  if (query.includes("minutes")) {
    await player.advance();
    await player.device.clock.jump(20 * 60_000);
  } else if (query.includes("practice") && (await player.advance()) === "solving") {
    await player.press("Pause", "Finish practice");
  }
  expect(await player.advance()).toBe("over");
  const { scores } = player;

  await player.reload();
  expect([player.phase, player.scores]).toEqual(["over", scores]);
  await slips.doubleTap(player.find(".primary")); // This leads to the next game.
  await player.leave();
  await player.press("Cat:");
  if (query.includes("journey")) {
    expect(player.text()).toContain("1 of 360 puzzles");
  } else {
    await player.press(player.buttonIn(".recent", "Finished"));
    expect([player.phase, player.scores]).toEqual(["over", scores]);
  }
  slips.checkTheSaves();

  const allRecords = player.device.textsAt("records");
  expect(allRecords).toHaveLength(1);
  const { runs, days, practice } = JSON.parse(allRecords[0]);
  expect(runs).toEqual(expect.arrayContaining(RECORDS.runs));
  expect(runs).toHaveLength(RECORDS.runs.length + newRuns);
  const newDays = query.includes("daily") ? 1 : 0;
  expect(Object.values(days).join(" ").split(" ")).toHaveLength(
    Object.keys(RECORDS.daily).length + newDays,
  );
  expect(practice).toEqual({ squares: RECORDS.practice });
});
