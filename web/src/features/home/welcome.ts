/** The first screen of a device that has no players. It asks who is playing. */

import { html } from "lit-html";
import { AGE_FOR, LEVELS } from "../../engine/catalogue";
import type { Animal, Level } from "../../engine/view";
import type { Person } from "../../store/people";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure, head } from "../../widgets/animals";
import { levelPicture, logo } from "../../widgets/artwork";
import { nextButton, roundButton } from "../../widgets/buttons";
import { icon } from "../../widgets/icons";
import { nameField } from "../../widgets/name-field";
import { press } from "../../widgets/press";
import { savanna } from "../../widgets/savanna";
import { soundButton } from "../../widgets/switches";
import { type Home, myBoxButton, offlineMark } from "./home";
import type { NewPlayers } from "./new-players";

type Welcome = NewPlayers & Pick<Home, "status" | "offline" | "show" | "toHostGame">;

/** Draws the animals to pick from, a field for a name, a card for each level, and the big button. */
export function welcomeScreen(welcome: Welcome) {
  const { added, newPlayer, showMoreAnimals, choose, addAnother, toHostGame } = welcome;
  return html`<div class="page scene welcome">
    ${savanna()}
    <header>
      ${toHostGame ? roundButton("back", t("menu.host-game"), toHostGame) : soundButton()}
      <h1>${logo}<span class="unseen">${t("title")}</span></h1>
      <div class="tools">${roundButton("more", t("more"), () => welcome.show("settings"))}</div>
      <h2>${t(added.length ? "welcome.who-else" : "person.who")}</h2>
      <div class="candidates shelf" role="group" aria-label=${t("person.who")}>
        ${welcome.animals.map((animal) => animalButton(animal, welcome))}
        ${showMoreAnimals ? roundButton("right", t("welcome.more-animals"), showMoreAnimals) : ""}
      </div>
    </header>
    <div class="names-so-far wrapping-row">
      <span class="tinted" role="status">${added.map(addedPerson)}</span>
      <label class="new-name lozenge edged">
        ${icon("pencil")}<span class="unseen">${t("person.name")}</span>
        ${nameField(newPlayer?.name ?? "", t("person.name"), (name) => choose({ name }))}
      </label>
    </div>
    <div class="level-cards" role="group" aria-label=${t("person.level")}>${LEVELS.map((level) => levelCard(level, welcome))}</div>
    <footer>
      <button type="button" class="button another" aria-disabled=${!addAnother} ${press(() => addAnother?.())}>${icon("plus")}<span>${t("welcome.another")}</span></button>
      ${nextButton("play", t("welcome.done"), welcome.finish)}
      ${myBoxButton(welcome)}
    </footer>
    <div class="small-news wrapping-row">${welcome.status}${offlineMark(welcome)}</div>
  </div>`;
}

function addedPerson(person: Person) {
  return html`${head(person.animal, "cheer")}<span class="unseen">${displayName(person)}</span>`;
}

/** Draws an animal that the new player can pick. The picked animal cheers. */
function animalButton(animal: Animal, { newPlayer, choose }: Welcome) {
  const isChosen = animal === newPlayer?.animal;
  return html`<button type="button" class="candidate posing edged animal-${animal}" aria-label=${t(`animal.${animal}`)} aria-pressed=${isChosen} ${press(() => choose({ animal }))}>
    ${figure(animal, isChosen ? "cheer" : "calm")}${isChosen ? tick() : ""}
  </button>`;
}

/** Draws a level as a puzzle beside the new player's animal, which grows with the level's age. */
function levelCard(level: Level, { newPlayer, choose }: Welcome) {
  const isChosen = level === newPlayer?.level;
  return html`<button type="button" class="level-card stitched column edged" aria-pressed=${isChosen} ${press(() => choose({ level }))}>
    <strong>${t(`level.${level}`)}</strong>
    <span class="level-scene centred"><span class="shelf">${newPlayer ? figure(newPlayer.animal, isChosen ? "cheer" : "calm") : ""}${levelPicture(level)}</span></span>
    <span class="age lozenge">${t("level.age", { age: AGE_FOR[level] })}</span>
    ${isChosen ? tick() : ""}
  </button>`;
}

function tick() {
  return html`<span class="ticked seal">${icon("check")}</span>`;
}
