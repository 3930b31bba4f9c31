// The guided first game. A hand points at what to tap, and each kind of move and each rule is shown once.
// The lessons are made from the ruleset and the position. They never hold the game up.

import { icon } from "./board.js";
import { byId, data, html } from "./elements.js";
import { t } from "./messages.js";
import { advise, pointAt } from "./offers.js";
import { recall, remember } from "./storage.js";

/** @import { Kind, MoveEvent } from "./board.js" */
/** @import { Choosing, Source } from "./choosing.js" */
/** @import { Question } from "./offers.js" */
/** @import { Move } from "./referee.js" */
/** @import { Table } from "./table.js" */
/** @typedef { {name: string, move?: Move, says?: string} } Lesson */

const OVER = "over"; // it is among the lessons that were taught, once the guide is wanted no more

/** @type {(kind: number, player: number) => number} */
const worthTo = (kind, player) => data.scoreRows[kind].worth[player] * (data.lowestWins ? -1 : 1);

/**
 * Shows which pieces are to be collected, and which avoided. It is empty if no piece scores.
 * @param {number} player
 */
function goalInPictures(player) {
  /** @type {Kind[]} */
  const kinds = data.board.kinds;
  /** @type {(sign: number, label: string) => HTMLElement[]} */
  const part = (sign, label) => {
    const some = kinds.filter((_, kind) => Math.sign(worthTo(kind, player)) === sign);
    const pictures = html("span", sign > 0 ? "wanted" : "unwanted", ...some.map(icon));
    pictures.setAttribute("role", "img");
    pictures.setAttribute("aria-label", some.map(({ plural }) => plural).join(", "));
    return some.length ? [html("span", "goal", label, pictures)] : [];
  };
  return data.board.hasPoints ? [...part(1, t("Collect:")), ...part(-1, t("Avoid:"))] : [];
}

export class Guide {
  #key = `guide ${data.name}`;
  #taught = new Set((recall(this.#key) ?? "").split(" "));
  /** @type {Lesson | undefined} That of the move in hand. */
  #lesson;
  /** @type { {told: string, rule: number} | undefined} What the last moves did for the first time. */
  #news;

  get isOn() {
    return !this.#taught.has(OVER);
  }

  set isOn(isWanted) {
    this.#taught = new Set(isWanted ? [] : [OVER]);
    this.#learn(isWanted ? "" : OVER);
  }

  /** @param {string} name */
  #learn(name) {
    remember(this.#key, [...this.#taught.add(name)].join(" "));
  }

  /**
   * Notes a move that has been played, by either side.
   * @param {MoveEvent[]} events
   */
  saw(events) {
    if (!this.isOn) return;
    if (this.#lesson) this.#learn(this.#lesson.name);
    this.#lesson = undefined;
    const first = events.find(([, , , told, firing]) => told && data.rules[firing.rule].text && !this.#taught.has(`${firing.rule}`));
    if (!first || this.#news) return;
    this.#news = { told: first[3], rule: first[4].rule };
    this.#learn(`${this.#news.rule}`);
  }

  /**
   * Points at the answer to a question, if this move has a lesson.
   * @param {Table} table
   * @param {Question} question
   */
  hear({ choosing }, { stage, buttons = [], cells = new Map() }) {
    if (!this.isOn || !choosing) return;
    if (stage === "source") this.#begin(choosing);
    const move = this.#lesson?.move;
    if (!move) return;
    const { entered, cell } = choosing.sources[move.source ?? 0];
    const last = buttons.find(({ place }) => place === "end") ?? buttons.find(({ whyNot, place }) => !whyNot && !place);
    const next = entered > choosing.taps.length && ["source", "entry"].includes(stage ?? "");
    const piece = next && buttons.find(({ kind, whyNot }) => kind === (move.order?.[choosing.taps.length] ?? 0) && !whyNot);
    if (piece) pointAt(piece);
    else if (stage === "source") pointAt(cell);
    else pointAt(stage === "answer" && cells.size ? [...cells.keys()][0] : last);
  }

  /** @param {Choosing} choosing */
  #begin(choosing) {
    const isFirst = ![...this.#taught].some((name) => /^[a-z]/.test(name));
    const lessons = lessonsFor(choosing).filter(({ name }) => !this.#taught.has(name));
    this.#lesson = lessons.find(({ name }) => (name === "capture") !== isFirst) ?? lessons[0];
    if (this.#lesson?.says) byId("prompt").textContent = `${choosing.table.whoseTurn()} ${this.#lesson.says}`;
    const goals = goalInPictures(choosing.player);
    if (isFirst) advise(goals.length ? html("span", "goals", ...goals) : data.summary);
    else if (this.#news) explain(this.#news);
    this.#news = undefined;
  }
}

/**
 * Says what a rule has done. The rule itself is too long for a child, so it waits behind a button.
 * @param { {told: string, rule: number} } news
 */
function explain({ told, rule }) {
  const onclick = () => advise(t("The rule tells whoever moves: {rule}", { rule: data.rules[rule].text }), "rule");
  advise(html("span", "", html("span", "", told), Object.assign(html("button", "", t("Why?")), { onclick })), "news");
}

/**
 * Returns a lesson for each kind of move that can be made now.
 * @type {(choosing: Choosing) => Lesson[]}
 */
function lessonsFor(choosing) {
  if (data.board.players < 2) return [{ name: "goal" }]; // one wrong move may lose a solitaire, so the hand makes none
  const { referee, player } = choosing;
  /** @type {(source: Source) => Move} */
  const plain = (source) => {
    const best = choosing.bag(source).sort((a, b) => worthTo(b, player) - worthTo(a, player));
    return { source: source.number, order: referee.ranked(best.slice(0, referee.orderLength(source.number))), answers: [] };
  };
  /** @param {Move} move */
  const captureOf = (move) => {
    const takes = referee.attempt(move).events.filter(([type]) => type === "take");
    const gifts = takes.flatMap(([, , given]) => data.scoringCells[player].flatMap((/** @type {number} */ cell) => given[cell] ?? []));
    return gifts.reduce((sum, count, index) => sum + count * worthTo(index % data.board.kinds.length, player), 0);
  };
  /** @param {Move} move */
  const isTheLast = (move) => {
    referee.tryOut(move);
    return referee.trial.get("result");
  };
  const toArrange = referee.pitsToArrange();
  const sources = choosing.open.map((number) => choosing.sources[number]).filter(({ action, cell }) => !action && !toArrange.includes(cell));
  const moves = sources.map(plain).filter((move) => !referee.refusal(move) && !isTheLast(move));
  /** @param {Move} move */
  const isEntry = (move) => choosing.sources[move.source ?? 0].entered > 0;
  const lessons = [
    { name: "enter", move: moves.find(isEntry), says: t("Tap where the hand points.") },
    { name: "sow", move: moves.find((move) => !isEntry(move)), says: t("Tap this pit to share it out.") },
    { name: "capture", move: moves.find((move) => captureOf(move) > 0), says: t("You can capture! Follow the hand.") },
  ];
  return lessons.flatMap(({ move, ...lesson }) => (move ? [{ ...lesson, move }] : []));
}
