// A game with its side lines, which the referee has played, and which can grow.

import { data, sideName } from "./elements.js";
import { t, tn } from "./messages.js";
import { evaluationIn, plainResult, visible } from "./notation.js";
import { commentText, laidOut, leadText, numberText, plyText } from "./record.js";
import { outcomeOf, playAndTell, resultInWords, sceneOf, storyOf } from "./words.js";
import { Fault, legalMove, partsOf } from "./written_moves.js";

/** @import { GameRecord, Line, Written } from "./notation.js" */
/** @import { Move, Referee, Values } from "./referee.js" */
/** @import { Step } from "./viewer.js" */
/**
 * `ply` is the move as it is saved, without its remark. `notes` are its comments with its evaluations.
 * A step with a fault has the rest of its line in `unplayed`.
 * @typedef {Step & {move?: Move, ply: string, notes: string[], passes: number, depth: number, isTried?: boolean, isInATag?: boolean, unplayed?: string, verdict?: string}} StudyStep
 */

const { notation, spelling } = data;
const LONGEST_SHOWN = 24;
const [UNFINISHED] = spelling.results;

export class Study {
  number = 1;
  /** @type {Record<string, StudyStep>} */
  steps = {};
  last = "m0";
  ending = "";
  /** @type {string[]} */
  wrongTags = [];
  /** Whether the record's main line was played to its end. */
  isWhole = false;
  isCutShort = false;
  /** Whether a move has been added or deleted. */
  isChanged = false;
  #sideSteps = 0;
  #work = 0;
  /** @type {string | null} The step at which the referee stands. */
  #at = null;
  #ownNotation;

