// The state of a game as a scene for the board, and its moves and results in sentences.

import { lapsIn, piecesInWords, total } from "./board.js";
import { data, listing, sideName } from "./elements.js";
import { t, tn } from "./messages.js";
import { Log } from "./referee.js";

/** @import { Heaps } from "./animation.js" */
/** @import { Kind, MoveEvent, Scene } from "./board.js" */
/** @import { Source } from "./choosing.js" */
/** @import { Declined } from "./messages.js" */
/** @import { Move, Referee, Refusal, Struct } from "./referee.js" */
/**
 * What came of a rule, once.
 * @typedef { {rule: number, player: number, mover: number, taken: Heaps, given: Heaps, liftsElsewhere: boolean} & Changes } Firing
 */
/** @typedef { {takenOver: number[], counted: number[]} } Changes `counted` has South's and North's gain on each counter. */
/**
 * How a game, a round or a match came out.
 * @typedef {object} Outcome
 * @property {number | null} winner It is North in a solitaire that is lost.
 * @property {number} round Its number, or 0 unless it is a round.
 * @property {boolean} byScore
 * @property {number[]} score
 * @property {number[]} wins The rounds that each has won.
 * @property {number[][]} tallies For each player, the count in each row of the score.
 * @property {Firing} [cause] The rule that ended it.
 */
/** @typedef { {names: string[], you: number | null} } Naming What each side is called, and which is spoken to. */

/** @type {() => Kind[]} */
const kinds = () => data.board.kinds;
/** @type {() => string[]} */
const counterNames = () => data.counters;
/** @type {(counts: number[]) => Declined} */
const inPieces = (counts) => (form) => piecesInWords(data.board, counts, form);
/** @type {(cell: number | string) => string} */
export const cellName = (cell) => data.board.cells[cell].name;
/** @type {(move: Move, player: number) => Source | undefined} There is none for a swap, a layout or an end. */
export const sourceOf = (move, player) => data.sources[player][move.source ?? -1];
export const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (/** @type {string} */ text) => capitalised(text) + (/[.!?]$/.test(text) ? "" : ".");

/** @type {(referee: Referee, position?: Struct) => Scene} */
export function sceneOf(referee, position = referee.board) {
  const numbers = position.list("cells");
  const [flags, counters] = [numbers.slice(data.flagRow), numbers.slice(data.counterRow)];
  /** @type {Scene["signs"]} */
  const signs = {};
  for (const { flag, hiddenBy, shown } of data.signs) {
    for (const [pit, sign] of shown.entries()) {
      if (flags[pit] & flag && !(flags[pit] & hiddenBy)) (signs[pit] ??= []).push(sign);
    }
  }
  /** @type {{cells: number[], flag: number, name: string}[]} */
  const marks = data.marks;
  const players = [...data.sources.keys()];
  const standing = { round: position.get("round"), wins: roundsWon(position).join(":") };
  return {
    cells: referee.cells(position),
    stacks: referee.stacks(position),
    signs,
    marks: players.map((player) => marks.filter(({ cells, flag }) => flags[cells[player]] & flag).map(({ name }) => name)),
    counters: players.map((player) => counterNames().map((name, index) => `${name}: ${counters[2 * index + player]}`)),
    round: !data.match ? "" : data.match.tallies ? t("Round {round}, rounds won {wins}", standing) : t("Round {round}", standing),
    score: [0, 1].map((player) => referee.call("points", position, player)),
    mover: position.get("result") ? null : position.get("turn") % 2,
  };
}

/** @type {(position: Struct) => number[]} */
const roundsWon = (position) => [position.get("south_wins"), position.get("north_wins")];

/**
 * Compares a board's numbers before and after a rule.
 * @type {(before: number[], after: number[]) => Changes}
 */
function changesBetween(before, after) {
  const hasTurned = (/** @type {number} */ pit) => (before[data.flagRow + pit] ^ after[data.flagRow + pit]) & data.turnedFlag;
  return {
    takenOver: Object.keys(data.pitNames[0]).map(Number).filter(hasTurned),
    counted: after.slice(data.counterRow).map((number, slot) => number - before[data.counterRow + slot]),
  };
}

