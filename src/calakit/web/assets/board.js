// Shows a scene on an empty board, as picture/svg.py does. It knows no rules.

import { PLAYERS, byId, counted, html, listing, svg } from "./elements.js";
import { t, tn } from "./messages.js";

/**
 * How a kind of piece is drawn and named, as piece_looks.py gives it.
 * @typedef {Record<"name" | "plural" | "symbol" | "owner" | "worth" | "shape" | "stacked", string> & {colour: string | null, isPale: boolean, forms: Record<string, string>[]}} Kind
 */
/** @typedef { {x: number, y: number} } Point */
/**
 * Where everything lies, as board_layout.py gives it.
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {Record<string, Point & {w: number, h: number, role: string, name: string, side?: number}>} cells
 * @property {Record<string, [string, string | null][][]>} spots
 * @property {Kind[]} kinds
 * @property {number} hand
 * @property {number} players
 * @property {string[]} ways
 * @property {boolean} isRing
 * @property {boolean} hasPoints
 * @property {boolean} [isTurned]
 */
/**
 * All that a drawn board shows of a position.
 * @typedef {object} Scene
 * @property {number[][]} cells
 * @property {number[][]} stacks
 * @property {Record<string, string[][]>} signs Each is a style, a tag and its meaning.
 * @property {string[][]} marks
 * @property {string[][]} counters
 * @property {string} round
 * @property {number[]} score
 * @property {number | null} mover
 */
/** @typedef {any[]} MoveEvent One of those that animation.js describes. */

const NARROWEST_PIT = 28; // pixels; a longer board scrolls
const SMALLEST_TARGET = 20; // pixels; a board with smaller pits to tap is enlarged, and scrolls
const SMALL_PIT = 40; // pixels; a smaller one shows only the number of its seeds
const WORTH_TURNING = 1.08; // how much larger a board must be for being turned

/** @type {(parent: Node, kind: Kind, transform?: string) => void} */
function drawPiece(parent, kind, transform = "") {
  const piece = svg(parent, "g", { "data-symbol": kind.symbol, ...(transform && { transform }) });
  const token = kind.colour ? { class: "token", fill: kind.colour } : {};
  svg(piece, "use", { href: `#piece-${kind.shape}`, ...token });
  if (kind.colour) svg(piece, "text", { class: kind.isPale ? "letter dark" : "letter" }, kind.symbol);
}

/** @param {Kind} kind */
export function icon(kind) {
  const picture = svg(document.createDocumentFragment(), "svg", {
    class: "icon",
    viewBox: "-11 -11 22 22",
    "aria-hidden": true,
  });
  drawPiece(picture, kind);
  return picture;
}

export const total = (/** @type {number[]} */ counts) => counts.reduce((sum, count) => sum + count, 0);

/** @type {(plan: Plan, event: MoveEvent) => boolean} */
const isALift = (plan, [type, , given]) => type === "take" && plan.hand in given;

/**
 * Counts the laps. Each begins with the first piece to fall after a handful is taken up.
 * @type {(plan: Plan, events: MoveEvent[]) => number}
 */
export function lapsIn(plan, events) {
  const steps = events.filter((event) => event[0] === "drop" || isALift(plan, event));
  return steps.filter(([type], index) => type === "drop" && steps[index - 1]?.[0] !== "drop").length;
}

/** @type {(plan: Plan, counts: number[], form?: string) => string} */
export function piecesInWords(plan, counts, form = "") {
  const held = plan.kinds.flatMap(({ name, plural, forms: [one, many] }, kind) => (counts[kind] ? counted(counts[kind], one[form] ?? name, many[form] ?? plural) : []));
  return listing(held) || t("nothing");
}

/** @param {HTMLElement} template */
const emptyBoard = (template) => /** @type {SVGElement} */ (/** @type {HTMLTemplateElement} */ (template).content.children[0].cloneNode(true));

export class Board {
  /** @type {Record<string, SVGElement>} */
  groups = {};
  /** @type {number[][]} */
  cells = [];
  /** @type {number[][]} */
  stacks = [];
  /** @type {Scene["signs"]} */
  signs = {};
  /** The cell over which the hand last was. */
  handOver = "0";
  /** It hears when the board has been turned. */
  onTurn = () => {};
  /** @type {Scene | undefined} */
  #scene;
  /** @type {(layer: SVGElement) => void} */
  #drawOverlay = () => {};

