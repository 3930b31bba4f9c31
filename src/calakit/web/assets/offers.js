// Putting a question to the player: a prompt, with cells and buttons to tap.

import { icon } from "./board.js";
import { byId, data, html, svg } from "./elements.js";
import { t } from "./messages.js";

/** @import { Board } from "./board.js" */
/** @import { Referee } from "./referee.js" */
/**
 * @typedef {object} Button
 * @property {string} label
 * @property {any} value
 * @property {number} [kind] It shows this kind of piece, and answers to its letter.
 * @property {string} [sign] It shows this one of SIGNS in place of its label.
 * @property {string} [key]
 * @property {boolean} [isQuiet]
 * @property {string} [place] "cancel" and "end" are two places that never move.
 * @property {string} [whyNot] The button keeps its place, but only says this.
 */
/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {Map<number, any>} [cells] The value of each cell that can be tapped.
 * @property {Button[]} [buttons]
 * @property {number} [bag] A piece in this cell does for the button of its kind.
 * @property {(cell: number) => void} [onOther] It gets any other cell that is tapped.
 * @property {(value: any) => void} [onHover] It gets the value under the mouse or the focus, or undefined.
 * @property {boolean} [isEnding]
 * @property {string} [stage] The part of a move that is asked for.
 */

const DOUBLE_TAP_MILLISECONDS = 600;
const SECOND_DIGIT_MILLISECONDS = 900;
/** @type {Record<string, string>} */
const SIGNS = {
  done: "M4 13l5 5L20 6",
  cancel: "M6 6l12 12M18 6 6 18",
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  run: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
};

/** @type {(Question & Required<Pick<Question, "cells" | "buttons">> & {answer: (value: any) => void}) | null} */
export let offered = null;
/** @type {{cell?: number, isTouch: boolean}} How the last question was answered. */
export const lastTap = { isTouch: false };
/** @type {Board} */
let board;
/** @type {Referee} */
let referee;
/** @type {Element | null} */
let pointed = null;
let isUsingKeys = false;

/**
 * Names the board on which questions are put.
 * @type {(board: Board, referee: Referee) => void}
 */
export function askOn(...parts) {
  if (!board) listen();
  [board, referee] = parts;
}

/**
 * Returns the value of what is tapped. A question that another replaces is never answered.
 * @param {Question} question
 * @returns {Promise<any>}
 */
export function offer(question) {
  const { prompt, cells = new Map(), buttons = [], bag, isEnding = false } = question;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = isUsingKeys && focused.closest("#board-frame, #turn");
  byId("prompt").textContent = prompt;
  byId("turn").classList.toggle("ending", isEnding);
  advise("");
  pointAt();
  board.overlay();
  board.root.classList.toggle("asking", cells.size + buttons.length > 0 && !isEnding);
  board.mark("offered", [...cells.keys()]);
  board.mark("bag", [bag]);
  for (const style of ["target", "threatened"]) board.mark(style, []);
  for (const [cell, group] of Object.entries(board.groups)) {
    group.setAttribute("role", cells.has(Number(cell)) ? "button" : "img");
    group.setAttribute("tabindex", cells.has(Number(cell)) ? "0" : "-1");
  }
  return new Promise((resolve) => {
    /** @param {unknown} value */
    const answer = (value) => {
      offered = null;
      resolve(value);
    };
    offered = { ...question, cells, buttons, answer };
    const row = html("div", "row", ...buttons.filter(({ place }) => !place).map(buttonFor));
    const scrolled = byId("choices").firstElementChild?.scrollLeft ?? 0;
    byId("choices").replaceChildren(row, ...buttons.filter(({ place }) => place).map(buttonFor));
    row.scrollLeft = scrolled;
    if (hadFocus) refocus(focused.dataset.value);
  });
}

/**
 * Says something under the prompt. A "problem" takes the prompt's place.
 * @param {string | Node} words
 */
export function advise(words, style = "") {
  byId("advice").replaceChildren(words);
  byId("advice").className = style;
  byId("foresight").textContent = "";
  board.mark("hinted", []);
}

/**
 * Points a hand at a cell or at one of the buttons on offer, or with neither takes it away.
 * @param {number | Button} [target]
 */
export function pointAt(target) {
  const value = typeof target === "object" && JSON.stringify(target.value);
  const button = [...byId("choices").querySelectorAll("button")].find(({ dataset }) => dataset.value === value);
  pointed?.classList.remove("pointed");
  pointed = button ?? (typeof target === "number" ? board.groups[target] : null);
  pointed?.classList.add("pointed");
  pointed?.scrollIntoView({ block: "nearest", inline: "nearest" }); // a long board scrolls, and so does a row of many kinds
  placeHand();
}

function placeHand() {
  const box = (pointed?.querySelector(".hollow") ?? pointed)?.getBoundingClientRect();
  byId("pointer").hidden = !box;
  if (box) byId("pointer").style.translate = `${box.left + box.width * 0.55}px ${box.top + box.height * 0.62}px`;
}

function remind() {
  if (offered?.cells.size || offered?.buttons.length) byId("prompt").animate({ opacity: [0.2, 1] }, 400);
}

/** @param {Button} button */
function press({ value, whyNot }) {
  lastTap.cell = undefined;
  if (whyNot) advise(whyNot, "problem");
  else offered?.answer(value);
}