/** @type {(pits: (number | string)[]) => string} */
const pitsInWords = (pits) => (pits.length > 3 ? tn("{n} pit", "{n} pits", pits.length) : listing(pits.map(cellName)));

/** @type {(firings: Firing[]) => string[]} */
function changesInWords(firings) {
  const counters = counterNames().flatMap((name, index) => [0, 1].flatMap((side) => {
    const by = total(firings.map((firing) => firing.counted[2 * index + side]));
    const fields = { player: sideName(side), name, by: Math.abs(by) };
    if (by > 0) return t("{player}'s count of {name} goes up by {by}.", fields);
    return by ? t("{player}'s count of {name} goes down by {by}.", fields) : [];
  }));
  const pits = firings.flatMap(({ takenOver }) => takenOver).sort((a, b) => a - b);
  if (!pits.length) return counters;
  const [{ player }] = firings;
  const fields = { player: sideName(player), pits: pitsInWords(pits) };
  const isAcross = pits.some((pit) => data.pitNames[player][pit][0] === "o");
  return [isAcross ? t("{player} takes over {pits}.", fields) : t("{player} takes back {pits}.", fields), ...counters];
}

/** @type {(all: Heaps[]) => Heaps} */
function addedUp(all) {
  /** @type {Heaps} */
  const sums = {};
  for (const [cell, counts] of all.flatMap((heaps) => Object.entries(heaps))) {
    sums[cell] = counts.map((count, kind) => count + (sums[cell]?.[kind] ?? 0));
  }
  return sums;
}

/** @type {(heaps: Heaps) => number[]} */
const byKind = (heaps) => kinds().map((_, kind) => total(Object.values(heaps).map((counts) => counts[kind])));

/** @type {(heaps: Heaps, roles: string[]) => {cell: string, pieces: Declined}[]} */
const heapsIn = (heaps, roles) =>
  Object.entries(heaps)
    .filter(([cell]) => roles.includes(data.board.cells[cell]?.role))
    .map(([cell, counts]) => ({ cell: cellName(cell), pieces: inPieces(counts) }));

/** @param { {cell: string, pieces: Declined} } heap */
const gets = (heap) => t("{cell} gets {pieces}.", heap);

/**
 * Says what came of a rule, in all the times that it fired. It is empty if the rule only keeps the move going.
 * @type {(firings: Firing[], namesThePits?: boolean) => string}
 */
function ruleInWords(firings, namesThePits = false) {
  const [{ rule, player, mover, liftsElsewhere }] = firings;
  const [taken, given] = [addedUp(firings.map((firing) => firing.taken)), addedUp(firings.map((firing) => firing.given))];
  const [pits, emptied] = [heapsIn(given, ["pit"]), Object.keys(taken)];
  const isFromPits = emptied.every((cell) => cell in data.pitNames[0]);
  const origin = namesThePits && isFromPits && pitsInWords(emptied);
  const inAllPits = byKind(Object.fromEntries(Object.entries(given).filter(([cell]) => Number(cell) in data.pitNames[0])));
  const said = [
    ...heapsIn(taken, ["store", "pile"]).map((heap) => t("{cell} gives up {pieces}.", heap)),
    ...heapsIn(given, ["store", "pile"]).map((heap) => (origin ? t("{cell} gets {pieces} from {origin}.", { ...heap, origin }) : gets(heap))),
    ...(pits.length > 3 ? [t("{number} pits get {pieces}.", { number: pits.length, pieces: inPieces(inAllPits) })] : pits.map(gets)),
  ];
  /** @type {(more: Heaps, fewer: Heaps) => number[]} */
  const excess = (more, fewer) => byKind(more).map((count, kind) => Math.max(0, count - byKind(fewer)[kind]));
  const [gone, made] = [excess(taken, given), excess(given, taken)];
  if (total(made)) said.push(t("That is {made} in place of {gone}.", { made: inPieces(made), gone: inPieces(gone) }));
  else if (total(gone)) said.push(tn("{pieces} leaves the game.", "{pieces} leave the game.", total(gone), { pieces: inPieces(gone) }));
  if (liftsElsewhere && firings.length === 1) said.push(t("{player} lifts {pieces}, and sows on.", { player: sideName(player), pieces: inPieces(given[data.board.hand]) }));
  said.push(...changesInWords(firings));
  for (const tale of data.rules[rule].tells) said.push(tale.replaceAll("{player}", sideName(player)).replaceAll("{mover}", sideName(mover)));
  return said.map(sentence).join(" ");
}

