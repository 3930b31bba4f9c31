// The game that is being played: its rules, its players and its moves so far. Nothing here touches the screen.

import { compiledPart } from "./data.js";
import { data, sideName } from "./elements.js";
import { t } from "./messages.js";
import { Referee, unpacked } from "./referee.js";
import { playAndTell, storyOf } from "./words.js";
import { moveFrom } from "./written_moves.js";

/** @import { MoveEvent } from "./board.js" */
/** @import { Ply } from "./record.js" */
/** @import { Move } from "./referee.js" */
/** @import { Game } from "./storage.js" */
/** @import { Naming } from "./words.js" */
/** @typedef {ReturnType<typeof playAndTell>["roundEnd"]} RoundEnd */

/** @type {any} The form of the rules that `data` holds now. */
export let form;
/** @type {ArrayBuffer} */
export let module;
/** @type {Referee} */
export let referee;
/** @type {Game} */
export let game;
/** @type {(Ply & {story: string, roundEnd: RoundEnd})[]} */
export let plies;

/**
 * Loads one form of the rules, with its referee.
 * @param {any} wanted
 */
export async function loadRules(wanted) {
  if (!wanted.module) Object.assign(wanted, await compiledPart(wanted));
  const unpackedModule = await unpacked(wanted.module);
  referee = await Referee.load((module = unpackedModule), wanted.program, wanted.start);
  Object.assign(data, (form = wanted));
}

export const isHuman = (/** @type {number} */ player) => !game.players[player];
const sides = () => [0, 1].map(sideName);

/** Returns who plays each side. Once the game is over, the menus are about the next one. */
export function seated() {
  const lastOf = (/** @type {number} */ side) => plies.findLast(({ turn, isChosen }) => isChosen && turn % 2 === side)?.move.by;
  return game.players.map((each, side) => (referee.isOver ? (lastOf(side) ?? each) : each));
}

/** @returns {Naming} */
export function naming() {
  const people = seated().flatMap((each, side) => (each ? [] : side));
  const you = people.length === 1 ? people[0] : null;
  return { you, names: sides().map((name, side) => (you === null || side === you ? name : t("The computer"))) };
}

export const lastOwnMove = () => plies.findLastIndex(({ turn, isChosen }) => isChosen && isHuman(turn % 2));

/**
 * Plays a legal move, and returns its events.
 * @param {Move} move
 */
export function enter(move) {
  const [turn, round, afterAPass] = ["turn", "round", "passed"].map((field) => referee.board.get(field));
  const isChosen = !referee.isLot;
  move.by ??= game.players[turn % 2];
  const { captured, events, roundEnd } = playAndTell(referee, move, sides());
  const newRound = referee.board.get("round") > round && referee.board.get("round");
  const story = [...storyOf(move, turn % 2, events, { isBrief: true }), ...(roundEnd ? [roundEnd.result] : [])].join(" ");
  plies.push({ move, turn, captured, afterAPass, newRound, isChosen, story, roundEnd });
  return events;
}

/** @type {(players: string[]) => Game} */
export function newGame(players) {
  const draws = Array.from({ length: data.deal.draws }, () => Math.floor(Math.random() * data.deal.outcomes));
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, "0"));
  const unplayed = { moves: [], taps: [], undone: [], isBetweenRounds: false };
  return { players: [...players], usual: data.players, draws, date: date.join("."), ...unplayed };
}

/**
 * Replays a game from its start, and makes it the current one. Returns the events of its last move, or null if it is not a legal game.
 * @param {Game} [wanted]
 * @param {string[]} [texts] More moves to add to it, as a record writes them.
 * @returns {MoveEvent[] | null}
 */
export function replay(wanted = game, texts = []) {
  game = wanted;
  /** @type {(count: number, pit: number) => number[]} */
  const drawsOf = (count, pit) => Array(Math.max(0, Math.min(count - (data.start.cells?.[pit] ?? 0), data.deal.draws))).fill(pit);
  const draws = game.draws ?? game.dealt?.flatMap(drawsOf) ?? [];
  const isADeal = draws.length === data.deal.draws && draws.every((drawn) => Number.isInteger(drawn) && drawn >= 0 && drawn < data.deal.outcomes);
  if (game.players.length !== data.board.players || !isADeal) return null;
  plies = [];
  const dealt = referee.restart(draws);
  Object.assign(game, { draws, dealt: draws.length ? dealt : null });
  /** @type {MoveEvent[]} */
  let events = [];
  for (const each of [...game.moves, ...texts]) {
    const move = typeof each === "string" ? moveFrom(each, referee) : each;
    if (plies.length >= data.program.mostMoves || !referee.allows(move)) return null;
    events = enter(move);
  }
  game.moves = plies.map(({ move }) => move);
  return events;
}
