import { html, render, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Landmarks } from "../board/adviser";
import { arrivals } from "../board/arrivals";
import { clearButton, takeBackButton } from "../board/buttons";
import { cardFace } from "../board/card";
import { coach, type Gesture } from "../board/coach";
import { hintMarks, tag } from "../board/hint-marks";
import { Seat } from "../board/seat";
import { translation } from "../board/tile";
import type { Cell, Picture, TileView } from "../engine/view";
import { say } from "../platform/speech";
import { t } from "../text/text";
import { css } from "../widgets/css";
import { keyName } from "../widgets/focus";
import { type Box, centreOf, inPixels, plus, type Size, squareAround } from "../widgets/geometry";
import { icon } from "../widgets/icons";
import { press } from "../widgets/press";
import { sound } from "../widgets/sound";
import { Block, type BlockSurface } from "./block";
import { building, floorCells, inPlans, overSeat, plans } from "./building";
import { type Camera, cameraAt } from "./camera";
import { cellsIn, cornerOf, middleOf } from "./cubes";
import { dashedBlock, ghost, type Scene } from "./ghost";
import { blockMarkPainter } from "./hint-marks";
import { cubesAt } from "./landing";
import {
  type BlockLayout,
  largest,
  layOutBlocks,
  leftHanded,
  sideBoxes,
  USUAL_REACH,
} from "./layout";
import { Motion, Tumble } from "./motion";
import { sideButtons, sideForGoal } from "./sides";
import { type Group, solids } from "./solids";
import { blockTile } from "./tile";
import { Viewpoint } from "./viewpoint";

const LOOK_MS = 190;
/** The finished building takes this long for its one turn. play/pacing.ts leaves it the time. */
const SPIN_MS = 1500;

/** A seat with blocks: the building, the plans of its layers, and a tray. */
class BlockSeat extends Seat<BlockLayout, Block> implements BlockSurface {
  viewpoint!: Viewpoint;
  private quarters = 0;
  private readonly looking = new Motion(LOOK_MS);
  private readonly spinning = new Motion(SPIN_MS);
  private readonly tumbles: Tumble[] = [];
  private frame = 0;
  /** The ghosts are drawn into an element of their own, so that a new landing redraws nothing else. */
  private readonly ghosts = Object.assign(document.createElement("div"), { className: "ghosts" });
  /** What was drawn last, so that a change is noticed. */
  private readonly seen = { status: "", hint: "", landings: "" };
  /** The element of each held block, and the scale that it was drawn at. */
  private readonly carried = new Map<Block, { element: HTMLElement; scale: number }>();