/**
 * Puts a sentence in the place of an event's rule, as animation.js wants it, and a Firing after that.
 * @type {(event: MoveEvent) => MoveEvent}
 */
function withSentence(event) {
  if (!event[3]) return event;
  const [type, taken, given, { rule, player, mover, here, before, after }] = event;
  const liftsElsewhere = data.board.hand in given && Object.keys(taken).some((cell) => Number(cell) !== here);
  const firing = { rule, player, mover, taken, given, liftsElsewhere, ...changesBetween(before, after) };
  return [type, taken, given, ruleInWords([firing]), firing];
}

/**
 * Plays a legal move. Returns its events, and the scene and the result of any round that it ends.
 * @param {Referee} referee
 * @param {Move} move
 * @param {string[]} names
 */
export function playAndTell(referee, move, names) {
  const hasEvents = move.isEnd || move.layout || sourceOf(move, referee.mover);
  const log = new Log(referee, referee.board);
  referee.play(move, log);
  const [{ endOfRound }, events] = [log, log.events.map(withSentence)];
  const outcome = endOfRound && { ...outcomeOf(referee, events, endOfRound), round: endOfRound.get("round") };
  const roundEnd = endOfRound && outcome && { scene: sceneOf(referee, endOfRound), outcome, result: resultInWords(outcome, { names, you: null }) };
  return { captured: referee.board.get("captured"), roundEnd, events: hasEvents ? events : [] };
}

/**
 * Returns what a move would do, as far as its first open question. The sentences leave out the move itself.
 * @type {(referee: Referee, move: Move) => {events: MoveEvent[], sentences: string[]}}
 */
export function foretold(referee, move) {
  if (!sourceOf(move, referee.mover)) return { events: [], sentences: [] };
  const events = referee.attempt(move).events.map(withSentence);
  return { events, sentences: storyOf(move, referee.mover, events, { isBrief: true, namesThePits: false }).slice(lapsIn(data.board, events) > 1 ? 2 : 1) };
}

/** @type {(move: Move, side: number, into?: string) => string} */
function moveInWords(move, side, into = "") {
  const player = sideName(side);
  if (move.isEnd && data.match) return t("{player} ends the round, as it only goes round in circles.", { player });
  if (move.isEnd) return t("{player} ends the game, as it only goes round in circles.", { player });
  if (move.pit === data.program.noPit) return t("{player} gets no more pits.", { player });
  if (move.pit !== undefined) return t("{player} gets {pit}.", { player, pit: cellName(move.pit) });
  if (move.layout) return t("{player} lays out {counts}.", { player, counts: move.layout.join(", ") });
  const source = sourceOf(move, side);
  if (!source) return t("{player} swaps sides.", { player });
  if (source.action) return t("{player} uses the action “{name}”.", { player, name: data.rules[source.action].name });
  const order = (form = "") => (move.order ?? []).map((kind) => kinds()[kind].forms[0][form] ?? kinds()[kind].name).join(", ");
  if (source.entered) {
    const pieces = kinds().length > 1 ? order : inPieces([source.entered]);
    return into ? t("{player} enters {pieces} into {pits}.", { player, pieces, pits: into }) : t("{player} enters {pieces}.", { player, pieces });
  }
  const isOwn = /^\d/.test(data.pitNames[side][source.cell] ?? "");
  const fields = { player, pit: (isOwn ? t("pit {number}", { number: data.board.cells[source.cell].number }) : cellName(source.cell)) + (order() && ` (${order()})`) };
  if (!source.way) return t("{player} plays {pit}.", fields);
  if (data.board.isRing) return source.way < 0 ? t("{player} plays {pit} clockwise.", fields) : t("{player} plays {pit} counter-clockwise.", fields);
  if (data.isShared) return source.way < 0 ? t("{player} plays {pit} to South's left.", fields) : t("{player} plays {pit} to South's right.", fields);
  return source.name.endsWith("<") ? t("{player} plays {pit} to their left.", fields) : t("{player} plays {pit} to their right.", fields);
}

