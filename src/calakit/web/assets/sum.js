// One player's score, added up in pictures.

import { icon } from "./board.js";
import { PLAYERS, html } from "./elements.js";
import { t, tn } from "./messages.js";

/** @import { Kind } from "./board.js" */
/** @typedef { {piece?: Kind, label?: string, count: number, worth: number} } Row A kind of piece, or else a bonus. */
/** @typedef { {name: string, player: number, total: number, isWinner?: boolean, rows: Row[]} } Sum */

const MOST_DRAWN = 60; // of one kind; more are left to an ellipsis
const GROUP = 5;

/** @param {number} number */
const withMinus = (number) => String(number).replace("-", "−");
/** @param {number} number */
const signed = (number) => (number > 0 ? `+${number}` : withMinus(number));

/**
 * Draws the pieces in fives, as a child counts them.
 * @type {(piece: Kind, count: number) => HTMLElement}
 */
function heap(piece, count) {
  const drawn = Math.min(count, MOST_DRAWN);
  /** @type {(unused: unknown, nth: number) => HTMLElement} */
  const group = (_, nth) => html("span", "five", ...Array.from({ length: Math.min(GROUP, drawn - nth * GROUP) }, () => icon(piece)));
  const pictures = html("span", "heap", ...Array.from({ length: Math.ceil(drawn / GROUP) }, group), count > drawn ? "…" : "");
  pictures.setAttribute("role", "img");
  pictures.setAttribute("aria-label", count === 1 ? piece.name : piece.plural);
  return pictures;
}

/** @param {Row} row */
function line({ piece, label = "", count, worth }) {
  const points = count * worth;
  return html(
    "li",
    points < 0 ? "costs" : "",
    piece ? heap(piece, count) : html("span", "bonus", label),
    html("span", "times", worth === 1 ? "" : `${count} × ${withMinus(worth)}`),
    html("b", "", signed(points)),
  );
}

/** @param {Sum} sum */
export function sumInPictures({ name, player, total, isWinner = false, rows }) {
  const lines = rows.filter(({ count }) => count).map(line);
  const cup = html("span", "cup");
  cup.setAttribute("role", "img");
  cup.setAttribute("aria-label", t("the winner"));
  const points = tn("{n} point", "{n} points", total).replace("-", "−");
  return html(
    "div",
    `sum of-${PLAYERS[player].toLowerCase()}${isWinner ? " winner" : ""}`,
    html("p", "who", ...(isWinner ? [cup] : []), name),
    html("ul", "", ...lines),
    html("p", "total", `= ${points}`),
  );
}
