// Steps through a game, and keeps the board, the list of moves, the charts and the controls in line.
// It is the viewer of `replay --html`, of a site's games and of the analysis board.

import { Sowing, reducedMotion, speed, wait } from "./animation.js";
import { chartFraction, drawEvaluations, drawScores } from "./chart.js";
import { PLAYERS, byId, html, sideName } from "./elements.js";
import { t } from "./messages.js";
import { commentsOn, markCurrent, moveTable } from "./move_table.js";

/** @import { Board, MoveEvent, Scene } from "./board.js" */
/** @typedef { {value: number, in_percent: boolean, proven: boolean, says: string} } Evaluation */
/**
 * A move with the position after it. Its key is like "m12" in the main line, and like "s3" in a side line.
 * @typedef {Scene & Told & Links} Step
 * @typedef {object} Told
 * @property {number} turn
 * @property {string} text The move as its reader knows it.
 * @property {string} [number] Such as "12." or "12...".
 * @property {string} label The move with its number, in the terms of the board's labels.
 * @property {string} [written] Its text, if that is in another notation.
 * @property {string} [remark]
 * @property {MoveEvent[]} events
 * @property {string[]} says
 * @property {string[]} comments
 * @property {string[]} [opening] The comments ahead of the side line that it begins.
 * @property {string[]} [closing] Those after the line that it ends.
 * @property {Evaluation} [evaluation]
 * @property {string} [fault] Why it cannot be played.
 * @typedef {object} Links
 * @property {string} [parent]
 * @property {string} [next]
 * @property {string} [insteadOf] The step that its side line replaces.
 * @property {string[]} sideLines The first step of each.
 */
/** @typedef { {number: number, steps: Record<string, Step>, last: string, ending: string, wrongTags: string[]} } Game */

/** @type {Game} */
export let game;
/** @type {Board} */
export let board;
export let key = "m0";
/** @type {Sowing | null} The step's move, until it has been shown to its end. */
export let sowing = null;
/** A page sets these, to hear when a step is left or chosen, and when the viewer comes to rest. */
export const listeners = { onLeave() {}, onSelect() {}, onRest() {} };
/** @type {string[]} The keys from the start, through the step shown, to the end of its line. */
let line = [];
let playing = false;
let visit = 0; // goes up with every command, which tells what is waiting to give up

/**
 * Shows a game, or shows it anew once its steps have changed. A step is still to be chosen.
 * @type {(game: Game, board: Board) => void}
 */
export function showGame(...shown) {
  [game, board] = shown;
  const steps = Object.values(game.steps);
  const { width, height } = board.drawings[0].plan;
  byId("viewer").hidden = false;
  byId("board-frame").style.aspectRatio = `${width} / ${height}`;
  byId("chart-frame").hidden = steps.every((step) => !step.score.some(Boolean));
  byId("evaluation-frame").hidden = !steps.some((step) => step.evaluation);
  byId("lap").hidden = steps.every(({ events }) => board.laps(events) < 2);
  byId("moves").replaceChildren(moveTable(game, board.plan.players));
}

/**
 * Each argument after the step is a class, and the paragraphs that have it.
 * @type {(step: Step, ...groups: (string | false | undefined)[][]) => void}
 */
function say(step, ...groups) {
  const written = step.written && t("written {move}", { move: step.written });
  const heading = [step.label, written, !sowing && step.round].filter(Boolean).join(" · ");
  byId("narration").replaceChildren(
    html("p", "heading", heading),
    ...groups.flatMap(([style, ...texts]) => texts.flatMap((text) => (text ? html("p", style || "", text) : []))),
  );
}

/** @param {string} target */
function select(target) {
  key = target;
  line = [];
  for (let each = game.steps[key].parent; each; each = game.steps[each].parent) line.push(each);
  const index = line.reverse().length;
  for (let each = /** @type {string | undefined} */ (key); each; each = game.steps[each].next) line.push(each);

  Object.assign(byId("slider"), { max: line.length - 1, value: index });
  for (const id of ["first", "previous"]) byId(id).ariaDisabled = String(index === 0);
  for (const id of ["next", "last"]) byId(id).ariaDisabled = "false"; // they skip the sowing
  markCurrent(game, key);
  const { insteadOf } = game.steps[key];
  byId("detour").hidden = !insteadOf;
  if (insteadOf) {
    const { number, text, label, fault } = game.steps[insteadOf];
    byId("instead").textContent = t("A side line, instead of {move}", { move: fault ? label : `${number} ${text}` });
    byId("back").textContent = game.steps[insteadOf].insteadOf ? t("Back") : t("Back to the game");
  }
  listeners.onSelect();
}

function settle() {
  sowing = null;
  const step = game.steps[key];
  const isLast = key === game.last;
  for (const id of ["next", "last"]) byId(id).ariaDisabled = String(!step.next);
  board.show(step);
  board.markMove(step.events);
  const { mark, comments } = commentsOn(game, key);
  say(
    step,
    ["", ...step.says],
    ["mark", mark],
    ["comment", ...comments],
    ["result", isLast && game.ending],
    ["problem", step.fault, ...(isLast ? game.wrongTags : [])],
  );
  drawCharts();
  document.body.dataset.shown = `g${game.number}-${key}`;
  if (!playing) listeners.onRest();
}

