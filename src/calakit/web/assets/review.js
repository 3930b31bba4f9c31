// Replays a game on the table, a move at a time or by itself.

import { Sowing, reducedMotion, speed, wait } from "./animation.js";
import { sideName } from "./elements.js";
import { t } from "./messages.js";
import { advise, offer } from "./offers.js";
import { never } from "./table.js";
import { playAndTell, sceneOf, storyOf } from "./words.js";

/** @import { Referee } from "./referee.js" */
/** @import { Game } from "./storage.js" */
/** @import { Table } from "./table.js" */

/** @param {boolean} isRunning */
const controls = (isRunning) => [
  { label: t("Start"), sign: "first", value: "first", key: "HOME" },
  { label: t("Previous move"), sign: "previous", value: "previous", key: "ARROWLEFT" },
  { label: isRunning ? t("Pause") : t("Watch"), sign: isRunning ? "pause" : "run", value: "run" },
  { label: t("Next move"), sign: "next", value: "next", key: "ARROWRIGHT" },
  { label: t("End"), sign: "last", value: "last", key: "END" },
  { label: t("Close the replay"), sign: "cancel", value: "close", key: "ESCAPE", isQuiet: true },
];

/**
 * Returns when the replay is closed.
 * @param {Table} table
 * @param {Referee} referee One that nothing else uses.
 * @param {Game} game A legal one.
 */
export async function review(table, referee, { draws, moves }) {
  const sides = [0, 1].map(sideName);
  /** @param {number} count */
  const after = (count) => {
    referee.restart(draws);
    for (const move of moves.slice(0, Math.max(0, count - 1))) referee.play(move);
    const [before, player, move] = [sceneOf(referee), referee.mover, moves[count - 1]];
    const { events = [], roundEnd = null } = move ? playAndTell(referee, move, sides) : {};
    const story = move ? [...storyOf(move, player, events, { isBrief: true }), roundEnd?.result ?? ""].join(" ") : "";
    return { before, events, story, scene: sceneOf(referee) };
  };
  let [at, isRunning, isAStep] = [0, false, false];
  for (;;) {
    const { before, events, story, scene } = after(at);
    const sowing = new Sowing(table.board, before, isAStep ? events : []);
    const asking = offer({ prompt: t("Replay: move {number} of {moves}", { number: at, moves: moves.length }), buttons: controls(isRunning) });
    advise(story);
    const playedOut = async () => {
      if (!(await table.undisturbed(table.follow(sowing)))) return never();
      table.show(scene, events);
      return isRunning ? wait((reducedMotion.matches ? 1500 : 700) / speed()).then(() => "go on") : never();
    };
    const choice = await table.undisturbed(Promise.race([asking, playedOut()]));
    sowing.stop();
    if (choice === "close") return;
    isRunning = choice === "run" ? !isRunning : choice === "go on";
    if (choice === "run" && isRunning && at === moves.length) at = 0;
    isAStep = (isRunning || choice === "next") && at < moves.length;
    /** @type {Record<string, number>} */
    const jumps = { first: 0, previous: Math.max(0, at - 1), last: moves.length };
    at = jumps[choice] ?? at + Number(isAStep);
    isRunning &&= at < moves.length;
  }
}
