/**
 * A simulated tab, which a test reads and works by the names of its controls.
 *
 * Each action resolves once the page has come to rest, so a test can look at the result at once.
 */

import { settle } from "./clock";
import { type Device, SITE } from "./device";
import { History } from "./history";
import { named, nameOf, textOf } from "./names";
import { override, Page } from "./page";

const DISABLED = ":disabled, [aria-disabled=true]";
const STEP_MS = 50;
const LONGEST_SCENE_MS = 10_000;
/** The page ignores a second tap for a little less than this long. */
const BETWEEN_TAPS_MS = 400;
const DOUBLE_TAP_MS = 270;
/** Nothing is laid out, so every control lies at this one point. */
const FINGER = {
  pointerId: 1,
  pointerType: "touch",
  button: 0,
  clientX: 0,
  clientY: 0,
  width: 30,
  height: 30,
};

export class Tab {
  page!: Page;
  private readonly history = new History();
  private readonly tabStorage = new Map<string, string>();

  constructor(readonly device: Device) {}

  /** Loads an address, which may be relative to the site. */
  async open(address = ""): Promise<void> {
    this.page?.close();
    this.history.onChange = () => {};
    this.history.pushState(null, "", new URL(address, SITE).href);
    await this.load("navigate");
  }

  async reload(): Promise<void> {
    this.page.close();
    await this.load("reload");
  }

  /** Presses the browser's Back button. */
  async back(): Promise<void> {
    this.history.go(-1);
    await this.rest();
  }

  /** Presses Back until the screen has an element that matches. */
  async backTo(selector: string): Promise<void> {
    for (let steps = 0; !this.count(selector); steps++) {
      if (steps > 10) this.fail(`Back does not lead to ${selector}`);
      await this.back();
    }
  }

  async forward(): Promise<void> {
    this.history.go(1);
    await this.rest();
  }

  get document(): Document {
    return this.page.document;
  }

  get phase(): string | undefined {
    return this.document.documentElement.dataset.phase;
  }

  all<Found extends Element = HTMLElement>(selector: string): Found[] {
    return [...this.document.querySelectorAll<Found>(selector)];
  }

  count(selector: string): number {
    return this.all(selector).length;
  }

  /** Returns the first element that matches a selector, and throws if there is none. */
  find<Found extends Element = HTMLElement>(selector: string): Found {
    return this.all<Found>(selector)[0] ?? this.fail(`Nothing matches ${selector}`);
  }

  /** Returns the text of the first element that matches, or else of the whole screen. */
  text(selector = "main"): string {
    return textOf(this.find(selector));
  }

  texts(selector: string): string[] {
    return this.all(selector).map(textOf);
  }

  /** Returns what a screen reader calls each element that matches. */
  names(selector: string): string[] {
    return this.all(selector).map(nameOf);
  }

  attributes(selector: string, name: string): string[] {
    return this.all(selector).map((element) => element.getAttribute(name) ?? "");
  }

  get headings(): string[] {
    return this.texts("h1, h2, h3");
  }

  /** Returns the text of the notices on the screen, or "" if there is none. */
  get alert(): string {
    return this.texts("[role=alert]").join(" ");
  }

  /** Returns how many controls the screen has. */
  get controls(): number {
    return this.find("main").querySelectorAll("button, input, select, a").length;
  }

  /** Returns what the screen's QR code says. */
  get qrCode(): string {
    return this.find("[data-qr]").getAttribute("data-qr") ?? "";
  }

  isDisabled(button: string): boolean {
    return this.button(button).matches(DISABLED);
  }

  /** Returns whether there is a button whose name is, or begins with, these words. */
  offers(name: string): boolean {
    return named(this.all("button"), name) !== undefined;
  }

  button(name: string): HTMLElement {
    return named(this.all("button"), name) ?? this.fail(`There is no button "${name}"`);
  }

