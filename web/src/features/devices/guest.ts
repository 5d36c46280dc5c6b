/** The pages that a guest sees outside a match: scanning an invitation, replying, and waiting. */

import { html } from "lit-html";
import { ANIMALS } from "../../engine/catalogue";
import type { Animal, MatchView } from "../../engine/view";
import { blocksOn } from "../../play/block-code";
import { hostsTurn } from "../../play/screens/onward";
import { t } from "../../text/text";
import { standing } from "../../widgets/avatar";
import { button } from "../../widgets/buttons";
import { type CodeEntry, codeField } from "../../widgets/code-field";
import { copyButton } from "../../widgets/copying";
import { icon } from "../../widgets/icons";
import { nameField } from "../../widgets/name-field";
import { qrCode } from "../../widgets/qr";
import { solvingSteps } from "../../widgets/rule-steps";
import { scoreChip } from "../../widgets/scores";
import { type Subpage, subpage } from "../../widgets/subpage";
import { animalChoice } from "../../widgets/switches";
import type { GuestConnection } from "./guest-connection";
import type { Identity } from "./messages";
import { scanPicture } from "./pictures";

interface IdentityChoice extends Subpage {
  identity: Identity;
  /** The animals that other players have. */
  taken: Animal[];
  choose(change: Partial<Identity>): void;
  /** Opens the lesson. Null unless the guest is a newcomer. */
  teach: (() => void) | null;
  refresh(): void;
}

interface Scanner {
  entry: CodeEntry;
  /** Takes a scanned or pasted invitation, and returns whether it was accepted. */
  take(code: string): Promise<boolean>;
  refresh(): void;
}

/** Draws the guest's reply code for the host to scan, and advice if no connection follows. */
export function replyPage(
  page: IdentityChoice,
  connection: GuestConnection,
  startOver: () => void,
) {
  const { reply, delay } = connection;
  const renew = () => {
    connection.renewReply();
    page.refresh();
  };
  return subpage(
    page,
    t("guest.title"),
    html`<div class="lobby">
      <section class="box showing">
        <h2 class="row">${scanPicture("to-host")}<span>${t("guest.show")}</span></h2>
        ${delay === "failed" ? html`<p class="warning" role="alert">${t("guest.failed")}</p>${button("again", t("guest.renew"), renew)}` : ""}
        <div class="link-box centred">
          ${reply ? html`${qrCode(reply)}<div class="actions">${copyButton(t("guest.copy"), reply, page.refresh)}</div>` : html`<div class="qr centred"></div>`}
        </div>
      </section>
      ${identityForm(page)}
      <div class="actions">${lessonOffer(page)}${button("camera", t("guest.start-over"), startOver)}</div>
      ${delay ? html`<p class="warning" role="status">${t("guest.overdue")} ${t("network.advice")} ${t("guest.by-link")}</p>` : ""}
    </div>`,
  );
}

/**
 * Draws the page on which a connected guest waits for the first roll. They can still change their
 * name and animal.
 */
export function arrivedPage(page: IdentityChoice, { players, device, grids }: MatchView) {
  const chip = (_: unknown, seat: number) =>
    html`<div class=${device?.lanes[seat]?.is_away ? "away" : ""}>${scoreChip(players, seat, seat === device?.own)}</div>`;
  return subpage(
    page,
    t("guest.title"),
    html`<div class="lobby">
      <section class="box arrived">
        <h2 class="row">${standing(players, device?.own ?? 0, "cheer")}<span>${t("guest.arrived")}</span></h2>
        ${players.map(chip)}${lessonOffer(page)}${hostsTurn(t("guest.wait"))}
      </section>
      ${identityForm(page)}
      <ol class="rules columns">${blocksOn(grids[0] ?? "")?.solvingSteps() ?? solvingSteps()}</ol>
    </div>`,
  );
}

function lessonOffer({ teach }: IdentityChoice) {
  return teach ? button("hand", t("lesson"), teach, "offer") : "";
}

/** Draws the choice of a free animal, and the field for the guest's name. */
function identityForm({ identity, taken, choose }: IdentityChoice) {
  const animals = ANIMALS.filter((animal) => !taken.includes(animal));
  return html`<section class="box">
    ${animalChoice(t("person.pick"), animals, identity.animal, (animal) => choose({ animal }))}
    <label class="labelled">${t("person.name")}${nameField(identity.name, t(`animal.${identity.animal}`), (name) => choose({ name }))}</label>
  </section>`;
}

/**
 * Draws the scanner for an invitation, and says why the last connection `ended`, if one did.
 * `update` installs a newer release, and is null if none is waiting.
 */
export function scanPage(
  page: Subpage & Scanner,
  ended: GuestConnection | undefined,
  update: (() => void) | null,
) {
  const ending = ended?.ending;
  const solveNote =
    ended?.hasUnconfirmedSolve && ending !== "seat-taken" ? t("solve.unconfirmed") : "";
  return subpage(
    page,
    t("guest.title"),
    html`<section class="box scan">
      ${ending ? html`<p class="warning" role="alert">${t(`ending.${ending}`)} ${solveNote}</p>` : ""}
      ${ending === "other-release" && update ? button("again", t("offline.update"), update, "primary") : ""}
      <h2 class="row">${scanPicture("to-guest")}<span>${t("guest.scan")}</span></h2>
      ${codeField({ ...page, label: t("guest.paste") })}
    </section>`,
  );
}

/**
 * Draws a message about the connection. It floats over the screen, because a board that changed its
 * size would drop the tile being dragged.
 */
export function connectionBanner(words: string) {
  return html`<p class="shaky lozenge" role="status">${icon("unplugged")}${words}</p>`;
}
