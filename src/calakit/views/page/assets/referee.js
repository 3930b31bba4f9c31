// Calls the ruleset's program, which alone knows the rules. It runs in the page and in the worker.
// A move is {source, order, answers}, in the program's numbers, or {pit} between two rounds,
// or {isEnd: true} to end a game or round that only circles.

const PAGE_BYTES = 1 << 16;

function unpacked(module) {
  const packed = Uint8Array.from(atob(module), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class Referee {
  // Only one that `thinks` has room for a search.
  static async load(module, program, thinks = false) {
    const referee = new Referee();
    const tell = (...numbers) => {
      referee.listener(...numbers.map(Number));
      return 0n;
    };
    const { instance } = await WebAssembly.instantiate(module, { host: { tell } });
    Object.assign(referee, { exports: instance.exports, program }, program.codes);
    const { state, past, choices, moves, table } = program.sizes;
    const forSearch = thinks ? { signals: 2, search: referee.SEARCH_SIZE, moves, table } : {};
    const sizes = { s: state, trial: state, list: state + choices, standing: 3, past, choices };
    referee.makeArrays({ ...sizes, ...forSearch });
    return referee;
  }

  makeArrays(sizes) {
    const { memory } = this.exports;
    let address = this.program.free;
    const bytes = Object.values(sizes).reduce((sum, size) => sum + 8 * size, address);
    memory.grow(Math.ceil(bytes / PAGE_BYTES));
    for (const [name, size] of Object.entries(sizes)) {
      this[name] = new BigInt64Array(memory.buffer, address, size);
      address += 8 * size;
    }
  }

  call(name, ...values) {
    return Number(this.exports[name](...values.map((value) => value.byteOffset ?? BigInt(value))));
  }

  slot(name, s = this.s) {
    return Number(s[this.program.slots[name]]);
  }

  get mover() {
    return this.slot("TURN") % 2;
  }

  get isOver() {
    return this.slot("RESULT") > 0;
  }

  get isChoosing() {
    return this.standing[this.STARTER] >= 0 && !this.isOver;
  }

  get isLot() {
    return this.isChoosing && this.call("is_lot", this.s) > 0;
  }

  get mayEnd() {
    return !this.isChoosing && this.call("may_end", this.s) > 0;
  }

  /**
   * Returns the result that the game or round would have, if it were ended now.
   * @type {() => number}
   */
  resultOfEnding() {
    this.call("end_by_repetition", this.copy());
    return this.slot("RESULT", this.trial);
  }

  cells(s = this.s) {
    const held = (_, cell) => this.program.kindRows.map((row) => Number(s[row + cell]));
    return Array.from({ length: this.program.hand + 1 }, held);
  }

  // `dealt` has the pits' counts, where they are dealt at random.
  restart(dealt) {
    this.s.set(this.program.state.map(BigInt));
    this.s.set((dealt ?? []).map(BigInt));
    this.standing.set(this.program.standing.map(BigInt));
    this.call("begin_game", this.s, this.standing, this.past);
  }

  // A copy of the state, on which anything may be tried.
  copy() {
    this.trial.set(this.s);
    return this.trial;
  }

  listed(count) {
    return Array.from(this.list.subarray(0, count), Number);
  }

  openSources() {
    return this.listed(this.call("survey", this.copy(), this.list, 0));
  }

  pitsToChoose() {
    return this.listed(this.call("pits_to_choose", this.s, this.standing, this.list));
  }

  write({ source, order, answers }, s) {
    this.choices.set([source, order.length, ...order].map(BigInt));
    const { GIVEN } = this.program.slots;
    if (GIVEN) s.set([answers.length, ...answers].map(BigInt), GIVEN);
    return s;
  }

  read(s) {
    const [source, length, ...kinds] = Array.from(this.choices, Number);
    const { GIVEN } = this.program.slots;
    const answers = GIVEN ? s.subarray(GIVEN + 1, GIVEN + 1 + this.slot("GIVEN", s)) : [];
    return { source, order: kinds.slice(0, length), answers: Array.from(answers, Number) };
  }

  /**
   * Says whether a move from outside, such as a stored one, may be played now.
   * @type {(move: object) => boolean}
   */
  allows(move) {
    if (this.isOver) return false;
    if (move.isEnd) return !move.order && this.mayEnd;
    if (this.isChoosing) return !move.order && this.pitsToChoose().includes(move.pit);
    const { source, order, answers } = move;
    const isKind = (kind) => Number.isInteger(kind) && kind in this.program.kindRows;
    if (!Array.isArray(order) || order.length > this.choices.length - 2 || !order.every(isKind)) return false;
    const mostAnswers = "GIVEN" in this.program.slots ? this.MOST_CHOICES : 0;
    if (!Array.isArray(answers) || answers.length > mostAnswers || !answers.every(Number.isInteger)) return false;
    if (source === this.program.swap) return this.call("may_swap", this.s) > 0;
    if (!this.openSources().includes(source)) return false;
    if (order.length && order.length !== this.call("order_length", this.s, source)) return false;
    return this.call("is_whole", this.write(move, this.copy()), this.choices) > 0 && !this.refusal(move);
  }

  /**
   * Finds legal answers for an open source, even among those that take nothing and so are not offered.
   * @type {(source: number) => number[]}
   */
  anyLegalAnswers(source) {
    return this.call("first_legal_answers", this.copy(), source) ? this.read(this.trial).answers : [];
  }

  // 0 for a legal move; else the number of the rule that forbids it, or ENDLESS.
  refusal(move) {
    const refusal = this.call("refusal", this.write(move, this.copy()), this.choices);
    if (refusal !== this.ENDLESS) return this.slot("OVERWORKED", this.trial) ? this.ENDLESS : refusal;
    let lastRule = this.ENDLESS;
    this.sowOnACopy(move, (what, rule) => (lastRule = what === this.TOLD_RULE ? rule : this.ENDLESS));
    return lastRule;
  }

  listening(s, listener, action) {
    this.listener = listener;
    s[this.program.slots.IS_TOLD] = 1n;
    const result = action();
    s[this.program.slots.IS_TOLD] = 0n;
    return result;
  }

  sowOnACopy(move, listener) {
    const s = this.write(move, this.copy());
    this.listening(s, listener, () => this.call("sow", s, this.choices, this.mover));
  }

  // The events of a move as far as its first open question, if it has one.
  attempt(move) {
    const log = new Log(this, this.copy());
    this.sowOnACopy(move, (...told) => log.note(...told));
    return log;
  }

  // The move must be legal. Returns how many pieces it captured.
  play(move) {
    const { s, standing, past, choices } = this;
    if (move.order) return this.call("play_on", this.write(move, s), standing, past, choices);
    if (move.isEnd) this.call("play_end", s, standing, past);
    else this.call("choose_pit", s, standing, past, move.pit);
    return 0;
  }
}

// Turns what the program tells into the events of animation.js, with a rule in place of a sentence.
class Log {
  constructor(referee, s, onRoundEnd = null) {
    Object.assign(this, { referee, s, onRoundEnd, events: [], options: [], isClosed: false });
    this.cells = referee.cells(s);
  }

  note(what, first, second) {
    const { referee } = this;
    if (this.isClosed) return;
    if (what === referee.TOLD_OPTION) {
      this.options.push({ answer: first, cell: second });
    } else if (what === referee.TOLD_DROP) {
      this.cells[referee.program.hand][second]--;
      this.cells[first][second]++;
      this.here = first;
      this.events.push(["drop", first, second]);
    } else if (what === referee.TOLD_LIFT) {
      this.events.push(["take", ...this.changes()]);
    } else if (what === referee.TOLD_RULE) {
      const event = ["take", ...this.changes(), { rule: first, player: second, here: this.here }];
      this.isClosed = this.options.length > 0;
      if (this.isClosed) this.ifAccepted = event;
      else this.events.push(event);
    } else {
      this.isClosed = true;
      this.onRoundEnd();
    }
  }

  // What each cell has lost, and what each has gained, since the last event.
  changes() {
    const [before, now] = [this.cells, this.referee.cells(this.s)];
    const losses = (old, next) => {
      const lost = old.map((counts, cell) => counts.map((n, kind) => Math.max(0, n - next[cell][kind])));
      return Object.fromEntries([...lost.entries()].filter(([, counts]) => counts.some(Boolean)));
    };
    this.cells = now;
    return [losses(before, now), losses(now, before)];
  }
}