  /** Returns the first button inside an element that has these words anywhere in its name. */
  buttonIn(selector: string, words: string): HTMLElement {
    const found = this.all(`${selector} button`).find((button) => nameOf(button).includes(words));
    return found ?? this.fail(`No button in ${selector} says "${words}"`);
  }

  /** Returns the whole name of the button whose name begins with these words. */
  fullName(name: string): string {
    return nameOf(this.button(name));
  }

  field(name: string): HTMLInputElement {
    const fields = this.all<HTMLInputElement>("input, select, textarea");
    return named(fields, name) ?? this.fail(`There is no field "${name}"`);
  }

  /** Taps each of these buttons in turn, without haste. */
  async press(...buttons: (string | Element)[]): Promise<void> {
    for (const each of buttons) {
      await this.tap(typeof each === "string" ? this.button(each) : each);
      await this.device.clock.pass(BETWEEN_TAPS_MS);
      await this.rest();
    }
  }

  /** Taps an element, and a moment later what `second` finds on the screen by then. */
  async doubleTap(first: Element, second: () => Element): Promise<void> {
    await this.tap(first);
    await this.device.clock.pass(DOUBLE_TAP_MS);
    await this.press(second());
  }

  /** Taps an element, and lets no time pass. */
  async tap(element: Element, finger: object = {}): Promise<void> {
    if (element.matches(DISABLED)) this.fail(`${nameOf(element)} is disabled`);
    this.touch(element, "pointerdown", finger);
    await settle();
    this.touch(element, "pointerup", finger);
    await settle();
  }

  touch(element: Element, type: string, finger: object = {}): void {
    if (element.closest("[inert]")) return; // A browser sends such an element nothing.
    this.page.fire(element, type, { ...FINGER, ...finger });
  }

  /** Checks the radio button with this name. */
  async choose(name: string): Promise<void> {
    const radio = named(this.all<HTMLInputElement>("[type=radio]"), name);
    await this.change(radio ?? this.fail(`There is no choice "${name}"`), { checked: true });
  }

  /** Picks an option in the list with this name. */
  async select(list: string, option: string): Promise<void> {
    const field = this.field(list);
    const selectedIndex = [...field.querySelectorAll("option")].map(textOf).indexOf(option);
    if (selectedIndex < 0) this.fail(`"${list}" has no option "${option}"`);
    await this.change(field, { selectedIndex });
  }

  async fill(field: string, value: string): Promise<void> {
    await this.change(this.field(field), { value });
  }

  /** Picks a file with this text in a file field. */
  async pickFile(field: string, text: string): Promise<void> {
    override(this.field(field), { files: [{ text, size: text.length }] });
    await this.change(this.field(field), {});
  }

  /** Presses a key, in the element that has the focus unless another is given. */
  async key(key: string, more: object = {}, target = this.document.activeElement): Promise<void> {
    for (const type of ["keydown", "keyup"]) {
      this.page.fire(target ?? this.document.body, type, { key, code: "", ...more });
    }
    await settle();
  }

  /** Lets time pass until no scene, such as the roll of the die, is going on by itself. */
  async rest(): Promise<void> {
    await this.device.clock.pass(0);
    for (let waited = 0; this.page.isInScene; waited += STEP_MS) {
      if (waited > LONGEST_SCENE_MS) this.fail("The scene does not end");
      await this.device.clock.pass(STEP_MS);
    }
    this.page.draw();
    await settle();
  }

  protected fail(message: string): never {
    const screen = textOf(this.document.body);
    throw new Error(`${message}.\nButtons: ${this.names("button").join(" | ")}\nScreen: ${screen}`);
  }

  private async load(type: "navigate" | "reload"): Promise<void> {
    this.page = new Page(this.device, this.history, this.tabStorage, type);
    await this.rest();
  }

  private async change(field: Element, members: object): Promise<void> {
    Object.assign(field, members);
    for (const type of ["input", "change"]) this.page.fire(field, type);
    await this.rest();
  }
}
