import type { Ask } from "../engine/asking";
import { personWith, storePersonTexts } from "../store/people";
import { outdatedSettings, replaceSettings } from "../store/settings";

/**
 * Has the engine split settings of format 1 into people and current settings, and stores both. It
 * starts again if the worker dies or another tab changes the settings meanwhile.
 */
export async function upgradeSettings(ask: Ask): Promise<void> {
  for (let old = outdatedSettings(); old; old = outdatedSettings()) {
    const { people, settings, problem } = await ask({ op: "upgrade", settings: old });
    if (problem) return;
    if (!people || !settings || old !== outdatedSettings()) continue;
    // A person with a token has been used since an earlier, failed upgrade, and must be kept.
    const unused = Object.entries(people).filter(([id]) => !personWith(id)?.token);
    storePersonTexts(Object.fromEntries(unused));
    replaceSettings(settings, `person:${Object.keys(people).at(-1)}`);
  }
}
