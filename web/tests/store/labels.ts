import type { Label } from "../../src/store/label";

export function milestone(reached: string): Label["milestone"] {
  return { reached, new_twists: [] };
}

/** Returns the label of a begun game, which tests tell from others by its seed. */
export function label(seed: string, change: Partial<Label> = {}): Label {
  const progress = {
    clock: 0,
    stage: 1,
    solved: 0,
    rung: null,
    over: false,
    worth: "begun",
  } as const;
  const results = { milestone: null, recorded: null, earned: [] };
  return {
    link: "",
    replay: false,
    parameters: { seed },
    owners: ["first"],
    ...progress,
    ...results,
    ...change,
  };
}