  constructor() {
    super();
    this.addEventListener("focusin", (event) => this.offerSidesOfFocused(event));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.frame);
  }

  /** Moves a held block by its style alone, and redraws its ghost only if the landing has changed. */
  follow(block: Block): void {
    const carried = this.carried.get(block);
    if (carried?.scale !== block.scale || block.tilt !== null) {
      this.draw();
      return;
    }
    carried.element.style.translate = translation(block.centre);
    if (this.landings !== this.seen.landings) this.drawGhosts();
  }

  /** Draws the seat, and goes on drawing it frame by frame while anything in it turns. */
  override draw(): void {
    if (!this.layout) return;
    this.noticeChanges();
    const motions = [this.looking, this.spinning, ...this.tumbles.map(({ motion }) => motion)];
    const isMoving = motions.some(({ isRunning }) => isRunning);
    super.draw();
    this.carried.clear();
    for (const element of this.querySelectorAll<HTMLElement>(".tile.held")) {
      const block = this.pieces[Number(element.dataset.slot)] as Block;
      this.carried.set(block, { element, scale: block.scale });
    }
    this.drawGhosts();
    cancelAnimationFrame(this.frame);
    if (isMoving) this.frame = requestAnimationFrame(() => this.draw());
  }

  protected newPiece(index: number, view: TileView): Block {
    const block = new Block(index, view, this);
    this.tumbles[index] = new Tumble(block);
    return block;
  }

  protected layOut(size: Size): BlockLayout {
    const { outline, tiles, sets } = this.current.view;
    const camera = cameraAt(0);
    const boxes = this.pieces.flatMap((block) =>
      block.view.sides
        .flatMap((side) => block.turnsOf(side))
        .map((pose) => camera.box(block.poseView(pose).squares)),
    );
    const usual = layOutBlocks(size, {
      outline,
      tiles: tiles.length,
      reach: largest([USUAL_REACH, ...boxes]),
      buttons: this.playable,
      sets: sets.length > 0,
    });
    const layout = this.current.leftHanded ? leftHanded(usual) : usual;
    this.viewpoint = new Viewpoint(layout, outline, this.quarters);
    return layout;
  }

  protected landmarks(): Landmarks {
    const { layout, viewpoint, outline } = this;
    const cubes = outline.map((cube) =>
      squareAround(viewpoint.toSeat(middleOf(cube)), 1.4 * layout.cell),
    );
    const pictureBox = ({ box, centre, scale }: Block) => {
      const [width, height] = [box.width * layout.cell * scale, box.height * layout.cell * scale];
      return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
    };
    return {
      cells: cubes,
      buttons: [layout.clear, layout.look],
      copies: layout.plans.map(({ box }) => box),
      sides: [layout.sides],
      tiles: this.pieces.map(pictureBox),
    };
  }

  /** Returns the box of a spot's dot in the building, or else in a plan. */
  protected markBox(block: Block, spot: Cell): Box {
    const middle = block.dotInBuilding(spot) ?? this.viewpoint.inPlan(plus(spot, block.anchor));
    return squareAround(middle ?? centreOf(this.layout.scene), this.layout.cell);
  }

  protected flipBox({ tile }: Gesture): Box {
    const block = this.pieces[tile] as Block;
    const [side = sideForGoal(block)] = this.sidesCalledFor(block);
    return sideBoxes(this.layout, block.view.sides.length)[side] ?? this.layout.sides;
  }

  /** Returns the block whose sides are on offer: the lesson's, the last one touched, or the first. */
  protected override get activePiece(): Block | undefined {
    if (!this.open) return undefined;
    const { pieces, touched, current } = this;
    const index = current.gesture?.tile ?? touched?.index;
    return index === undefined ? (pieces.find(({ spot }) => !spot) ?? pieces[0]) : pieces[index];
  }

  protected drawCard() {
    const { view, symbol, hint } = this.current;
    const { layout, outline, viewpoint } = this;
    const marked = hint?.reason?.cells ?? [];
    const turn = this.shownQuarters;
    const spin = -4 * this.spinning.left;
    const onBoard = this.pieces.filter(({ spot }) => spot);
    const resting = onBoard.filter((block) => !this.isMoving(block));
    const [inPlan, inCase] = [this.groupsOf(onBoard), this.groupsOf(resting)];
    const shown = () => new Viewpoint(layout, outline, turn, spin);
    return html`
      ${guard([symbol], () => cardFace(view, symbol, layout, smallBlock))}
      ${guard([JSON.stringify(inCase), turn, spin], () => building(outline, inCase, shown()))}
      ${guard([JSON.stringify(inPlan), turn], () => plans(outline, inPlan, shown()))}
      ${guard([String(marked), viewpoint], () => floorCells(outline, marked, viewpoint))}`;
  }

  protected drawTiles() {
    const { view, symbol, hint } = this.current;
    const { layout, pieces, outline, open, viewpoint, scene } = this;
    const { camera } = viewpoint;
    const movable = (block: Block) =>
      blockTile(block, {
        cell: layout.cell,
        outline,
        open,
        hint,
        camera,
        shownBy: this.cameraFor(block),
      });
    // Marks are drawn for the board at rest, so they wait until it has turned.
    const isStill = !this.looking.isRunning;
    const goal = isStill && this.goal;
    return html`
      ${goal ? overSeat(viewpoint, "hint sought", dashedBlock(goal, scene, "goal")) : ""}
      ${this.ghosts}
      ${view.status === "rolling" ? arrivals(pieces, (block) => this.still(block), layout, view.sets, symbol) : pieces.map(movable)}
      ${
        hint && isStill
          ? hintMarks(
              hint,
              pieces,
              layout,
              blockMarkPainter(scene, ({ index }) => this.hintHand(pieces[index] as Block)),
            )
          : ""
      }
      ${isStill ? this.dotsInPlans() : ""}`;
  }

  protected drawButtons() {
    const { layout, pieces, gestures, viewpoint, activePiece } = this;
    const vacantSlot = (block: Block) =>
      block.spot
        ? takeBackButton(
            block,
            svg`<g class="left-behind">${this.still(block)}</g>`,
            layout,
            gestures,
          )
        : "";
    return html`
      ${pieces.map(vacantSlot)}
      ${activePiece ? sideButtons(activePiece, viewpoint, gestures, this.sidesCalledFor(activePiece)) : ""}
      <button type="button" class="look centred edged" data-action="look" aria-label=${t("look")} title=${t("look")} ${css(inPixels(layout.look))} ${press(() => this.look())}>${icon("look")}</button>
      ${clearButton(layout.clear, pieces, (event) => this.clear(event))}`;
  }

  /** Also turns the board when L is pressed. */
  protected override handleKey(event: KeyboardEvent): void {
    super.handleKey(event);
    if (this.hasKeyboard && keyName(event) === "L") this.look();
  }

  private get scene(): Scene {
    const { pieces, viewpoint, current } = this;
    return {
      filled: pieces.flatMap(({ cells }) => cells),
      viewpoint,
      id: String(current.view.seat),
    };
  }

  /** Returns how far the board is turned in this frame. */
  private get shownQuarters(): number {
    return this.quarters - this.looking.left;
  }

  /** Returns a text that changes whenever the landing of a held block does. */
  private get landings(): string {
    return this.pieces
      .map((block) => block.held && `${block.poseNumber} ${block.landing.spot}`)
      .join();
  }

  /** Turns the board by a quarter. The blocks in the tray and the arrow keys turn with it. */
  private look(): void {
    this.quarters++;
    this.viewpoint = new Viewpoint(this.layout, this.outline, this.quarters);
    this.looking.begin();
    sound("turn");
    say(t("say.looked", { side: (this.quarters % 4) + 1 }));
    this.draw();
  }

  /** Starts the motions that the latest changes call for, and offers the sides of a hinted block. */
  private noticeChanges(): void {
    const { seen, pieces } = this;
    const { view, hint, gesture } = this.current;
    const goal = this.goal?.cells ?? [];
    for (const block of pieces) block.goal = block.index === (gesture ?? hint)?.tile ? goal : [];
    for (const tumble of this.tumbles) tumble.catchUp();
    if (view.status === "solved" && seen.status === "solving") this.spinning.begin();
    seen.status = view.status;
    const hinted = hint ? `${hint.tile} ${hint.asked}` : "";
    if (hinted !== seen.hint) this.touched = pieces[hint?.tile ?? -1] ?? this.touched;
    seen.hint = hinted;
  }

  private offerSidesOfFocused({ target }: FocusEvent): void {
    const block = this.pieces[Number((target as HTMLElement).dataset.slot)];
    if (!block || block === this.touched || !(target as HTMLElement).matches(":focus-visible"))
      return;
    this.touched = block;
    this.draw();
  }

  /** Returns whether a block is on its way to a new pose or spot, and so is not in the building. */
  private isMoving({ index }: Block): boolean {
    return !this.spinning.isRunning && this.tumbles[index]?.motion.isRunning === true;
  }

  /** Returns the camera that shows a block by itself in this frame, or null if it is in the building. */
  private cameraFor(block: Block): Camera | null {
    if (block.spot && !this.isMoving(block)) return null;
    const camera = cameraAt(this.shownQuarters + (block.tilt ?? 0) / block.degrees);
    return (this.tumbles[block.index] as Tumble).cameraFrom(camera);
  }

  /** Draws a block as it is turned now, in the camera's lengths. */
  private still({ pose: { squares }, view: { colour } }: Block) {
    const { camera } = this.viewpoint;
    return svg`${guard([String(squares), camera], () => solids([{ cells: squares, colour }], camera))}`;
  }

  private groupsOf(blocks: Block[]): Group[] {
    return blocks.map(({ spot, pose, view }) => ({
      ...cubesAt(spot as Cell, pose, this.outline),
      colour: view.colour,
    }));
  }

  /** Returns the indexes of the sides that a hint wants down: the right one, or all but the present. */
  private sidesCalledFor(block: Block): number[] {
    const { hint } = this.current;
    if (!hint?.needs_flip || hint.tile !== block.index) return [];
    if (block.goal.length) return [sideForGoal(block)];
    return block.view.sides.flatMap((side, index) =>
      block.turnsOf(side).includes(block.poseNumber) ? [] : index,
    );
  }

  /** Draws the hand of a hint. It acts out the next step: another side, a turn, or the drag. */
  private hintHand(block: Block) {
    const { goal, index } = block;
    const needsSide = this.sidesCalledFor(block).length > 0;
    const canPickSide = needsSide && block === this.activePiece;
    if (!canPickSide && !goal.length) return tag(block, this.layout, "hand");
    const onRightSide = block.matchesGoal(block.poseNumber) ? "drag" : "turn";
    const gesture: Gesture = {
      motion: canPickSide ? "flip" : onRightSide,
      tile: index,
      place: goal,
      spot: goal.length ? cornerOf(goal) : [0, 0, 0],
    };
    return coach(gesture, this.pieces, this.layout, this.flipBox(gesture));
  }

  private drawGhosts(): void {
    const { scene } = this;
    this.seen.landings = this.landings;
    for (const [{ landing }, { element }] of this.carried) {
      element.toggleAttribute("data-has-ghost", landing.spot !== null);
    }
    render(
      this.pieces.filter(({ held }) => held).map((block) => ghost(block, scene)),
      this.ghosts,
    );
  }

  /** Draws a dot in the plans for each spot at which the chosen block fits. */
  private dotsInPlans() {
    const { chosen, viewpoint } = this;
    if (!chosen) return "";
    const cubes = chosen.pose.spots.map((spot) => plus(spot, chosen.anchor));
    const dot = ([row, column]: Cell) =>
      svg`<circle class="plan-dot" cx=${column + 0.5} cy=${row + 0.5} r="0.2" fill=${chosen.view.colour} />`;
    return overSeat(
      viewpoint,
      "hint",
      inPlans(viewpoint, (layer) => cellsIn(cubes, layer).map(dot)),
    );
  }
}

customElements.define("ubongo-block-seat", BlockSeat);

/** Draws a block of one of the card's sets around the origin. */
function smallBlock({ cells, colour }: Picture) {
  const camera = cameraAt(0);
  const { x, y } = centreOf(camera.box(cells));
  return svg`<g transform="translate(${-x} ${-y})">${solids([{ cells, colour }], camera)}</g>`;
}