/** @param {number} cell */
function tap(cell) {
  lastTap.cell = cell;
  if (offered?.cells.has(cell)) offered.answer(offered.cells.get(cell));
  else (offered?.onOther ?? remind)(cell);
}

/** @param {Button} wanted */
function buttonFor(wanted) {
  const { label, value, kind = -1, sign, isQuiet, place = "", whyNot } = wanted;
  const piece = data.board.kinds[kind];
  const button = html("button", `${isQuiet ? "quiet" : ""} ${piece ? "piece" : ""} ${place}`.trim());
  if (piece) button.append(icon(piece));
  if (sign) svg(svg(button, "svg", { class: "sign", viewBox: "0 0 24 24", "aria-hidden": true }), "path", { d: SIGNS[sign] });
  if (!sign || place) button.append(html("span", "", label));
  if (sign) button.ariaLabel = button.title = label;
  if (piece) button.ariaLabel = button.title = label === piece.name ? label : t("{piece}, {number} left", { piece: piece.name, number: label });
  button.dataset.value = JSON.stringify(value);
  if (whyNot) button.ariaDisabled = "true";
  button.onclick = () => press(wanted);
  return button;
}

/**
 * The keyboard stays on the same button if that is still offered, and else goes to the first thing that is.
 * @param {string} [value]
 */
function refocus(value) {
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#board .offered, #choices button")]);
  if (controls.some((control) => control === document.activeElement)) return;
  const same = controls.find((control) => value && control.dataset.value === value);
  (same ?? controls[0] ?? byId("turn")).focus({ preventScroll: true });
}

/** @param {Event} event */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);
/** @param {Event} event */
const cellOf = (event) => Number(targetOf(event).closest(".cell")?.getAttribute("data-cell") ?? NaN);

/** @type {MouseEvent | null} */
export let lastClick = null;
/** @type {MouseEvent | undefined} */
let lastHeeded;
/**
 * The second half of a double tap must not work a rematch that has just come under it.
 * @param {MouseEvent} click
 */
function guardAgainstDoubleTaps(click) {
  const [last, button] = [lastHeeded, targetOf(click).closest(".ending button")];
  if (!click.detail) return; // it is the keyboard's
  lastClick = lastHeeded = click;
  if (!last || !button || click.timeStamp - last.timeStamp > DOUBLE_TAP_MILLISECONDS) return;
  const isNear = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < 24;
  if (!isNear || targetOf(last).closest("[data-value='\"toggle\"']")) return;
  click.stopPropagation();
  lastHeeded = last; // or someone who keeps tapping would never get through
}

let digits = "";
let digitTimer = 0;
/**
 * Where a second digit could follow, the first waits a moment for it.
 * @param {string} digit
 */
function typeDigit(digit) {
  clearTimeout(digitTimer);
  digits += digit;
  /** @type {[string, string][]} */
  const pits = Object.entries(data.pitNames[referee.mover]);
  const finish = () => {
    const pit = pits.find(([, name]) => name === digits);
    digits = "";
    if (pit) tap(Number(pit[0]));
  };
  if (pits.some(([, name]) => name !== digits && name.startsWith(digits))) digitTimer = setTimeout(finish, SECOND_DIGIT_MILLISECONDS);
  else finish();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [key, target] = [event.key.toUpperCase(), targetOf(event)];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  isUsingKeys = true;
  lastTap.isTouch = false;
  if (target.matches("textarea, input:not([type=checkbox])") || document.querySelector("dialog[open]")) return;
  // A menu that was used last must not take the keys that make a move. Up and down still work it.
  if (target.matches("select") && /^(\S|ARROWLEFT|ARROWRIGHT)$/u.test(key)) event.preventDefault();
  if (/^\d$/.test(key)) return typeDigit(key);
  const isOnACell = ["ENTER", " "].includes(key) && cellOf(event) >= 0;
  const button = offered?.buttons.find((each) => (each.key ?? data.board.kinds[each.kind ?? -1]?.symbol) === key);
  if (button) press(button);
  else if (isOnACell) tap(cellOf(event));
  if (button || isOnACell) event.preventDefault();
}

/** @param {Event} event */
function hover(event) {
  const written = targetOf(event).closest("button")?.dataset.value;
  const button = offered?.buttons.find(({ value, whyNot }) => !whyNot && JSON.stringify(value) === written);
  offered?.onHover?.(event.type.endsWith("out") ? undefined : button ? button.value : offered.cells.get(cellOf(event)));
}

function listen() {
  addEventListener("click", guardAgainstDoubleTaps, { capture: true });
  addEventListener("keydown", onKey);
  addEventListener("scroll", placeHand, { capture: true });
  addEventListener("pointerdown", ({ pointerType }) => {
    isUsingKeys = false;
    lastTap.isTouch = pointerType !== "mouse";
  });
  new ResizeObserver(() => requestAnimationFrame(placeHand)).observe(byId("board-frame"));
  for (const part of [byId("board-frame"), byId("choices")]) {
    part.onpointerover = part.onpointerout = (event) => event.pointerType === "mouse" && hover(event);
    for (const type of ["focusin", "focusout"]) part.addEventListener(type, (event) => isUsingKeys && hover(event));
  }
  byId("board-frame").onclick = (click) => {
    const cell = cellOf(click);
    const kind = cell === offered?.bag ? board.kindNear(cell, click.clientX, click.clientY) : -1;
    const button = offered?.buttons.find((each) => each.kind === kind);
    if (button) press(button);
    else if (cell >= 0) tap(cell);
  };
}