/** @type {(pick: {cell?: number, kind?: number}) => string} */
export function pickInWords({ cell = -1, kind = -1 }) {
  const piece = kinds()[kind]?.name;
  return piece && cell >= 0 ? t("{piece} in {cell}", { piece, cell: cellName(cell) }) : (piece ?? cellName(cell));
}

/** @type {(move: Move, referee: Referee) => string} */
export function hintInWords(move, referee) {
  const picks = data.program.picks[referee.mover];
  const inWords = (/** @type {number} */ answer) => (answer in picks ? pickInWords(picks[answer]) : answer === referee.codes.ACCEPT ? t("Yes") : t("No"));
  const answers = (move.answers ?? []).map(inWords);
  const hint = t("Hint: {move}", { move: moveInWords(move, referee.mover) });
  return answers.length ? `${hint} ${t("Then choose: {answers}.", { answers: answers.join(", ") })}` : hint;
}

/**
 * Tells a move in sentences, which account for every piece that reaches a store or a pile.
 * A brief story leaves out where the sowing ends. A preview need not name the pits of a capture, as it rings them.
 * @type {(move: Move, player: number, events: MoveEvent[], options?: {isBrief?: boolean, namesThePits?: boolean}) => string[]}
 */
export function storyOf(move, player, events, { isBrief = false, namesThePits = true } = {}) {
  const laps = lapsIn(data.board, events);
  const drops = events.filter(([type]) => type === "drop");
  const entered = data.placesEntries ? drops.slice(0, sourceOf(move, player)?.entered ?? 0) : [];
  const sown = addedUp(drops.map(([, cell, kind]) => ({ [cell]: kinds().map((_, each) => Number(each === kind)) })));
  /** @type {Record<string, Firing[]>} */
  const byRule = {};
  for (const [, , , told, firing] of events) {
    if (told) (byRule[`${[firing.rule, firing.player, firing.liftsElsewhere]}`] ??= []).push(firing);
  }
  const spilt = sown.null && { pieces: inPieces(sown.null) };
  const last = isBrief || laps > 1 || spilt || entered.length ? undefined : drops.at(-1)?.[1];
  return [
    moveInWords(move, player, listing([...new Set(entered.map(([, cell]) => cellName(cell)))])),
    ...(laps > 1 ? [t("The sowing goes on for {laps} laps in all.", { laps })] : []),
    ...(last === undefined ? [] : [t("That sows {pieces}, ending in {cell}.", { pieces: inPieces(byKind(sown)), cell: cellName(last) })]),
    ...heapsIn(sown, ["store"]).map(gets).map(sentence),
    ...(spilt ? [tn("{pieces} spills off the board.", "{pieces} spill off the board.", total(sown.null), spilt)] : []),
    ...Object.values(byRule).map((firings) => ruleInWords(firings, namesThePits)),
  ];
}

/**
 * Returns how a position that is over came out. `events` are those of the move that led to it.
 * @type {(referee: Referee, events: MoveEvent[], position?: Struct) => Outcome}
 */
