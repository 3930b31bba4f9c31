// Reads the text of records. Every pattern and name comes from Python, in notation_data.py.

import { data } from "./elements.js";
import { t } from "./messages.js";
import { partsOf, whole } from "./written_moves.js";

/** @import { Evaluation } from "./viewer.js" */
/** @typedef { {comments: string[], moves: Written[], closing: string[]} } Line */
/**
 * A move as it is written, or else a `flaw` that stands in its place.
 * @typedef { {text: string, row: number, turn?: number, flaw?: string, comments: string[], sideLines: Line[]} } Written
 */
/** @typedef { {tags: Record<string, string>, line: Line, result?: string, source: string} } GameRecord */

const { notation } = data;
/** @type {(name: string, flags?: string) => RegExp} */
export const pattern = (name, flags = "") => new RegExp(notation.patterns[name], `u${flags}`);
const [SUFFIX, EVALUATION] = ["suffix", "evaluation"].map((name) => whole(notation.patterns[name]));
const PART = new RegExp(`${notation.patterns.tag}|${notation.patterns.comment}|${notation.patterns.looseResult}|[^\\s,{;[]+|[{[].*`, "gmu");
const FIRST_NUMBER = new RegExp(`^${notation.patterns.firstNumber}`, "u");
const [LEXEME, ODD, DASH] = ["lexeme", "odd", "dash"].map((name) => pattern(name, "g"));

/** Returns text with full-width and invisible characters in their usual form. */
const plain = (/** @type {string} */ text) => text.replace(ODD, (odd) => (odd.normalize("NFKC") === odd ? " " : odd.normalize("NFKC")));
export const hyphened = (/** @type {string} */ text) => plain(text).replace(DASH, "-");
export const plainResult = (/** @type {string} */ text) => hyphened(text).replaceAll("½", "1/2").replace(/\s/g, "");
/** Returns a user's text without the characters that could disguise it. */
export const visible = (/** @type {string} */ text) => text.replace(/[^\P{C}\n\t\u200c\u200d]/gu, "\ufffd");

/**
 * Returns the evaluation that a comment holds, if it holds one.
 * @type {(comment: string) => Evaluation | undefined}
 */
export function evaluationIn(comment) {
  const [, amount, percent, proven] = EVALUATION.exec(comment.trim().replace(/\s+/g, " ")) ?? [];
  if (!amount) return undefined;
  const value = Number(amount);
  const sentence = notation.evaluations[[Math.sign(value), Number(Boolean(percent)), Number(Boolean(proven))].join()];
  const says = sentence.replace("{n}", Math.abs(value).toLocaleString(document.documentElement.lang));
  return { value, in_percent: Boolean(percent), proven: Boolean(proven), says };
}

/** @returns {Line} */
export const emptyLine = () => ({ comments: [], moves: [], closing: [] });

/** One game, as its words come. */
class Reading {
  /** @type {GameRecord} */
  record = { tags: Object.create(null), line: emptyLine(), source: "" };
  lines = [this.record.line];
  comments = this.record.line.comments;
  /** @type {number | undefined} What the last number said, until a move follows it. */
  turn;
  row = 1;

  get moves() {
    return this.lines[this.lines.length - 1].moves;
  }

  get isBegun() {
    return Boolean(this.record.line.moves.length || this.record.result);
  }

  /** Whether all that it has is a line of words above the first tag. */
  get isATitle() {
    const { tags, line } = this.record;
    return !Object.keys(tags).length && line.moves.every(({ row, flaw }) => row === line.moves[0].row && !flaw) && line.moves.some(({ text }) => !partsOf(text));
  }

  /**
   * Says whether a tag tells how this game ended, typed straight under its moves.
   * @type {(name: string, row: number) => boolean}
   */
  endsWith(name, row) {
    return row <= this.row + 1 && notation.endingTags.includes(name);
  }

  /** @type {(text: string, flaw?: string) => void} */
  add(text, flaw) {
    this.moves.push({ text, flaw, row: this.row, turn: this.turn, comments: (this.comments = []), sideLines: [] });
    this.turn = undefined;
  }

  needNoMove() {
    if (this.turn !== undefined) this.add("?", t("No move follows the move number."));
  }

