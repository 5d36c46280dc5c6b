/** Settings that are offered in more than one place. */

import { html } from "lit-html";
import { forgetLanguage } from "../platform/address";
import { toggleFullScreen } from "../platform/display";
import { changeSettings, settings } from "../platform/settings";
import { LANGUAGES, language, t } from "../text/text";
import { roundButton } from "../widgets/buttons";
import { dropdown, toggle } from "../widgets/choice";

export function soundAndScreen() {
  const { muted } = settings;
  const screen = document.fullscreenElement ? "shrink" : "expand";
  return html`
    ${roundButton(muted ? "mute" : "sound", t(muted ? "sound.on" : "sound.off"), () => changeSettings({ muted: !muted }))}
    ${document.fullscreenEnabled ? roundButton(screen, t(`screen.${screen}`), toggleFullScreen) : ""}`;
}

export function languageChoice() {
  return dropdown(t("settings.language"), LANGUAGES, language(), (chosen) => {
    forgetLanguage();
    changeSettings({ language: chosen });
  });
}

export function handChoice() {
  return toggle(t("settings.left-handed"), settings.leftHanded, (leftHanded) =>
    changeSettings({ leftHanded }),
  );
}
