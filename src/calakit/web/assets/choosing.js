// A person's move, one tap at a time: its source, its order, and its answers.

import { Sowing } from "./animation.js";
import { total } from "./board.js";
import { data, listing, sideName } from "./elements.js";
import { t, tn } from "./messages.js";
import { advise, lastTap, offer, offered } from "./offers.js";
import { capitalised, cellName, endingInWords, pickInWords, refusalInWords } from "./words.js";

/** @import { Kind, Scene } from "./board.js" */
/** @import { Button, Question } from "./offers.js" */
/** @import { Attempt, Move, Option } from "./referee.js" */
/** @import { Table } from "./table.js" */
/** @typedef { {number: number, name: string, cell: number, way: number, entered: number, action?: number} } Source */
/** @typedef {Move & {source: number, order: number[], answers: number[]}} Sown A move that has a source. */

const CANCEL = { label: t("Cancel"), sign: "cancel", value: "cancel", key: "ESCAPE", isQuiet: true, place: "cancel" };
const DONE = { label: t("Done"), sign: "done", value: "done", key: ".", place: "end" };
const MOST_FIXED_BUTTONS = 4; // so many kinds each keep one place for the whole game
const MOST_TRIALS = 300; // of the ways in which one answer can go on
const MOST_ORDERS = 2000; // that are tried, in search of a legal one

/**
 * Yields each different order of these kinds.
 * @param {number[]} bag
 * @returns {Generator<number[]>}
 */
function* ordersOf(bag) {
  if (new Set(bag).size < 2) return yield bag;
  for (const kind of new Set(bag)) {
    for (const rest of ordersOf(withoutOne(bag, kind))) yield [kind, ...rest];
  }
}

/** @type {(bag: number[], kind: number) => number[]} */
const withoutOne = (bag, kind) => bag.filter((_, index) => index !== bag.indexOf(kind));

/** @type {(source: {number: number}, order?: number[]) => Sown} */
const moveOf = ({ number }, order = []) => ({ source: number, order, answers: [] });

const isFruit = () => data.board.kinds.every((/** @type {Kind} */ { colour, shape }) => !colour && shape !== "seed");

/** @type {(pits: number, toArrange: number, entries: number, actions: number) => string} */
function whatToTap(pits, toArrange, entries, actions) {
  if (toArrange) return t("Tap a green pit to move a piece from it, or keep this layout.");
  if (actions) return pits ? t("Tap a green pit, or a button.") : t("Tap a button.");
  if (!entries) return t("Tap a green pit.");
  if (isFruit()) return pits ? t("Tap a fruit, or a green pit.") : t("Tap a fruit.");
  return pits ? t("Tap a piece to bring it in, or a green pit.") : t("Tap a piece to bring it in.");
}

export class Choosing {
  /** @type {any[]} The value of each tap so far. */
  taps = [];
  /** How many of the move's events the board shows. */
  shown = 0;
  /** Whether the last tap was made with no sight of what it would do. */
  #wasBlind = false;
  /** @type {Map<number, unknown>} The pits from which a move can begin. */
  #pits = new Map();

  /**
   * It begins by making `earlierTaps` again.
   * @param {Table} table
   * @param {Scene} scene
   * @param {unknown[]} earlierTaps
   * @param {(taps: unknown[]) => unknown} onTaps
   */
  constructor(table, scene, earlierTaps = [], onTaps = () => {}) {
    this.table = table;
    this.board = table.board;
    this.referee = table.referee;
    this.scene = scene;
    this.onTaps = onTaps;
    this.earlierTaps = [...earlierTaps];
    this.player = this.referee.mover;
    this.open = this.referee.openSources();
    /** @type {Source[]} */
    this.sources = data.sources[this.player].map((/** @type {Source} */ source, /** @type {number} */ number) => ({ ...source, number }));
  }

