/** Settings that are offered in more than one place. */

import { html } from "lit-html";
import { LEVELS } from "../engine/catalogue";
import type { Level } from "../engine/view";
import { forgetLanguage } from "../platform/address";
import { isInstalled, isIpad } from "../platform/device";
import { toggleFullScreen } from "../platform/display";
import { isFramed } from "../platform/host-page";
import { changeSettings, settings } from "../platform/settings";
import { LANGUAGES, language, t } from "../text/text";
import { levelPicture } from "./artwork";
import { roundButton } from "./buttons";
import { choice, dropdown, toggle } from "./choice";

/** `homeScreen` is null where a stray touch must not leave the screen, as in a race. */
export function soundAndScreen(homeScreen: (() => void) | null) {
  const { muted } = settings;
  return html`
    ${roundButton(muted ? "mute" : "sound", t(muted ? "sound.on" : "sound.off"), () => changeSettings({ muted: !muted }))}
    ${isIpad ? homeScreenButton(homeScreen) : fullScreenButton()}`;
}

function fullScreenButton() {
  if (!document.fullscreenEnabled) return "";
  const screen = document.fullscreenElement ? "shrink" : "expand";
  return roundButton(screen, t(`screen.${screen}`), toggleFullScreen);
}

/** On an iPad a swipe down ends full screen, and so would a tile dragged down. */
function homeScreenButton(show: (() => void) | null) {
  if (!show || isInstalled || isFramed) return "";
  return roundButton("install", t("home-screen"), show);
}

export function languageChoice() {
  return dropdown(t("settings.language"), LANGUAGES, language(), (chosen) => {
    forgetLanguage();
    changeSettings({ language: chosen });
  });
}

export function levelChoice(chosen: Level | undefined, choose: (level: Level) => void) {
  const levels = LEVELS.map((value) => ({
    value,
    label: t(`level.${value}`),
    picture: levelPicture(value),
  }));
  return choice(t("menu.level"), levels, chosen, choose, "tall");
}

export function handChoice() {
  return toggle(t("settings.left-handed"), settings.leftHanded, (leftHanded) =>
    changeSettings({ leftHanded }),
  );
}