  /**
   * @param {Referee} referee
   * @param {GameRecord} record
   * @param {Values} start
   * @param {string[]} [ownNotation] Each move as its players wrote it, or "", in the record's order.
   */
  constructor(referee, record, start, ownNotation = []) {
    this.referee = referee;
    this.record = record;
    this.start = start;
    this.#ownNotation = new Map(ownNotation.length ? inOrder(record.line).map((written, nth) => [written, ownNotation[nth]]) : []);
    referee.start = start;
    referee.restart();
    this.steps.m0 = { ...this.#step("", -1), label: t("Start"), passes: referee.board.get("passed"), depth: 0 };
    this.#comment("m0", record.line.comments);
    this.last = this.#addLine(record.line, "m0");
    this.result = plainResult(record.tags.Result ?? record.result ?? UNFINISHED);
    this.isWhole = this.steps[this.last].depth === record.line.moves.length && !this.steps[this.last].fault;
    if (this.isWhole) this.#checkTheEnd();
  }

  /** @param {string} key */
  pathTo(key) {
    const path = [];
    for (let each = /** @type {string | undefined} */ (key); each; each = this.steps[each].parent) path.push(this.steps[each]);
    return path.reverse().slice(1);
  }

  /** @param {string} key */
  movesTo(key) {
    return this.pathTo(key).flatMap(({ move }) => move ?? []);
  }

  /**
   * Brings the referee to a step. It cannot take a move back, so it begins again.
   * @param {string} key
   */
  goTo(key) {
    if (this.#at !== key) {
      this.referee.start = this.start;
      this.referee.restart();
      for (const move of this.movesTo(key)) this.referee.play(move);
      this.#work += this.steps[key].depth;
    }
    this.#at = key;
  }

  /** Says that something else has used the referee's board. */
  forget() {
    this.#at = null;
  }

  /**
   * Returns the step that follows another by a move with this text, if there is one.
   * @type {(key: string, ply: string) => string | undefined}
   */
  after(key, ply) {
    return Object.keys(this.steps).find((each) => this.steps[each].parent === key && this.steps[each].ply === ply);
  }

  /**
   * Plays a legal move after a step, and returns the move's own step. It is new unless the move was there.
   * @type {(key: string, move: Move) => string}
   */
  play(key, move) {
    const from = this.steps[key];
    if (from.fault) key = this.remove(key);
    else if (from.next && this.steps[from.next].ply === spelling.pass) key = from.next;
    this.goTo(key);
    const step = { ...this.#played(move), isTried: true };
    const known = this.after(key, step.ply);
    if (known) return (this.#at = known);
    this.isChanged = true;
    const { parent, next, insteadOf, ply } = this.steps[key];
    if (next && this.steps[next].fault) this.remove(next);
    // A game that has its result stays as it is, so what might have followed is a side line.
    if (key === this.last && parent && !insteadOf && this.result !== UNFINISHED) {
      const again = { ...this.steps[key], comments: [], notes: [], closing: [], sideLines: [], passes: this.steps[key].passes - this.steps[parent].passes, isTried: true };
      const repeated = this.steps[key].sideLines.find((each) => this.steps[each].ply === ply);
      if (repeated) return this.play(repeated, move);
      key = this.#link(again, parent, key);
    }
    return (this.#at = this.#link(step, key, this.steps[key].next));
  }

  /**
   * Deletes a step and all that follows from it. Its side lines take its place. Returns the step before it.
   * @param {string} key
   */
  remove(key) {
    const { parent = "m0", insteadOf, sideLines: rivals } = this.steps[key];
    const old = { ...this.steps };
    if (this.steps[parent].next === key) delete this.steps[parent].next;
    else if (insteadOf) this.steps[insteadOf].sideLines = this.steps[insteadOf].sideLines.filter((each) => each !== key);
    for (const gone = [key]; gone.length; ) {
      const each = /** @type {string} */ (gone.pop());
      const { next, sideLines } = this.steps[each];
      gone.push(...sideLines, ...(next ? [next] : []));
      delete this.steps[each];
    }
    if (!(this.last in this.steps)) [this.last, this.result, this.isWhole, this.ending, this.wrongTags] = [parent, UNFINISHED, false, "", []];
    for (const first of rivals) this.#copy(old, first, parent);
    this.isChanged = true;
    this.forget();
    return parent;
  }

  /**
   * Copies a line of some other steps, with its side lines, to follow one of these.
   * @type {(steps: Record<string, StudyStep>, first: string, parent: string) => void}
   */
  #copy(steps, first, parent) {
    for (let each = /** @type {string | undefined} */ (first); each; each = steps[each].next) {
      const key = this.#link({ ...steps[each], next: undefined, sideLines: [], passes: 0 }, parent, this.steps[parent].next);
      this.steps[key].passes = steps[each].passes;
      for (const line of steps[each].sideLines) this.#copy(steps, line, parent);
      parent = key;
    }
  }

  /** Returns the record, with all that has been tried. What cannot be played is kept in a comment. */
  text() {
    let end = "m0";
    for (let next; (next = this.steps[end].next) && !this.steps[next].fault; ) end = next;
    const tags = { ...this.record.tags };
    const isAsRead = end === this.last && this.isWhole && !this.wrongTags.length;
    if (!isAsRead) for (const name of ["Final", "Score", "Termination"]) delete tags[name];
    const result = isAsRead && this.result !== UNFINISHED ? this.result : (this.steps[end].verdict ?? UNFINISHED);
    const { notes, next } = this.steps.m0;
    const closing = this.steps[this.last].closing ?? [];
    return laidOut({ ...tags, Result: result }, commentsText(notes) + this.#lineText(next) + spelling.gap + result + commentsText(closing));
  }

  /** @type {(first?: string) => string} */
  #lineText(first) {
    let [text, before] = ["", NaN];
    for (let key = first; key && !this.steps[key].isInATag; key = this.steps[key].next) {
      const { turn, ply, remark = "", notes, sideLines, unplayed } = this.steps[key];
      if (unplayed) return text + commentText(`Not played: ${unplayed}`);
      const more = commentsText(notes) + sideLines.map((each) => this.#sideLineText(each)).join("");
      text += leadText(turn, before) + ply + remark + more;
      before = more ? NaN : turn;
    }
    return text;
  }

  /** @type {(first: string) => string} */
  #sideLineText(first) {
    const moves = this.#lineText(first);
    if (this.steps[first].fault) return moves; // a side line must have a move
    let text = `${spelling.gap}(${(commentsText(this.steps[first].opening) + moves).slice(spelling.gap.length)})`;
    for (let key = /** @type {string | undefined} */ (first); key; key = this.steps[key].next) text += commentsText(this.steps[key].closing);
    return text;
  }

  /** @type {(ply: string, turn: number) => StudyStep} */
  #step(ply, turn) {
    const verdict = this.referee.isOver ? spelling.results[this.referee.board.get("result")] : undefined;
    const number = numberText(turn);
    const lists = { events: [], says: [], comments: [], notes: [], sideLines: [] };
    return { ...sceneOf(this.referee), ...lists, ply, turn, text: ply, number, label: `${number} ${ply}`, verdict, passes: 0, depth: 0 };
  }

  /** @param {Move} move */
  #played(move) {
    const { referee } = this;
    const [turn, names] = [referee.board.get("turn"), [0, 1].map(sideName)];
    const { events, captured, roundEnd } = playAndTell(referee, move, names);
    const result = referee.isOver ? resultInWords(outcomeOf(referee, events), { names, you: null }) : roundEnd?.result;
    this.#work += events.length + (data.board.hand * data.board.kinds.length) / 4;
    this.forget();
    const says = [...storyOf(move, turn % 2, events), ...(result ? [result] : [])];
    return { ...this.#step(plyText({ move, turn, captured }), turn), move, events, says, passes: referee.board.get("passed") };
  }

  /**
   * Gives a step its place, and returns its key.
   * @type {(step: StudyStep, parent: string, rival?: string) => string}
   */
  #link(step, parent, rival) {
    const before = this.steps[parent];
    const insteadOf = rival ?? before.insteadOf;
    const key = insteadOf ? `s${++this.#sideSteps}` : `m${before.depth + 1}`;
    this.steps[key] = { ...step, parent, insteadOf, depth: before.depth + 1, passes: before.passes + step.passes };
    if (rival) this.steps[rival].sideLines.push(key);
    else before.next = key;
    return key;
  }

  /** @type {(key: string, notes: string[]) => void} */
  #comment(key, notes) {
    const evaluations = notes.flatMap((note) => evaluationIn(note) ?? []);
    const evaluation = evaluations.length ? { ...evaluations[evaluations.length - 1], says: evaluations.map(({ says }) => says).join(" ") } : undefined;
    Object.assign(this.steps[key], { notes, evaluation, comments: notes.filter((note) => !evaluationIn(note)).map(visible) });
  }