  /**
   * Returns a legal move, and how many of its events the player has seen by then.
   * @returns {Promise<{move: Move, shown: number}>}
   */
  async move() {
    let complaint = "";
    for (;;) {
      this.shown = 0;
      const begun = await this.source(complaint);
      const move = begun && this.sources[begun.source ?? -1] ? await this.answers(/** @type {Sown} */ (begun)) : begun;
      const refusal = move && (move.layout || this.sources[move.source ?? -1]) && this.referee.refusal(move);
      const choice = move && !refusal ? await this.confirm(move) : CANCEL.value;
      if (move && choice === DONE.value) return { move, shown: this.shown };
      complaint = refusal ? refusalInWords(refusal) : "";
      this.table.show(this.scene);
      this.taps = [];
      this.earlierTaps = choice === CANCEL.value ? [] : [choice];
      await this.onTaps(this.earlierTaps);
    }
  }

  /**
   * Shows what a whole move will do, if its last tap came before that could be seen.
   * Returns the value of Done, of Cancel, or of another pit to begin from.
   * @param {Move} move
   */
  async confirm(move) {
    if (!this.#wasBlind || [DONE.value, "keep", "any"].includes(this.taps.at(-1))) return DONE.value;
    const source = this.sources[move.source ?? -1];
    const isOneTap = this.taps.length === 1 && this.#pits.has(source?.cell);
    const again = isOneTap ? source.cell : lastTap.cell;
    const cells = new Map(isOneTap ? this.#pits : []);
    if (again !== undefined) cells.set(again, DONE.value);
    if (move.order?.length && !move.answers?.length) this.previewDrops(source, move.order, move.order.length);
    const prompt = isOneTap ? t("Tap the pit again, or Done.") : t("Tap Done to make this move.");
    return this.offer({ stage: "confirm", prompt, cells, buttons: [CANCEL, DONE] }, () => {
      this.board.mark("target", [again]);
      this.table.foresee(move, this.shown);
    });
  }

  /**
   * Puts a question as `offer` does, unless an earlier tap has answered it.
   * @param {Question} question
   * @param {() => void} [decorate] It adds to the question, once that is on the screen.
   */
  async offer(question, decorate = () => {}) {
    const asking = offer(question);
    const values = [...(question.cells?.values() ?? []), ...(question.buttons ?? []).filter((b) => !b.whyNot).map((b) => b.value)];
    const earlier = JSON.stringify(this.earlierTaps.shift());
    const again = values.find((value) => JSON.stringify(value) === earlier);
    if (again === undefined) {
      this.earlierTaps = [];
      this.table.onQuestion(question);
      decorate();
    } else offered?.answer(again);
    const value = await asking;
    this.taps.push(value);
    this.#wasBlind = again !== undefined || (lastTap.isTouch && this.table.confirmsTouches);
    if (again === undefined) await this.onTaps(this.taps);
    return value;
  }

  /**
   * Returns the kinds that a source can give, once for each piece, less those that are `used`.
   * @type {(source: Source, used?: number[]) => number[]}
   */
  bag({ number }, used = []) {
    return used.reduce(withoutOne, this.referee.bag(number));
  }

  /**
   * A kind that is `used` up keeps its button, so that the others stay where they are.
   * @type {(source: Source, used?: number[], whyNot?: (kind: number) => string) => Button[]}
   */
  pieceButtons(source, used = [], whyNot = () => "") {
    /** @type {Kind[]} */
    const kinds = data.board.kinds;
    const showsAll = source.entered && kinds.length <= MOST_FIXED_BUTTONS && !kinds.some(({ owner }) => owner);
    return [...(showsAll ? kinds.keys() : new Set(this.bag(source)))].map((kind) => {
      const left = this.bag(source, used).filter((each) => each === kind).length;
      const reason = left ? whyNot(kind) : t("There are no more {pieces}.", { pieces: kinds[kind].plural });
      return { kind, value: kind, label: String(left), whyNot: reason };
    });
  }

  /**
   * Returns a move from a source in some legal order, to show what it would do.
   * @param {Source} source
   */
  sample(source) {
    return moveOf(source, (this.referee.orderLength(source.number) && this.legalOrder(source, [])) || []);
  }

  /** @type {(complaint: string) => Promise<Move | null>} */
  async source(complaint) {
    const { referee } = this;
    const open = this.open.map((number) => this.sources[number]);
    const [actions, entries] = [open.filter((s) => s.action), open.filter((s) => s.entered)];
    const toArrange = referee.pitsToArrange();
    const pits = open.filter((s) => !s.entered && !s.action && !toArrange.includes(s.cell));
    const buttons = entries.length ? this.pieceButtons(entries[0]) : [];
    buttons.push(...actions.map(({ name, action = 0 }) => ({ label: capitalised(data.rules[action].name), value: name })));
    if (toArrange.length) buttons.push({ label: t("Keep this layout"), value: "keep", key: "." });
    if (referee.maySwap) buttons.push({ label: t("Swap sides"), value: "swap" });
    if (referee.mayEnd) buttons.push({ label: data.match ? t("End the round") : t("End the game"), value: "end" });
    this.#pits = new Map(pits.map(({ cell }) => [cell, pits.filter((each) => each.cell === cell)]));
    // Where there is no choice of what to enter, one tap takes it all.
    const isForced = data.placesEntries && entries.length === 1 && data.board.kinds.length === 1;
    const isOneTap = entries[0]?.entered === 1 && !data.placesEntries;
    /** @param {any} value */
    const foreseen = (value) => {
      if (typeof value === "number") return isOneTap ? moveOf(entries[0], [value]) : null;
      if (typeof value === "string") return actions.filter(({ name }) => name === value).map((action) => moveOf(action))[0] ?? null;
      return Array.isArray(value) && value.length === 1 ? this.sample(value[0]) : null;
    };
    /** @type {Question} */
    const question = {
      stage: "source",
      prompt: `${this.table.whoseTurn()} ${whatToTap(pits.length, toArrange.length, entries.length, actions.length)}`,
      cells: new Map([...this.#pits, ...toArrange.map((from) => /** @type {[number, unknown]} */ ([from, { from }]))]),
      buttons,
      bag: entries[0]?.cell,
      onOther: (cell) => advise(this.whyNot(cell), "problem"),
      onHover: (value) => this.table.foresee(foreseen(value)),
    };
    const choice = await this.offer(question, () => {
      if (complaint) advise(complaint, "problem");
      else if (referee.mayEnd) advise(endingInWords(referee));
    });
    if (choice === "end") return { isEnd: true };
    if (choice === "swap") return moveOf({ number: this.sources.length });
    if (choice === "keep" || choice.from >= 0) return this.layout(toArrange, choice.from);
    if (typeof choice === "string") return moveOf(actions.filter(({ name }) => name === choice)[0]);
    if (!Array.isArray(choice)) return this.entry(entries, Array(isForced ? entries[0].entered : 1).fill(choice), isForced);
    const source = choice.length > 1 ? await this.way(choice) : choice[0];
    return source ? this.order(source) : null;
  }

  /**
   * Moves one piece after another, and returns the layout that is left. With no pit to take `from`, it moves none.
   * @type {(toArrange: number[], from?: any) => Promise<Move | null>}
   */
  async layout(toArrange, from = DONE.value) {
    /** @type {number[]} */
    const own = data.program.ownPits[this.player];
    const cells = structuredClone(this.scene.cells);
    /** @param {number[]} pits */
    const among = (pits) => new Map(pits.map((pit) => [pit, pit]));
    /** @param {number} pit */
    const canGive = (pit) => cells[pit][0] > (toArrange.includes(pit) ? 0 : this.scene.cells[pit][0]);
    while (from >= 0) {
      const question = { prompt: t("Tap the pit that gets it."), cells: among(own), buttons: [CANCEL] };
      const to = await this.offer(question, () => this.board.mark("target", [from]));
      if (to === CANCEL.value) return null;
      cells[from][0]--;
      cells[to][0]++;
      this.board.show({ ...this.scene, cells });
      const prompt = t("Tap a pit to move another piece from it, or tap Done.");
      from = await this.offer({ prompt, cells: among(own.filter(canGive)), buttons: [CANCEL, DONE] });
    }
    this.shown = 1;
    return from === DONE.value ? { layout: own.map((pit) => cells[pit][0]) } : null;
  }

  /**
   * Says in one sentence why a move cannot begin at a cell.
   * @param {number} cell
   */
  whyNot(cell) {
    const { referee, player } = this;
    const source = this.sources.find((each) => each.cell === cell);
    const order = source ? referee.ranked(this.bag(source).slice(0, referee.orderLength(source.number))) : [];
    const refusal = source ? referee.refusal(moveOf(source, order)) : null;
    const { role, side } = data.board.cells[cell];
    if (!source && role === "pit" && side === 1 - player) {
      return player === this.table.you ? t("That pit is not yours.") : t("That pit is not {player}'s.", { player: sideName(player) });
    }
    if (!source || refusal?.code === referee.codes.NOT_THEIRS) return t("No move can begin there now.");
    if (this.scene.signs[cell]?.some(([style]) => style === "closed")) return t("That pit is closed.");
    if (!total(this.scene.cells[cell])) return role === "pit" ? t("That pit is empty.") : t("Nothing is left there.");
    if (this.open.some((number) => this.sources[number].cell === cell)) return t("Tap a piece to bring it in.");
    return refusalInWords(refusal);
  }

  /** @type {(sources: Source[]) => Promise<Source | undefined>} */
  async way(sources) {
    const [back, forth] = data.board.isRing ? [t("↻ Clockwise"), t("↺ Counter-clockwise")] : [t("◀ Left"), t("Right ▶")];
    const { isTurned } = this.board.plan;
    /** @type {(way: number, label: string, key: string) => Button} */
    const button = (way, label, key) => ({ label, key, value: sources.findIndex((s) => s.way === way) });
    const buttons = isTurned
      ? [button(-1, t("▲ Up"), "ARROWUP"), button(1, t("▼ Down"), "ARROWDOWN")]
      : [button(-1, back, "ARROWLEFT"), button(1, forth, "ARROWRIGHT")];
    /** @param {any} value */
    const onHover = (value) => this.table.foresee(sources[value] ? this.sample(sources[value]) : null);
    const question = { stage: "way", prompt: t("Which way?"), buttons: [...buttons, CANCEL], onHover };
    const turned = new Promise((resolve) => (this.board.onTurn = () => void (offered?.stage === "way" && resolve("turned"))));
    const choice = await Promise.race([turned, this.offer(question, () => this.board.mark("target", [sources[0].cell]))]);
    return choice === "turned" ? this.way(sources) : sources[choice];
  }

  /**
   * Shows the pieces that have fallen so far, and returns the cell of the next.
   * @type {(source: Source, order: number[], dropped: number) => number | null | undefined}
   */
  previewDrops(source, order, dropped) {
    const { events } = this.referee.attempt(moveOf(source, order));
    const drops = [...events.keys()].filter((index) => events[index][0] === "drop");
    this.shown = dropped && drops.length ? drops[Math.min(dropped, drops.length) - 1] + 1 : (drops[0] ?? 0);
    new Sowing(this.board, this.scene, events).skipTo(this.shown);
    this.board.markMove(events.slice(0, 1));
    return events[drops[dropped]]?.[1];
  }

  /**
   * Finds a legal order that begins like this. Returns null if there is none, and undefined if it gave up.
   * @type {(source: Source, begun: number[]) => number[] | null | undefined}
   */
  legalOrder(source, begun) {
    const bag = this.bag(source, begun);
    /** @param {number[]} rest */
    const whole = (rest) => [...begun, ...this.referee.ranked(rest)];
    /** @param {number[]} rest */
    const isLegal = (rest) => this.canEndWell(moveOf(source, whole(rest)), { left: MOST_TRIALS });
    // Rules mostly ask which piece falls last.
    const likely = [bag, ...[...new Set(bag)].map((last) => [...withoutOne(bag, last), last])].find(isLegal);
    if (likely) return whole(likely);
    let tried = 0;
    for (const rest of ordersOf(bag)) {
      if (isLegal(rest)) return whole(rest);
      if (++tried === MOST_ORDERS) return undefined;
    }
    return null;
  }

  /** @type {(source: Source) => Promise<Move | null>} */
  async order(source) {
    /** @type {number[]} */
    const order = [];
    /** @param {number} kind */
    const restWith = (kind) => this.referee.ranked([kind, ...withoutOne(bag, kind)]);
    /** @param {number} kind */
    const mayFall = (kind) => restWith(kind)[0] === kind;
    /** @param {number} kind */
    const whyNot = (kind) => {
      if (!mayFall(kind)) return t("Another kind must fall first.");
      if (this.legalOrder(source, [...order, kind]) !== null) return "";
      return refusalInWords(this.referee.refusal(moveOf(source, [...order, ...restWith(kind)])));
    };
    let bag = this.referee.orderLength(source.number) ? this.bag(source) : [];
    for (; new Set(bag).size > 1; bag = this.bag(source, order)) {
      const [first, ...others] = [...new Set(bag)].filter(mayFall);
      if (!others.length) {
        order.push(first);
        continue;
      }
      const next = this.previewDrops(source, [...order, ...restWith(first)], order.length) ?? null;
      const anyOrder = this.legalOrder(source, order);
      const any = { label: t("Any order"), value: "any", key: ".", place: "end", whyNot: anyOrder ? "" : t("Choose the next piece yourself.") };
      const question = {
        stage: "order",
        prompt: next === null ? t("Which falls next?") : t("Which goes into {cell}?", { cell: cellName(next) }),
        buttons: [...this.pieceButtons(source, order, whyNot), CANCEL, any],
      };
      const kind = await this.offer(question, () => {
        this.board.mark("target", [next]);
        if (anyOrder) this.table.foresee(moveOf(source, anyOrder), this.shown, false);
      });
      if (kind === CANCEL.value) return null;
      if (kind === any.value && anyOrder) return moveOf(source, anyOrder);
      order.push(kind);
    }
    return moveOf(source, [...order, ...bag]);
  }

  /**
   * It waits for Done even when no more may be entered, or one tap too many would begin the next move.
   * @type {(open: Source[], order: number[], isWhole?: boolean) => Promise<Move | null>}
   */
  async entry(open, order, isWhole = false) {
    /** @param {number} size */
    const ofSize = (size) => this.sources.filter(({ entered }) => entered === size)[0];
    const source = ofSize(order.length);
    const move = moveOf(source, order);
    this.previewDrops(source, order, order.length);
    if (isWhole || !ofSize(2) || !this.bag(source, order).length) return move;
    const longer = ofSize(order.length + 1);
    const isFull = order.length === open.at(-1)?.entered;
    const cap = isFull ? tn("You can enter only {n} piece now.", "You can enter only {n} pieces now.", order.length) : "";
    /** @param {number} kind */
    const whyNot = (kind) => {
      const isInOrder = `${this.referee.ranked([...order, kind])}` === `${[...order, kind]}`;
      if (!cap && !isInOrder) return refusalInWords({ code: this.referee.codes.WRONG_ORDER, rule: 0 });
      return cap && longer ? refusalInWords(this.referee.refusal(moveOf(longer, [...order, kind]))) : cap;
    };
    let prompt = isFruit() ? t("Tap Done, or another fruit for the next pit.") : t("Tap Done, or another piece for the next pit.");
    if (data.placesEntries) prompt = t("You have taken {number}. Tap another piece, or tap Done to place them.", { number: order.length });
    if (cap) prompt = `${cap} ${t("Tap Done.")}`;
    const question = { stage: "entry", prompt, buttons: [...this.pieceButtons(source, order, whyNot), CANCEL, DONE], bag: source.cell };
    const choice = await this.offer(question, () => this.table.foresee(move, this.shown));
    if (choice === CANCEL.value) return null;
    return choice === DONE.value ? move : this.entry(open, [...order, choice]);
  }

  /** @type {(move: Sown) => Promise<Move | null>} */
  async answers(move) {
    /** @type {Option[]} The picks so far, for the rule in hand. */
    let picked = [];
    let askedAt = 0; // the events before that rule
    while (this.referee.mostAnswers) {
      const question = this.referee.attempt(move);
      const { events, options } = question;
      /** @param {Option} option */
      const answered = ({ answer }) => ({ ...move, answers: [...move.answers, answer] });
      const legal = options.filter((option) => this.canEndWell(answered(option), { left: MOST_TRIALS }));
      if (!legal.length) {
        const hasNoOfferedWay = !move.answers.length && !move.order.length && this.referee.refusal(move);
        return hasNoOfferedWay ? (this.referee.firstLegalMove(move.source) ?? move) : move;
      }
      await this.table.animate(this.scene, events, this.shown);
      this.shown = events.length;
      if (events.length > askedAt) picked = [];
      askedAt = events.length;
      const option = await this.ask(question, legal, answered, picked);
      if (option === CANCEL.value) return null;
      if (option.answer >= 0) picked.push(option);
      move = answered(option);
    }
    return move;
  }

  /**
   * Says whether some way of going on is legal. Past the trials, it is given the benefit of the doubt.
   * @type {(move: Sown, trials: {left: number}) => boolean}
   */
  canEndWell(move, trials) {
    if (trials.left-- <= 0) return true;
    const { options } = this.referee.attempt(move);
    if (!options.length || move.answers.length >= this.referee.mostAnswers) return !this.referee.refusal(move);
    return options.some(({ answer }) => this.canEndWell({ ...move, answers: [...move.answers, answer] }, trials));
  }

  /** @type {(question: Attempt, legal: Option[], answered: (option: Option) => Sown, picked: Option[]) => Promise<any>} */
  async ask({ options, ifAccepted = [], wanted = 1 }, legal, answered, picked) {
    const rule = data.rules[ifAccepted[3].rule]; // an entry asks by no rule
    /** @param {any} value */
    const onHover = (value) => this.table.foresee(value?.answer === undefined ? null : answered(value), this.shown);
    if (options[0].answer < 0) {
      /** @param {Option} value */
      const button = (value) => (value.answer === this.referee.codes.ACCEPT ? { value, label: t("Yes"), key: "Y" } : { value, label: t("No"), key: "N" });
      const prompt = t("Do you want to do this?");
      return this.offer({ stage: "answer", prompt, buttons: [...legal.map(button), CANCEL], onHover }, () => {
        this.board.mark("target", Object.keys(ifAccepted[1]));
        advise(rule.offers);
      });
    }
    /** @param {Option} value */
    const pieceButton = (value) => ({ value, kind: value.kind, label: data.board.kinds[value.kind ?? 0].name });
    /** @param {Option} option */
    const whyNot = (option) => advise(refusalInWords(this.referee.refusal(answered(option))), "problem");
    const [inPits, elsewhere] = [legal.filter(({ cell }) => cell >= 0), legal.filter(({ cell }) => cell < 0)];
    let prompt = !elsewhere.length ? t("Choose a green pit.") : inPits.length ? t("Choose a green pit, or a piece.") : t("Choose a piece.");
    if (!rule) prompt = tn("Tap a green pit to put the piece in it.", "Tap a green pit to put a piece in it. {n} are left.", wanted);
    /** @type {Question} */
    const question = {
      stage: "answer",
      prompt,
      cells: new Map(inPits.map((option) => [option.cell, option])),
      buttons: [...elsewhere.map(pieceButton), CANCEL],
      onOther: (cell) => options.filter((option) => option.cell === cell).forEach(whyNot),
      onHover: (value) => onHover(inPits.filter(({ cell }) => cell === value?.cell).length > 1 ? undefined : value),
    };
    const option = await this.offer(question, () => {
      this.board.mark("target", picked.map(({ cell }) => cell));
      advise(picked.length ? t("So far: {picks}.", { picks: listing(picked.map(pickInWords)) }) : (rule?.offers ?? ""));
    });
    const inThatPit = inPits.filter(({ cell }) => cell === option.cell);
    if (inThatPit.length < 2) return option;
    const buttons = [...inThatPit.map(pieceButton), CANCEL];
    const which = { stage: "answer", prompt: t("Which piece?"), buttons, bag: option.cell, onHover };
    return this.offer(which, () => this.board.mark("target", [option.cell]));
  }
}
