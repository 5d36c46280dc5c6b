/** A guest's way in, and what they are told when there is no match to show. */

import { html } from "lit-html";
import { ANIMALS } from "../../engine/catalogue";
import type { Animal, MatchView } from "../../engine/view";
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
import { handOver } from "./pictures";

interface Chooser extends Subpage {
  identity: Identity;
  taken: Animal[];
  choose(change: Partial<Identity>): void;
  refresh(): void;
}

interface Scan {
  entry: CodeEntry;
  take(code: string): Promise<boolean>;
  refresh(): void;
}

export function replyPage(page: Chooser, connection: GuestConnection, startOver: () => void) {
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
        <h2>${handOver("to-host")}<span>${t("guest.show")}</span></h2>
        ${delay === "failed" ? html`<p class="warning" role="alert">${t("guest.failed")}</p>${button("again", t("guest.renew"), renew)}` : ""}
        <div class="link-box centred">
          ${reply ? html`${qrCode(reply)}<div class="actions">${copyButton(t("guest.copy"), reply, page.refresh)}</div>` : html`<div class="qr"></div>`}
        </div>
      </section>
      ${chooser(page)}
      <div class="actions">${button("camera", t("guest.start-over"), startOver)}</div>
      ${delay ? html`<p class="warning" role="status">${t("guest.overdue")} ${t("network.advice")} ${t("guest.by-link")}</p>` : ""}
    </div>`,
  );
}

/** Until the first roll, a guest can still change their mind. */
export function arrivedPage(page: Chooser, { players, device }: MatchView) {
  const chip = (_: unknown, seat: number) =>
    html`<div class=${device?.lanes[seat]?.is_away ? "away" : ""}>${scoreChip(players, seat, seat === device?.own)}</div>`;
  return subpage(
    page,
    t("guest.title"),
    html`<div class="lobby">
      <section class="box arrived">
        <h2>${standing(players, device?.own ?? 0, "cheer")}<span>${t("guest.arrived")}</span></h2>
        ${players.map(chip)}${hostsTurn(t("guest.wait"))}
      </section>
      ${chooser(page)}
      <ol class="rules">${solvingSteps()}</ol>
    </div>`,
  );
}

function chooser({ identity, taken, choose }: Chooser) {
  const animals = ANIMALS.filter((animal) => !taken.includes(animal));
  return html`<section class="box">
    ${animalChoice(t("person.pick"), animals, identity.animal, (animal) => choose({ animal }))}
    <label class="labelled">${t("person.name")}${nameField(identity.name, t(`animal.${identity.animal}`), (name) => choose({ name }))}</label>
  </section>`;
}

/** `update` is there if a newer release is waiting. */
export function scanPage(
  page: Subpage & Scan,
  ended: GuestConnection | undefined,
  update: (() => void) | null,
) {
  const ending = ended?.ending;
  const solve = ended?.hasUnconfirmedSolve && ending !== "seat-taken" ? t("solve.unconfirmed") : "";
  return subpage(
    page,
    t("guest.title"),
    html`<section class="box scan">
      ${ending ? html`<p class="warning" role="alert">${t(`ending.${ending}`)} ${solve}</p>` : ""}
      ${ending === "other-release" && update ? button("again", t("offline.update"), update, "primary") : ""}
      <h2>${handOver("to-guest")}<span>${t("guest.scan")}</span></h2>
      ${codeField({ ...page, label: t("guest.paste") })}
    </section>`,
  );
}

/** It lies over the screen: a board that changed its size would drop the tile in hand. */
export function shaky(words: string) {
  return html`<p class="shaky row" role="status">${icon("unplugged")}${words}</p>`;
}