  /**
   * Plays a move of the record. Throws a Fault.
   * @type {(written: Written, before: StudyStep) => StudyStep}
   */
  #read({ text, flaw, turn: number }, before) {
    const { referee } = this;
    const parts = partsOf(text);
    if (!flaw && !parts && !before.depth) throw new Fault(t("This cannot be read as a move. If it is in another notation, turn the game into .bcr with calakit convert."));
    if (flaw || !parts) throw new Fault(flaw ?? t("This cannot be read as a move. Other text goes in braces."));
    const [turn, hasPassed] = [referee.board.get("turn"), referee.board.get("passed") && before.ply !== spelling.pass];
    if (number !== undefined && !referee.isOver && !referee.call("number_fits", turn - number, Number(hasPassed), before.passes)) {
      throw new Fault(t("This is numbered {number}, but {player} is to play move {turn}", { number: numberText(number), player: sideName(turn % 2), turn: numberText(turn) }));
    }
    if (parts.pass && !hasPassed) throw new Fault(t("Nobody has to pass here."));
    const says = [t("{player} passes.", { player: sideName(1 - (turn % 2)) })];
    const step = parts.pass ? { ...this.#step(spelling.pass, turn - 1), says } : this.#played(legalMove(parts, referee));
    const captured = parts.pass ? 0 : referee.board.get("captured");
    if (parts.captured && Number(parts.captured) !== captured) {
      throw new Fault(tn("This move captures {n} piece, not {written}.", "This move captures {n} pieces, not {written}.", captured, { written: parts.captured }));
    }
    return { ...step, remark: parts.remark, text, label: `${step.number} ${text}` };
  }

