// The worker in which a bot thinks, so that the page never waits.

import { Referee, unpacked } from "./referee.js";
import { withRoom } from "./workers.js";

/** @type {Promise<Referee> | undefined} */
let loading;
let isTraining = false;

onunhandledrejection = ({ reason }) => reportError(reason); // or the page would wait for ever

onmessage = async ({ data: { module, program, start, draws, moves, bot } }) => {
  const referee = await (loading ??= withRoom(() => Referee.load(module, program, start, true)));
  referee.start = start;
  if (bot.learns && !referee.hasLearned) await learn(referee, draws);
  referee.restart(draws);
  for (const move of moves) referee.play(move);
  postMessage(referee.think(bot));
};

/**
 * Loads the page's weights. If it has none, training begins, and goes on whenever no move is wanted.
 * @type {(referee: Referee, draws?: number[]) => Promise<void>}
 */
async function learn(referee, draws) {
  const { weights } = referee.program.learning;
  if (weights) return referee.loadWeights(new Int16Array(await unpacked(weights)));
  const train = () => {
    referee.restart(draws);
    referee.takeLesson();
    if (!referee.hasLearned) setTimeout(train);
  };
  if (!isTraining) setTimeout(train);
  isTraining = true;
}
