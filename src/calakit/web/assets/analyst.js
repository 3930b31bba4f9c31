// The worker that ranks a position's moves, ever deeper. It searches in slices, so that it soon hears of a new position.

import { Referee, unpacked } from "./referee.js";
import { withRoom } from "./workers.js";

/** @import { Move, Values } from "./referee.js" */
/** @typedef { {value: number, line: {move: Move, turn: number, captured: number}[]} } Ranked Its value is the mover's, in hundredths. */
/** @typedef { {id: number, start: Values, moves: Move[], wanted: number, search: {turn: number, most: number}} } Job */

const FIRST_SLICE = 4_000_000; // steps, of which a second has about a hundred million
const LONGEST_SLICE = 64_000_000;
const ALL_STEPS = 1_500_000_000;
const LONGEST_LINE = 8;
const MOST_TRIED = 12; // a list of moves may repeat one
const NO_MOVE = -1;

/** @type {Promise<Referee> | undefined} */
let loading;
let latest = 0;

onunhandledrejection = ({ reason }) => reportError(reason);

onmessage = async ({ data: { id, module, program, weights, ...job } }) => {
  latest = id;
  const referee = await (loading ??= load(module, program, weights));
  if (!job.start) return;
  for (const found of deepen(referee, { id, ...job })) {
    if (found) postMessage({ id, ...found });
    await new Promise((resolve) => setTimeout(resolve));
    if (latest !== id) return;
  }
  postMessage({ id, isDone: true });
};

/** @type {(module: ArrayBuffer, program: any, weights: number[]) => Promise<Referee>} */
async function load(module, program, weights) {
  const referee = await withRoom(() => Referee.load(module, program, {}, true));
  if (program.learning.weights) referee.loadWeights(new Int16Array(await unpacked(program.learning.weights)));
  referee.search.set({ "plan.is_learned": referee.hasLearned, "plan.weights": weights });
  return referee;
}

/**
 * Yields the best moves after each turn of depth, and null after each slice in between.
 * @type {(referee: Referee, job: Job) => Generator<{depth: number, ranked: Ranked[]} | null>}
 */
function* deepen(referee, { start, moves, wanted, search: { turn, most } }) {
  const { search, board, past, move, list } = referee;
  const { memory } = referee.exports;
  const goBack = () => {
    referee.start = start;
    referee.restart();
    for (const each of moves) referee.play(each);
  };
  /** @type {(name: string, ...more: any[]) => number} */
  const run = (name, ...more) => referee.call(name, list.fill(0n), search, referee.copy(), past, ...more);
  // The spare board has room for the list of the moves that are left out.
  const leftOut = new BigInt64Array(memory.buffer, referee.endOfRound.byteOffset, MOST_TRIED + 1);
  goBack();
  run("prepare_table", ALL_STEPS, 0);
  let [spent, likeliest] = [0, /** @type {number[]} */ ([])];
  for (let depth = 1; depth * turn <= most; depth++) {
    /** @type {Ranked[]} */
    const ranked = [];
    /** @type {number[]} */
    const places = [];
    for (let slice = FIRST_SLICE; ranked.length < wanted && places.length < MOST_TRIED; ) {
      if (spent > ALL_STEPS) return;
      leftOut.set([places.length, ...places].map(BigInt));
      const value = run("next_best", move, slice, depth * turn, likeliest.find((place) => !places.includes(place)) ?? NO_MOVE, leftOut);
      spent += search.get("budget.steps");
      if (search.get("budget.halted")) {
        if (search.get("budget.steps") < slice) return; // a move was too much work
        slice = Math.min(2 * slice, LONGEST_SLICE); // the table keeps what was found
        yield null;
        continue;
      }
      if (!search.get("has_a_move")) break;
      places.push(search.get("chosen"));
      const line = [];
      do {
        const ply = { move: referee.read(), turn: board.get("turn"), round: board.get("round") };
        referee.play(ply.move);
        line.push({ ...ply, captured: board.get("captured") });
        if (referee.isOver || referee.isChoosing || board.get("round") !== ply.round) break;
      } while (line.length < LONGEST_LINE && run("expected_move", move));
      goBack();
      const spelling = JSON.stringify(line[0].move);
      if (ranked.every((other) => JSON.stringify(other.line[0].move) !== spelling)) ranked.push({ value, line });
    }
    likeliest = places;
    yield { depth, ranked: ranked.sort((one, other) => other.value - one.value) }; // a later search knows more, and may find more
  }
}