  /**
   * @param {HTMLElement} template It holds the empty board.
   * @param {Plan} plan
   * @param {string[]} names
   * @param { {template: HTMLElement, plan: Partial<Plan>} } [turned] It is used wherever it fills the frame better.
   */
  constructor(template, plan, names, turned) {
    this.plan = plan;
    this.names = names;
    this.drawings = [{ template, plan }, ...(turned ? [{ ...turned, plan: { ...plan, ...turned.plan } }] : [])];
    const root = (this.root = emptyBoard(template));
    root.id = "board";
    root.classList.toggle("ring", plan.isRing);
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", t("The board"));
    if (!turned) root.style.minWidth = `${(plan.width * NARROWEST_PIT) / 100}px`;
    for (const group of root.querySelectorAll("g")) {
      const { cell } = group.dataset;
      if (!cell) continue;
      this.groups[cell] = group;
      group.setAttribute("role", "img");
      group.dataset.side = PLAYERS[plan.cells[cell].side ?? -1] ?? "";
    }
    this.hand = svg(root, "g", { class: "hand" });
    this.air = svg(root, "g");
    this.layer = svg(root, "g", { class: "overlay", "aria-hidden": true });
    byId("board-frame").replaceChildren(root);
    byId("north").hidden = plan.players < 2;
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(this.#room);
  }

  /** The element whose size the drawing must suit. A board to play on can outgrow its frame. */
  get #room() {
    return this.drawings.length > 1 ? byId("board-frame") : this.root;
  }