  /** @param {string} text */
  bracket(text) {
    this.needNoMove();
    const last = this.moves.at(-1);
    if (text === ")" && this.lines.length > 1) {
      if (!last) this.add(text, t("This side line has no moves."));
      this.comments = /** @type {Line} */ (this.lines.pop()).closing;
    } else if (text === "(" && last && this.lines.length <= notation.mostDepth) {
      const line = emptyLine();
      last.sideLines.push(line);
      this.lines.push(line);
      this.comments = line.comments;
    } else this.add(text, t("A bracket cannot stand here. A side line follows the move that it replaces."));
  }

  /** @param {string} text */
  word(text) {
    if (this.record.result && text[0] !== "$") this.add(text, t("This follows the closing result of the game."));
    else if (partsOf(text)) this.add(text);
    else for (const lexeme of text.matchAll(LEXEME)) this.take(lexeme);
  }

  /** @param {RegExpExecArray} lexeme */
  take({ 0: text, groups: { number, dots, closing, loose } = {} }) {
    const last = this.moves.at(-1);
    const suffix = notation.glyphs[text] ?? text;
    if (dots === ")" && this.lines.length > 1) {
      this.add(number);
      this.bracket(")");
    } else if (dots) {
      this.needNoMove();
      this.turn = 2 * Number(number) - 2 + Number(!".)".includes(dots));
    } else if ("()".includes(text)) this.bracket(text);
    else if (closing && notation.closings.includes(plainResult(text))) this.close(plainResult(text));
    else if (!loose && !SUFFIX.test(text)) this.add(text);
    else if (this.turn !== undefined && ".…".includes(text[0])) this.turn |= 1;
    else if (this.turn === undefined && last && !last.comments.length && partsOf(last.text + suffix)) last.text += suffix;
    else if (text[0] === "$") this.comments.push(text);
    else this.add(text);
  }

  /** @param {string} [result] */
  close(result) {
    this.needNoMove();
    if (this.lines.length > 1) this.add("(", t("A side line is not closed: a ) is missing."));
    this.lines.length = 1;
    this.record.result ??= result;
    this.comments = this.record.line.closing;
  }
}

/**
 * Returns the games in a text. What cannot be read is left as a move, so that its fault is told in its place.
 * @type {(text: string) => GameRecord[]}
 */
export function readRecords(text) {
  text = text.replace(/\r\n?/g, "\n").replace(/^\ufeff/, "");
  /** @type {GameRecord[]} */
  const records = [];
  let [game, start, row, counted] = [new Reading(), 0, 1, 0];
  /** @param {number} end */
  const finish = (end) => {
    game.close();
    records.push({ ...game.record, source: text.slice(start, end) });
    [game, start] = [new Reading(), end];
  };
  for (const { 0: part, 1: tag, 2: value, 3: otherValue, index, groups: { braced, rest } = {} } of text.matchAll(PART)) {
    for (; counted < index; counted++) row += Number(text[counted] === "\n");
    if (tag && !part.includes("\n")) {
      const name = Object.hasOwn(notation.tagNames, tag.toLowerCase()) ? notation.tagNames[tag.toLowerCase()] : tag;
      if (game.isATitle) game = new Reading();
      else if ((game.isBegun && !game.endsWith(name, row)) || name in game.record.tags) finish(index);
      game.row = row;
      game.record.tags[name] = (value ?? otherValue).replace(/\\(["\\])/g, "$1");
    } else if ((braced ?? rest) !== undefined) game.comments.push((braced ?? rest).trim());
    else {
      const words = plain(part).split(/[\s,]/).filter(Boolean);
      if (game.record.result && (part[0] === "[" || FIRST_NUMBER.test(words[0] ?? ""))) finish(index);
      game.row = row;
      if (part[0] === "{") game.add(part, t("This comment is not closed."));
      else if (part[0] === "[") game.add(part, t("This tag cannot be read."));
      else if (notation.closings.includes(plainResult(part))) game.word(plainResult(part));
      else for (const word of words) game.word(word);
    }
  }
  if (game.isBegun || Object.keys(game.record.tags).length) finish(text.length);
  return records;
}
