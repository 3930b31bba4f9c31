// A game's moves as a table, with a column for each player. Comments and side lines have rows of their own.

import { byId, html, sideName } from "./elements.js";
import { t } from "./messages.js";

/** @import { Game } from "./viewer.js" */

// `annotate` begins its comment on the better move with what it thinks of the move that was played.
const VERDICT = /(?:Mistake|Blunder) \((?:proven|estimated)\)\. /;

/**
 * Returns a step's comments, and any verdict on it. A verdict is shown at the move that it is about.
 * @type {(game: Game, key: string) => {mark: string, comments: string[]}}
 */
export function commentsOn({ steps }, key) {
  const { comments, sideLines, insteadOf } = steps[key];
  const verdicts = sideLines.flatMap((first) => steps[first].comments.flatMap((text) => text.match(VERDICT) ?? []));
  const beginsALine = insteadOf && steps[insteadOf].sideLines.includes(key);
  /** @type {Record<string, string>} */
  const marks = {
    "Mistake (proven). ": t("Mistake (proven)."),
    "Mistake (estimated). ": t("Mistake (estimated)."),
    "Blunder (proven). ": t("Blunder (proven)."),
    "Blunder (estimated). ": t("Blunder (estimated)."),
  };
  return { mark: marks[verdicts[0]] ?? "", comments: comments.map((text) => (beginsALine ? text.replace(VERDICT, "") : text)) };
}

/** @type {(game: Game, key: string, number?: string) => HTMLElement} */
function link(game, key, number = "") {
  const { text, fault, remark = "" } = game.steps[key];
  const element = html("a", remark.startsWith("?") ? "poor" : "", fault ? `✗ ${text}` : number + text);
  element.dataset.key = key;
  return Object.assign(element, { id: `g${game.number}-${key}-link`, href: `#g${game.number}-${key}` });
}

/** @type {(style: string, texts?: (string | undefined)[]) => (Node | string)[]} */
const spans = (style, texts = []) => texts.flatMap((text) => (text ? [html("span", style, text), " "] : []));

/**
 * Returns all that follows a move.
 * @type {(game: Game, key: string) => (Node | string)[]}
 */
function notesOn(game, key) {
  const { fault, sideLines, closing } = game.steps[key];
  const { mark, comments } = commentsOn(game, key);
  const lines = sideLines.map((first) => sideLine(game, first));
  return [...spans("problem", [fault]), ...spans("mark", [mark]), ...spans("comment", comments), ...lines, ...spans("comment", closing)];
}

/** @type {(game: Game, first: string) => HTMLElement} */
function sideLine(game, first) {
  const element = html("div", "side-line", ...spans("comment", game.steps[first].opening));
  for (let key = /** @type {string | undefined} */ (first); key; key = game.steps[key].next) {
    element.append(link(game, key, `${game.steps[key].number} `), " ", ...notesOn(game, key));
  }
  return element;
}

/** @type {(game: Game, players: number) => HTMLElement} */
export function moveTable(game, players) {
  const sides = [0, 1].slice(0, players);
  const body = html("tbody", "");
  /** @type {HTMLElement[]} */
  let cells = [];
  let pair = NaN; // of turns, which the last row is for
  /** @param {(Node | string)[]} notes */
  const addNotes = (notes) => {
    if (!notes.length) return;
    body.append(html("tr", "notes", Object.assign(html("td", "", ...notes), { colSpan: players + 1 })));
    pair = NaN;
  };
  addNotes(notesOn(game, "m0"));
  for (let key = game.steps.m0.next; key; key = game.steps[key].next) {
    const { turn } = game.steps[key];
    if (Math.floor(turn / 2) !== pair) {
      pair = Math.floor(turn / 2);
      cells = sides.map(() => html("td", ""));
      body.append(html("tr", "", Object.assign(html("th", "", String(pair + 1)), { scope: "row" }), ...cells));
    }
    cells[turn % players].append(link(game, key), " ");
    addNotes(notesOn(game, key));
  }
  const headings = [t("Move"), ...sides.map(sideName)].map((text) => Object.assign(html("th", "", text), { scope: "col" }));
  return html("table", "", html("thead", "", html("tr", "", ...headings)), body);
}

/**
 * Marks a step's link, and scrolls the list, but not the page, to it.
 * @type {(game: Game, key: string) => void}
 */
export function markCurrent(game, key) {
  const [list, current] = [byId("moves"), document.getElementById(`g${game.number}-${key}-link`)];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!current) return list.scrollTo(0, 0);
  current.setAttribute("aria-current", "step");
  const below = current.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (below < 0 || below > list.clientHeight - current.offsetHeight) list.scrollTop += below - list.clientHeight / 2;
}
