import type { Ask } from "../engine/asking";
import { personWith, storePersonTexts } from "../store/people";
import { outdatedSettings, replaceSettings } from "../store/settings";

/** Has the engine turn the menu of settings format 1 into people. */
export async function upgradeSettings(ask: Ask): Promise<void> {
  for (let old = outdatedSettings(); old; old = outdatedSettings()) {
    const { people, settings, problem } = await ask({ op: "upgrade", settings: old });
    if (problem) return;
    if (!people || !settings || old !== outdatedSettings()) continue;
    // Somebody with a token has been played as, while these settings could not be replaced.
    const fresh = Object.entries(people).filter(([id]) => !personWith(id)?.token);
    storePersonTexts(Object.fromEntries(fresh));
    replaceSettings(settings, `person:${Object.keys(people).at(-1)}`);
  }
}