export function outcomeOf(referee, events, position = referee.board) {
  const { SOUTH_WINS, NORTH_WINS } = referee.codes;
  return {
    winner: { [SOUTH_WINS]: 0, [NORTH_WINS]: 1 }[position.get("result")] ?? null,
    round: 0,
    byScore: position.get("by_score") > 0,
    score: sceneOf(referee, position).score,
    wins: roundsWon(position),
    tallies: [...data.sources.keys()].map((player) => referee.tally(player, position)),
    cause: events.findLast((event) => event[4]?.rule === position.get("rule"))?.[4],
  };
}

/**
 * Says who won, with no full stop.
 * @type {(outcome: Outcome, naming: Naming) => string}
 */
export function verdictInWords({ winner, round }, { names, you }) {
  if (winner === null) return round ? t("Round {round} is a draw", { round }) : t("It is a draw");
  if (data.board.players === 1 && winner) return t("The solitaire is lost");
  if (winner === you) return round ? t("You win round {round}", { round }) : data.match ? t("You win the match") : t("You win");
  const fields = { player: names[winner], round };
  return round ? t("{player} wins round {round}", fields) : data.match ? t("{player} wins the match", fields) : t("{player} wins", fields);
}

/**
 * Says who won, and by how much.
 * @type {(outcome: Outcome, naming: Naming) => string}
 */
export function resultInWords(outcome, naming) {
  const { winner, round, byScore, score, wins } = outcome;
  const verdict = verdictInWords(outcome, naming);
  const isInRounds = !byScore && !round && data.match?.tallies;
  if (data.board.players === 1 || !(byScore || isInRounds)) return `${verdict}.`;
  const figures = byScore ? score : wins;
  const fields = { verdict, winner: figures[winner ?? 0], loser: figures[1 - (winner ?? 0)] };
  if (isInRounds) return t("{verdict}, {winner} to {loser} in rounds.", fields);
  if (winner !== null && score[0] === score[1]) {
    return tn("{verdict} on the tie-break, with {n} point each.", "{verdict} on the tie-break, with {n} points each.", score[0], fields);
  }
  return data.lowestWins ? t("{verdict}, {winner} to {loser}, as the lowest score wins.", fields) : t("{verdict}, {winner} to {loser}.", fields);
}

/**
 * Says why play ended, by what the rule means.
 * @type {(outcome: Outcome, naming: Naming) => string}
 */
export function reasonInWords({ cause }, { you }) {
  return (cause && data.rules[cause.rule].ends?.[cause.player]?.[you === null ? 0 : you + 1]) ?? "";
}

/**
 * Offers to end a game that only circles, and says who would win by that.
 * @type {(referee: Referee) => string}
 */
export function endingInWords(referee) {
  const winner = [referee.codes.SOUTH_WINS, referee.codes.NORTH_WINS].indexOf(referee.resultOfEnding());
  if (winner < 0) return t("The same board keeps coming back. If you end it now, it is a draw.");
  if (winner >= data.board.players) return t("The same board keeps coming back. If you end it now, you lose.");
  return t("The same board keeps coming back. If you end it now, {player} wins.", { player: sideName(winner) });
}

/**
 * Says in one sentence why a whole move cannot be played.
 * @type {(refusal: Refusal | null) => string}
 */
export function refusalInWords(refusal) {
  const { FORBIDDEN, PAST_THE_END, TOO_FEW_PIECES, TOO_MUCH_WORK, WRONG_LAYOUT, WRONG_ORDER } = data.program.codes;
  if (refusal?.code === TOO_FEW_PIECES) return t("There is nothing there that you may lift.");
  if (refusal?.code === WRONG_ORDER) return t("The rules do not let the pieces fall in that order.");
  if (refusal?.code === WRONG_LAYOUT) return t("That layout changes a pit that must stay as it is.");
  if (refusal?.code === PAST_THE_END) return t("That move would run off the end, so it is not allowed.");
  if (refusal?.code === TOO_MUCH_WORK) return t("That move is too intricate to work out, so it is not allowed.");
  if (!refusal || refusal.code !== FORBIDDEN) return t("That move would go on for ever, so it is not allowed.");
  return data.rules[refusal.rule].forbids;
}