  /** @type {(written: Written, parent: string) => StudyStep} */
  #readOrFault(written, parent) {
    this.goTo(parent);
    try {
      const [step, own] = [this.#read(written, this.steps[parent]), this.#ownNotation.get(written)];
      return own ? { ...step, text: own, written: own } : step;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.forget();
      this.goTo(parent);
      const text = visible(written.text.slice(0, LONGEST_SHOWN));
      const fault = t("Line {line}: {fault}", { line: written.row, fault: error.message });
      return { ...this.#step("", this.referee.board.get("turn")), text, label: `✗ ${text}`, fault };
    }
  }

  /**
   * Adds a line and returns its last key. It is played to its end before its side lines are, so that they cannot crowd it out.
   * @type {(line: Line, parent: string, rival?: string) => string}
   */
  #addLine({ comments, moves, closing }, parent, rival) {
    const keys = [];
    let key = parent;
    for (const [nth, written] of moves.entries()) {
      if (this.#work >= notation.mostSteps || this.steps[key].depth >= data.program.mostMoves) {
        this.isCutShort = true;
        break;
      }
      key = this.#at = this.#link(this.#readOrFault(written, key), key, keys.length ? undefined : rival);
      keys.push(key);
      if (this.steps[key].fault) {
        const result = rival ? [] : [this.record.tags.Result ?? this.record.result ?? ""];
        this.steps[key].unplayed = [plainText(moves.slice(nth)), ...result].join(" ").trim();
        break;
      }
      this.#comment(key, written.comments);
    }
    if (rival && keys.length) this.steps[keys[0]].opening = comments.map(visible);
    if (keys.length || !rival) this.steps[key].closing = closing.map(visible);
    keys.forEach((each, nth) => {
      const { parent: from = "m0", fault } = this.steps[each];
      for (const line of fault ? [] : moves[nth].sideLines) this.#addLine(line, from, each);
    });
    return key;
  }

  #checkTheEnd() {
    const { tags, result: closing } = this.record;
    this.goTo(this.last);
    if (tags.Termination?.trim().toLowerCase() === spelling.repetition && this.referee.mayEnd) {
      const before = this.steps[this.last];
      this.last = this.#link({ ...this.#played({ isEnd: true }), isInATag: true, closing: before.closing }, this.last);
      before.closing = [];
    }
    const { verdict, score } = this.steps[this.last];
    const isStated = tags.Result || closing;
    if ((verdict && isStated && this.result !== verdict) || (closing && closing !== this.result && spelling.results.includes(closing))) {
      this.wrongTags.push(t("The record gives the result {written}, but the game ends {result}.", { written: visible(this.result), result: verdict ?? closing ?? "" }));
    }
    if (verdict && tags.Score && plainResult(tags.Score) !== score.join(":")) {
      this.wrongTags.push(t("The record gives the score {written}, but it is {score}.", { written: visible(tags.Score), score: score.join(":") }));
    }
    if (!verdict && this.result !== UNFINISHED) this.ending = t("Result: {result}", { result: visible(this.result) });
  }
}

/** @type {(line: Line) => Written[]} */
const inOrder = ({ moves }) => moves.flatMap((written) => [written, ...written.sideLines.flatMap(inOrder)]);
/** @type {(moves: Written[]) => string} It has no braces, so that it can stand in a comment. */
const plainText = (moves) =>
  moves
    .flatMap(({ text, comments, sideLines }) => [text, ...comments.map((each) => `"${each}"`), ...sideLines.map((line) => `(${plainText(line.moves)})`)])
    .join(" ")
    .replace(/[{}]/g, '"');
const commentsText = (/** @type {string[]} */ texts = []) => texts.map(commentText).join("");
