// A game as the text of a .bcr file. How each thing is spelt comes from Python, in notation_data.py.

import { PLAYERS, data } from "./elements.js";
import { filled } from "./messages.js";
import { sceneOf } from "./words.js";

/** @import { Kind } from "./board.js" */
/** @import { Move, Referee } from "./referee.js" */
/** @import { Game } from "./storage.js" */
/**
 * @typedef {object} Ply
 * @property {Move} move
 * @property {number} turn
 * @property {number} [captured]
 * @property {number} [afterAPass]
 * @property {number | false} [newRound] The number of the round that it begins.
 * @property {boolean} [isChosen] It is false for a lot.
 */

/** @type {() => string[]} */
const symbols = () => data.board.kinds.map((/** @type {Kind} */ { symbol }) => symbol);

/** @type {(forms: string[], turn: number) => string} */
const numbered = (forms, turn) => filled(forms[turn & 1], { n: Math.floor(turn / 2) + 1 });
export const numberText = (/** @type {number} */ turn) => numbered(data.spelling.numbers, turn);

/**
 * Returns what goes before a move, given the turn of any move that stands just before it.
 * Here and below, a text has `data.spelling.gap` for each space at which a line may be broken.
 * @type {(turn: number, before?: number) => string}
 */
export const leadText = (turn, before = NaN) => numbered(data.spelling.leads[turn - before] ?? data.spelling.leads.at(-1), turn);

/** @type {(text: string) => string} */
export function commentText(text) {
  const { gap, comment, brace, commentWithABrace } = data.spelling;
  return gap + filled(new RegExp(brace, "u").test(text) ? commentWithABrace : comment, { text });
}

/** @type {(bot?: string) => string} */
export const playerText = (bot) => (bot ? `${bot} bot` : "a person");

/** @type {(ply: Ply) => string} */
export function plyText({ move, turn, captured }) {
  const { end, layout, choices, noPit, sowings, swap, answer, answerNames, capture } = data.spelling;
  if (move.isEnd) return end;
  if (move.layout) return layout.before + move.layout.join(layout.between);
  if (move.pit !== undefined) return choices[turn % 2][move.pit] ?? noPit;
  const sowing = sowings[move.source ?? -1];
  if (!sowing) return swap;
  const order = (move.order ?? []).map((kind) => data.board.kinds[kind].symbol).join("");
  let text = order ? filled(sowing.ordered, { order }) : sowing.plain;
  for (const code of move.answers ?? []) text = filled(answer, { move: text, answer: answerNames[code] });
  return captured ? filled(capture, { move: text, n: captured }) : text;
}

/** @param {Ply[]} plies */
function movesText(plies) {
  let [text, before] = ["", NaN];
  /** @type {(turn: number, ply: string) => void} */
  const add = (turn, ply) => void ([text, before] = [text + leadText(turn, before) + ply, turn]);
  /** @type {(words: string) => void} */
  const comment = (words) => void ([text, before] = [text + commentText(words), NaN]);
  /** @type {(string | undefined)[]} */
  const seated = [];
  for (const ply of plies) {
    const [side, { by }] = [ply.turn % 2, ply.move];
    if (ply.afterAPass) add(ply.turn - 1, data.spelling.pass);
    if (ply.isChosen && by !== (seated[side] ?? by)) comment(`${PLAYERS[side]} changes to ${playerText(by)}`);
    if (ply.isChosen) seated[side] = by;
    add(ply.turn, plyText(ply));
    if (ply.newRound) comment(`Round ${ply.newRound}`);
  }
  return text;
}

/**
 * Names all who have moved for each side, or else the one who is to. A side that only people played gets "".
 * @type {(players: string[], plies: Ply[], isOver: boolean) => string[]}
 */
export function whoPlayed(players, plies, isOver) {
  return players.map((seated, side) => {
    const moves = plies.filter(({ turn, isChosen }) => isChosen && turn % 2 === side);
    const all = moves.length || isOver ? [...new Set(moves.map(({ move }) => move.by))] : [seated];
    return all.some(Boolean) ? all.map(playerText).join(" and ") : "";
  });
}

/** @type {(tags: Record<string, string>, game: Game, names: string[]) => Record<string, string>} */
export function withTagsOfGame(tags, { dealt, date }, names) {
  /** @type {Record<string, string>} */
  const all = { ...tags, Date: date };
  const parts = (dealt ?? []).map((number) => (data.board.spots.stack ? symbols()[number] : String(number)));
  const part = data.board.spots.stack ? new RegExp(symbols().join("|"), "g") : /\d+/g;
  if (dealt) all.Position = all.Position.replace(part, (old) => parts.shift() ?? old);
  names.forEach((name, side) => name && (all[PLAYERS[side]] = name));
  return all;
}

/**
 * Returns a record, with its moves wrapped into lines.
 * @type {(tags: Record<string, string>, moves: string) => string}
 */
export function laidOut(tags, moves) {
  const { tag, gap, line } = data.spelling;
  const head = Object.entries(tags).map(([name, value]) => filled(tag, { name, value: value.replace(/["\\]/g, "\\$&") }));
  const words = `\n${moves}`.replaceAll(`\n${gap}`, "\n").trim();
  const lines = Array.from(`${words}\n`.matchAll(new RegExp(line, "gu")), ([, text]) => text.replaceAll(gap, " "));
  return [...head, "", ...lines, ""].join("\n");
}

/** @type {(game: Game, plies: Ply[], referee: Referee) => string} */
export function recordText(game, plies, referee) {
  const { results, repetition, gap } = data.spelling;
  const tags = withTagsOfGame(data.tags, game, whoPlayed(game.players, plies, referee.isOver));
  tags.Result = results[referee.board.get("result")];
  if (referee.isOver) tags.Score = sceneOf(referee).score.join(":");
  const isEndedByClaim = referee.isOver && plies.at(-1)?.move.isEnd;
  if (isEndedByClaim) tags.Termination = repetition; // which stands for the last move
  return laidOut(tags, movesText(isEndedByClaim ? plies.slice(0, -1) : plies) + gap + tags.Result);
}