function drawCharts() {
  if (byId("viewer").hidden) return;
  const [step, steps] = [game.steps[key], line.map((each) => game.steps[each])];
  drawScores(byId("chart"), steps, line.indexOf(key), board.plan.players);
  drawEvaluations(byId("evaluation"), steps, line.indexOf(key), board.plan.players);
  byId("evaluation-says").textContent = step.evaluation?.says ?? "";
  PLAYERS.forEach((name, player) => {
    const text = player < board.plan.players ? `${sideName(player)} ${step.score[player]}` : "";
    byId(`${name.toLowerCase()}-score`).textContent = text;
  });
}

/** Everything stops where it is. */
export function halt() {
  visit++;
  sowing?.stop();
  playing = false;
  byId("play").ariaPressed = "false";
  byId("notice").hidden = true;
  listeners.onLeave();
}

export function jump(target = key) {
  halt();
  select(target);
  settle();
}

/** @param {string} target */
function beginMove(target) {
  select(target);
  const step = game.steps[key];
  const before = game.steps[step.parent ?? key];
  say(step, ["", step.says[0]]);
  return new Sowing(board, before, step.events, (sentence) => say(step, ["", step.says[0], sentence]));
}

/** Goes on with the move in hand, or else with the next. Returns whether it was left to finish. */
async function sowOn({ oneLap = false } = {}) {
  const { next } = game.steps[key];
  if (!sowing && next) sowing = beginMove(next);
  const [move, thisVisit] = [sowing, visit];
  if (!move) return false;
  const hasArrived = (await move.runTo(oneLap ? move.endOfLap : undefined)) && visit === thisVisit;
  if (hasArrived && move.isOver) settle();
  return hasArrived;
}

/**
 * Plays out a step's move, from the event `shown` on.
 * @type {(target: string, shown?: number) => void}
 */
export function sowTo(target, shown = 0) {
  halt();
  sowing = beginMove(target);
  sowing.skipTo(Math.min(shown, sowing.events.length));
  sowOn();
}

async function playOrPause() {
  const wasMoving = playing || sowing?.isMoving;
  if (wasMoving) return sowing ? halt() : jump();
  if (!sowing && !game.steps[key].next) jump("m0");
  halt();
  playing = true;
  byId("play").ariaPressed = "true";
  const thisVisit = visit;
  while (visit === thisVisit && (await sowOn())) {
    await wait((reducedMotion.matches ? 1500 : 800) / speed());
  }
  if (visit === thisVisit) jump();
}

function nextMove() {
  const isPaused = sowing && !sowing.isMoving;
  const { next } = game.steps[key];
  if (isPaused || !next) jump();
  else sowTo(next);
}

function nextLap() {
  if (!sowing && !game.steps[key].next) return;
  halt();
  sowOn({ oneLap: true });
}

/** @param {string} textContent */
export function notify(textContent) {
  Object.assign(byId("notice"), { textContent, hidden: false });
}

/**
 * Goes to the step that a link names, or to the start with a notice.
 * @param {string} [step]
 */
export function followLink(step = "m0") {
  const isThere = Object.hasOwn(game.steps, step);
  jump(isThere ? step : "m0");
  if (isThere) return;
  if (step[0] === "m") notify(t("The link is to move {number}, which this game does not have.", { number: step.slice(1) }));
  else notify(t("The link is to a side line, which this game does not have."));
}

/** @type {Record<string, () => unknown>} By the id of their button. */
const ACTIONS = {
  first: () => jump("m0"),
  previous: () => jump(game.steps[key].parent),
  play: playOrPause,
  lap: nextLap,
  next: nextMove,
  last: () => jump(line.at(-1)),
  back: () => jump(game.steps[key].insteadOf),
};
/** @type {Record<string, string | undefined>} */
const KEYS = { Home: "first", ArrowLeft: "previous", " ": "play", l: "lap", L: "lap", ArrowRight: "next", End: "last", Escape: "back" };

let isTabbing = false;
/**
 * A control answers to the space bar only if the keyboard led to it. The pointer takes no keys away.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const [action, target] = [KEYS[event.key], /** @type {HTMLElement} */ (event.target)];
  isTabbing ||= event.key === "Tab";
  const isItsOwn = isTabbing && event.key === " " && target.matches("button, summary, select, input");
  const isTyping = target.matches("textarea, [type=text]") || document.querySelector("dialog[open]");
  const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  if (!action || byId("viewer").hidden || byId("controls").inert || isTaken || isItsOwn || isTyping) return;
  event.preventDefault();
  if (!isTabbing) target.blur();
  ACTIONS[action]();
}

/** Makes the controls work. Whatever else answers to keys must be listening already. */
export function beginViewer() {
  for (const [id, action] of Object.entries(ACTIONS)) byId(id).onclick = action;
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  slider.oninput = () => jump(line[slider.valueAsNumber]);
  for (const chart of ["chart", "evaluation"].map(byId)) {
    chart.onclick = (click) => jump(line[Math.round(chartFraction(chart, click) * (line.length - 1))]);
  }
  // Following the link would leave an entry in the browser's history for each move.
  byId("moves").onclick = (click) => {
    const target = /** @type {HTMLElement} */ (click.target).closest("a")?.dataset.key;
    if (!target) return;
    click.preventDefault();
    jump(target);
  };
  addEventListener("resize", drawCharts);
  addEventListener("pointerdown", () => (isTabbing = false));
  addEventListener("keydown", onKey);
}