  /** Takes the drawing that fills the frame best, and keeps its text large enough to read. */
  #fit() {
    const { width, height } = this.#room.getBoundingClientRect();
    if (!width || !this.root.isConnected) return;
    const unitOf = (/** @type {Plan} */ plan) => Math.max(plan.width / width, plan.height / height);
    const [wide, upright] = this.drawings;
    const best = upright && unitOf(upright.plan) * WORTH_TURNING < unitOf(wide.plan) ? upright : wide;
    if (best.plan !== this.plan) this.#turnTo(emptyBoard(best.template), best.plan);
    const unit = unitOf(this.plan);
    const scale = 100 / unit < SMALLEST_TARGET ? NARROWEST_PIT / 100 : 0;
    if (upright) Object.assign(this.root.style, { minWidth: `${scale * this.plan.width}px`, minHeight: `${scale * this.plan.height}px` });
    this.root.style.setProperty("--unit", String(Math.min(unit, 100 / NARROWEST_PIT)));
    this.root.classList.toggle("figures", this.plan.kinds.length === 1 && 100 / unit < SMALL_PIT);
  }

  /**
   * Each cell keeps its element, with its marks and the focus.
   * @param {SVGElement} drawing
   * @param {Plan} plan
   */
  #turnTo(drawing, plan) {
    this.plan = plan;
    this.root.setAttribute("viewBox", `0 0 ${plan.width} ${plan.height}`);
    [...drawing.children].forEach((part, index) => {
      const old = this.root.children[index];
      if (!part.matches(".cell")) return old.replaceWith(part);
      old.setAttribute("transform", part.getAttribute("transform") ?? "");
      old.replaceChildren(...part.children);
    });
    if (this.cells.length) this.redraw(Object.keys(this.groups));
    this.overlay(this.#drawOverlay);
    if (this.#scene) this.captions(this.#scene);
    this.onTurn();
  }

  /**
   * Draws over the board, and again whenever it is turned. With nothing to draw, it clears that away.
   * @param {(layer: SVGElement) => void} draw
   */
  overlay(draw = () => {}) {
    this.#drawOverlay = draw;
    this.layer.replaceChildren();
    draw(this.layer);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.cells = scene.cells.map((counts) => [...counts]);
    this.stacks = scene.stacks.map((stack) => [...stack]);
    this.signs = scene.signs;
    this.settle();
    this.mark("origin", []);
    this.redraw(Object.keys(this.groups));
    this.captions(scene);
    const meanings = Object.values(scene.signs).flat().map(([, tag, means]) => `${tag || "□"} ${means}`);
    const kinds = this.plan.kinds.length > 1 ? this.plan.kinds : [];
    byId("legend").replaceChildren(
      ...kinds.map((kind) => html("span", "", icon(kind), `${kind.name} (${[kind.symbol, kind.owner].filter(Boolean).join(", ")}) ${kind.worth}`)),
      ...[...new Set(meanings)].map((meaning) => html("span", "", meaning)),
    );
  }

  /** @param {Scene} scene */
  captions(scene) {
    this.#scene = scene;
    PLAYERS.forEach((side, player) => this.caption(byId(side.toLowerCase()), scene, player));
  }

  /** @type {(line: HTMLElement, scene: Scene, player: number) => void} */
  caption(line, scene, player) {
    const isToMove = scene.mover === player;
    line.classList.toggle("to-move", isToMove);
    line.replaceChildren(
      html("span", "name", (isToMove ? "▶ " : "") + this.names[player]),
      html("span", "note", (scene.marks[player] ?? []).join(" · "), ...(isToMove ? [html("span", "whose-turn", ` ${t("to move")}`)] : [])),
      html("span", "points", this.plan.hasPoints ? tn("{n} point", "{n} points", scene.score[player]) : ""),
    );
    const below = [this.plan.ways[player], ...(scene.counters[player] ?? [])].filter(Boolean);
    if (below.length) line.append(html("span", "counters", below.join(" · ")));
  }

  // Clears away what an animation has left in the air.
  settle() {
    this.air.replaceChildren();
    this.mark("touched", []);
    this.mark("leaving", []);
  }

  /** @type {(style: string, ids: unknown[]) => void} */
  mark(style, ids) {
    const wanted = ids.map(String);
    for (const [id, group] of Object.entries(this.groups)) {
      group.classList.toggle(style, wanted.includes(id));
    }
  }

  /** @type {(event: MoveEvent) => boolean} */
  isALift(event) {
    return isALift(this.plan, event);
  }

  /** @type {(events: MoveEvent[]) => number} */
  laps(events) {
    return lapsIn(this.plan, events);
  }

  /**
   * Of the pieces that a cell shows, the kind of the one nearest to a point on the screen.
   * @type {(id: number, x: number, y: number) => number}
   */
  kindNear(id, x, y) {
    const distance = (/** @type {Element} */ piece) => {
      const { left, right, top, bottom } = piece.getBoundingClientRect();
      return Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y);
    };
    const pieces = [...this.groups[id].querySelectorAll("[data-symbol]")];
    const [nearest] = pieces.sort((a, b) => distance(a) - distance(b));
    return this.plan.kinds.findIndex(({ symbol }) => symbol === nearest?.getAttribute("data-symbol"));
  }

  /**
   * Shows where a move came from, and what its rules took and gave.
   * @type {(events: MoveEvent[]) => void}
   */
  markMove(events) {
    const lift = events.find((event) => this.isALift(event));
    const captures = events.filter((event) => event[0] === "take" && !this.isALift(event));
    this.mark("origin", Object.keys(lift?.[1] ?? {}));
    this.mark("touched", captures.flatMap(([, taken, given]) => Object.keys({ ...taken, ...given })));
  }

  /** @type {(counts: number[]) => string} */
  inWords(counts) {
    return piecesInWords(this.plan, counts);
  }

  /** @type {(id: string) => void} */
  drawCell(id) {
    const [group, counts, signs] = [this.groups[id], this.cells[Number(id)], this.signs[id] ?? []];
    const contents = /** @type {SVGElement} */ (group.lastElementChild);
    contents.replaceChildren();
    for (const [style] of signs) {
      const outline = { x: -42, y: -42, width: 84, height: 84, rx: style === "square" ? 8 : 42 };
      svg(contents, "rect", { class: `sign ${style}`, ...outline });
    }
    const stack = this.stacks[Number(id)];
    if (stack) this.pileUp(contents, stack);
    else this.fill(contents, this.plan.cells[id].role, counts);
    const tag = signs.map(([, letters]) => letters).join("");
    if (tag) svg(contents, "text", { class: "count tag", x: -26, y: -28 }, tag);
    const held = stack?.length ? t("from the bottom, {pieces}", { pieces: listing(stack.map((kind) => this.plan.kinds[kind].name)) }) : this.inWords(counts);
    const words = [`${this.plan.cells[id].name}: ${held}`, ...signs.map((sign) => sign[2])];
    // A title names the whole drawing, where a label would have to repeat its digits. A mouse shows it too.
    group.querySelector("title")?.remove();
    group.prepend(svg(group, "title", {}, words.join(", ")));
    group.dataset.counts = counts.join(",");
  }

  /** @type {(group: SVGElement, stack: number[]) => void} */
  pileUp(group, stack) {
    const { kinds, spots } = this.plan;
    const shown = stack.slice(-spots.stack.length).map((kind) => ({ ...kinds[kind], shape: kinds[kind].stacked }));
    shown.forEach((kind, level) => drawPiece(group, kind, spots.stack[shown.length - 1][level][0]));
    if (stack.length > shown.length) svg(group, "text", { class: "count total", x: 22, y: 27 }, stack.length);
  }

  /** @type {(group: Element, role: string, counts: number[]) => void} */
  fill(group, role, counts) {
    const { kinds, spots } = this.plan;
    const held = [...counts.keys()].filter((kind) => counts[kind]);
    if (!held.length) return;
    const oneByOne = role === "pit" && (kinds.length === 1 || total(counts) <= spots.each.length);
    const shown = oneByOne
      ? held.flatMap((kind) => Array(Math.min(counts[kind], spots.each.length)).fill(kind))
      : held;
    const places = spots[oneByOne ? "each" : role][shown.length - 1];
    shown.forEach((kind, index) => drawPiece(group, kinds[kind], places[index][0]));
    places.forEach(([, transform], index) => {
      if (transform) svg(group, "text", { class: "count", transform }, counts[shown[index]]);
    });
    if (oneByOne ? kinds.length === 1 : !places[0][1]) {
      svg(group, "text", { class: "count total", x: 22, y: 27 }, total(counts));
    }
  }

  /**
   * The hand has no place of its own: it is wherever it last was.
   * @type {(id: number | string) => Point}
   */
  placeOf(id) {
    return this.plan.cells[id] ?? this.handAt;
  }

  get handAt() {
    return this.plan.cells[this.handOver];
  }

  /** @type {(place: Point) => Point} */
  edgeNear({ x, y }) {
    if (this.plan.isTurned) return { x, y: y < this.plan.height / 2 ? 0 : this.plan.height };
    return { x: x < this.plan.width / 2 ? 0 : this.plan.width, y };
  }

  drawHand() {
    this.hand.replaceChildren();
    const held = total(this.cells[this.plan.hand]);
    if (held) svg(this.hand, "text", { class: "count total", x: this.handAt.x - 22, y: this.handAt.y - 30 }, `+${held}`);
  }

  /** @type {(id: string, counts: number[], sign: number) => void} */
  change(id, counts, sign) {
    counts.forEach((count, kind) => (this.cells[Number(id)][kind] += sign * count));
    // Events have only counts, so a stack is shown changing at its top until the next scene.
    const stack = this.stacks[Number(id)];
    for (const kind of stack ? counts.flatMap((count, each) => Array(count).fill(each)) : []) {
      if (sign > 0) stack.push(kind);
      else stack.splice(stack.lastIndexOf(kind), 1);
    }
  }

  /** @type {(ids: Iterable<string>) => void} */
  redraw(ids) {
    for (const id of ids) if (this.groups[id]) this.drawCell(id);
    this.drawHand();
  }

  /** @type {(kind: number, from: Point, to: Point, duration: number) => void} */
  fly(kind, from, to, duration) {
    const carrier = svg(this.air, "g");
    drawPiece(carrier, this.plan.kinds[kind], "scale(2.2)");
    const at = (/** @type {Point} */ { x, y }) => ({ transform: `translate(${x}px, ${y}px)` });
    const peak = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 24 };
    carrier.animate([at(from), at(peak), at(to)], { duration, fill: "forwards" });
  }
}
