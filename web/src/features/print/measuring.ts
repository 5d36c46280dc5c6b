/** Asks the owner for the length of one long tile, from which the engine finds a cell's size. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { RequestFor } from "../../engine/asking";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import { keepCellSize, type OwnedBox } from "../../store/box";
import { t, wordsOn } from "../../text/text";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { chosenPaper } from "../../widgets/printout";
import { subpage } from "../../widgets/subpage";
import { amountText, faultText, lengthText, type Unit } from "./captions";
import type { PrintScreen } from "./job";
import { tileOnRuler } from "./ruler";
import { cutOutButton, tilesButton } from "./ways";

/** A phone's number pad has no letters, so the unit has buttons. A typed unit overrides them. */
const UNITS = ["cm", "mm", "in"] as const;

/** What the owner has entered. */
interface Entry {
  text: string;
  unit: Unit;
  /** Whether the entry was handed in as it is. Half-typed text gets no complaint. */
  isHandedIn: boolean;
}

const entryAt = pageState(
  (): Entry => ({ text: "", unit: chosenPaper() === "letter" ? "in" : "cm", isHandedIn: false }),
);

export function measuringScreen(context: Context, box: OwnedBox): PrintScreen {
  const entry = entryAt(context.router.place);
  return {
    prepare: () => context.games.replies.want(measureRequest(box, entry), box.tiles.join()),
    draw: (page) =>
      subpage(page, wordsOn(box.grid, "print.measure"), content(context, page, box, entry)),
  };
}

function measureRequest({ grid, tiles }: OwnedBox, { text, unit }: Entry): RequestFor<"measure"> {
  return { op: "measure", grid, tiles, text, unit };
}

/** Draws the tile to measure and the field for its length, or says that no tile is left. */
function content(context: Context, page: PageParts, box: OwnedBox, entry: Entry) {
  const measured = context.games.replies.latest("measure");
  if (measured?.fault?.code === "no-tiles") {
    return html`
      <p class="warning" role="alert">${faultText(measured.fault, box.grid)}</p>
      <div class="actions">${tilesButton(context, box)}${cutOutButton(context, box)}</div>`;
  }
  const openScale = () => {
    entry.unit = "mm"; // The printed scale is in millimetres.
    context.router.open({ page: "print-scale" });
  };
  return html`<div class="measuring for-work">
    <div class="to-measure centred">${measured ? tileOnRuler(measured) : page.status}</div>
    <div class="loose-stack">
      <h2>${wordsOn(box.grid, "print.how-long")}</h2>
      ${lengthField(context, box, entry)}
      ${outcome(context, box, entry)}
      <div class="actions">
        ${mainButton(context, box, entry)}
      </div>
      <div class="actions">
        ${button("ruler", t("print.no-ruler"), openScale)}
        ${box.cell === null ? cutOutButton(context, box) : ""}
      </div>
    </div>
  </div>`;
}

/** Draws the field for the number, and beside it the choice of unit. */
function lengthField(context: Context, box: OwnedBox, entry: Entry) {
  const change = (part: Partial<Entry>) => {
    Object.assign(entry, part, { isHandedIn: false });
    context.refresh();
  };
  const named = context.games.replies.latest("measure")?.named;
  // A tapped unit replaces a typed one, which would otherwise override it.
  const chooseUnit = (unit: Unit) =>
    change({ unit, text: named ? String(named.number) : entry.text });
  const units = UNITS.map((value) => ({ value, label: t(`print.unit.${value}`) }));
  return html`<div class="length-field">
    <label class="labelled">${t("print.length")}<input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      enterkeyhint="done"
      .value=${live(entry.text)}
      @input=${({ target }: Event) => change({ text: (target as HTMLInputElement).value })}
      @keydown=${({ key }: KeyboardEvent) => key === "Enter" && handIn(context, box, entry)}
    ></label>
    ${choice(t("print.unit"), units, named?.unit ?? entry.unit, chooseUnit)}
  </div>`;
}

/** Draws the size of a cell that follows from the entry, or what is wrong with the entry. */
function outcome({ games }: Context, box: OwnedBox, entry: Entry) {
  const { cell, fault, named } = games.replies.latest("measure") ?? {};
  const isEmpty = !entry.text.trim();
  const size = isEmpty ? box.cell : cell;
  let words = wordsOn(box.grid, "print.why-measure");
  if (size) words = wordsOn(box.grid, "print.size", { length: lengthText(size) });
  if (entry.isHandedIn && fault) words = faultText(fault, box.grid, named?.unit ?? entry.unit);
  if (entry.isHandedIn && isEmpty) words = t("print.fault.no-length");
  const isRefused = entry.isHandedIn && (isEmpty || fault);
  return html`<p class="length-outcome ${isRefused ? "unusable" : ""}" role="status">${words}</p>`;
}

/** Draws Done or, if the entry was refused but fits in another unit, the offer to use that unit. */
function mainButton(context: Context, box: OwnedBox, entry: Entry) {
  const likely = entry.isHandedIn && context.games.replies.to(measureRequest(box, entry))?.likely;
  if (!likely)
    return button("check", t("print.measured"), () => handIn(context, box, entry), "primary");
  const accept = () => {
    Object.assign(entry, { text: String(likely.number), unit: likely.unit });
    return handIn(context, box, entry);
  };
  return button(
    "check",
    t("print.did-you-mean", { length: amountText(likely) }),
    accept,
    "primary",
  );
}

/**
 * Keeps the size and goes on to what is to be printed, if the engine can use the entry. The reply
 * is ignored if the owner has left or changed the entry while waiting for it.
 */
async function handIn(context: Context, box: OwnedBox, entry: Entry): Promise<void> {
  const { games, router } = context;
  const { place } = router;
  const { text, unit } = entry;
  const { cell } = await games.ask(measureRequest(box, entry));
  if (router.place !== place || entry.text !== text || entry.unit !== unit) return;
  entry.isHandedIn = !cell;
  if (!cell) return context.refresh();
  keepCellSize(box.name, cell);
  entry.text = ""; // The length must not be offered for another box.
  // The print page itself asks for the first measurement, and now shows its sheets instead.
  if (place.page === "print-size") router.up();
  else context.refresh();
}
