/** Safari erases a site after seven days without a visit, unless it is on the home screen. */

import { isInstalled, isIpad, isIphone, isSafari } from "../../platform/device";
import { isFramed } from "../../platform/host-page";
import { read, write } from "../../platform/storage";
import type { Context } from "../../shell/context";
import { people } from "../../store/people";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";

const TOLD = "told:safari-erases";

/** Offers the home screen or a backup, once, as soon as somebody has a week's progress. */
export function offerProtection({ games, notices, router }: Context): void {
  if (!isSafari || isInstalled || isFramed || document.hidden || read(TOLD) !== null) return;
  if (!people().some(({ id }) => games.records.about(id, "records").records?.has_a_week)) return;
  write(TOLD, "1");
  const page = isIpad || isIphone ? "home-screen" : "settings";
  notices.add(
    () => t("safari.erases"),
    () => button("save", t("safari.protect"), () => router.open({ page })),
  );
}
