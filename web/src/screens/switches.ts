/** Settings that are offered in more than one place. */

import { html } from "lit-html";
import { forgetLanguage } from "../platform/address";
import { isInstalled, isIpad } from "../platform/device";
import { toggleFullScreen } from "../platform/display";
import { isFramed } from "../platform/host-page";
import { changeSettings, settings } from "../platform/settings";
import { LANGUAGES, language, t } from "../text/text";
import { roundButton } from "../widgets/buttons";
import { dropdown, toggle } from "../widgets/choice";

let showHomeScreenPage = () => {};

export function whenHomeScreenIsWanted(callback: () => void): void {
  showHomeScreenPage = callback;
}

/** The home screen's page leaves the game, which one stray touch must not do to a race. */
export function soundAndScreen({ inRace = false } = {}) {
  const { muted } = settings;
  return html`
    ${roundButton(muted ? "mute" : "sound", t(muted ? "sound.on" : "sound.off"), () => changeSettings({ muted: !muted }))}
    ${isIpad ? (inRace ? "" : homeScreenButton()) : fullScreenButton()}`;
}

function fullScreenButton() {
  if (!document.fullscreenEnabled) return "";
  const screen = document.fullscreenElement ? "shrink" : "expand";
  return roundButton(screen, t(`screen.${screen}`), toggleFullScreen);
}

/** On an iPad a swipe down ends full screen, and so would a tile dragged down. */
function homeScreenButton() {
  if (isInstalled || isFramed) return "";
  return roundButton("install", t("home-screen"), () => showHomeScreenPage());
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
