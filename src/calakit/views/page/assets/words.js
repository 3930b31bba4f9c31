// The state of a game as a scene for the board, and its moves and results in sentences.

const cellName = (cell) => data.board.cells[cell].name;
const sourceOf = (move, player) => data.sources[player][move.source]; // none for a swap or an end
const roundOrGame = () => (data.match ? "round" : "game");
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}${/[.!?]$/.test(text) ? "" : "."}`;

function sceneOf(referee) {
  const { s } = referee;
  const has = (slot, bit = 0) => (s[slot] >> BigInt(bit)) & 1n;
  const signs = {};
  for (const { row, bit, hiddenBy, shown } of data.signs) {
    shown.forEach((sign, pit) => {
      if (has(row + pit, bit) && !(hiddenBy && has(hiddenBy + pit))) (signs[pit] ??= []).push(sign);
    });
  }
  const tally = data.match?.tallies ? `, rounds won ${referee.standing.slice(0, 2).join(":")}` : "";
  return {
    cells: referee.cells(),
    signs,
    marks: data.sources.map((_, player) =>
      data.marks.filter(({ slots, bit }) => has(slots[player], bit)).map(({ name }) => name)),
    round: data.match ? `Round ${referee.slot("ROUND")}${tally}` : "",
    score: [0, 1].map((player) => referee.call("points", s, player)),
    mover: referee.isOver ? null : referee.mover,
  };
}

/** @typedef {Record<string, number[]>} Heaps The pieces of each kind, by cell. */
/** @typedef { {rule: number, player: number, taken: Heaps, given: Heaps, liftsElsewhere: boolean} } Firing */

/** @type {(all: Heaps[]) => Heaps} */
function addedUp(all) {
  const sums = {};
  for (const [cell, counts] of all.flatMap(Object.entries)) {
    sums[cell] = counts.map((count, kind) => count + (sums[cell]?.[kind] ?? 0));
  }
  return sums;
}

/** @type {(heaps: Heaps) => number[]} */
const byKind = (heaps) => data.board.kinds.map((_, kind) => total(Object.values(heaps).map((counts) => counts[kind])));

/** @type {(heaps: Heaps, roles: string[]) => Heaps} */
const heapsIn = (heaps, roles) =>
  Object.fromEntries(Object.entries(heaps).filter(([cell]) => roles.includes(data.board.cells[cell]?.role)));

/** @type {(heaps: Heaps, verb: string) => string[]} */
const eachCell = (heaps, verb) =>
  Object.entries(heaps).map(([cell, counts]) => `${cellName(cell)} ${verb} ${board.inWords(counts)}`);

/**
 * Says what came of a rule, in all the times that it fired. It is empty if the rule only keeps the move going.
 * @type {(firings: Firing[]) => string}
 */
function ruleInWords(firings) {
  const [{ rule, player, liftsElsewhere }] = firings;
  const { name, tells } = data.rules[rule];
  const [taken, given] = ["taken", "given"].map((side) => addedUp(firings.map((firing) => firing[side])));
  const [pits, lifted] = [heapsIn(given, ["pit"]), given[data.board.hand]];
  const pitCount = Object.keys(pits).length;
  const clauses = [
    ...eachCell(heapsIn(taken, ["store", "pile"]), "gives up"),
    ...eachCell(heapsIn(given, ["store", "pile"]), "gets"),
    ...(pitCount > 3 ? [`${pitCount} pits get ${board.inWords(byKind(pits))}`] : eachCell(pits, "gets")),
  ];
  const gone = byKind(taken).map((count, kind) => Math.max(0, count - byKind(given)[kind]));
  if (total(gone)) clauses.push(`${board.inWords(gone)} out of the game`);
  if (liftsElsewhere) clauses.push(`${PLAYERS[player]} lifts ${board.inWords(lifted)}, and sows on`);
  if (tells && !tells.includes("{cell}")) clauses.push(tells.replaceAll("{player}", PLAYERS[player]));
  if (!clauses.length) return "";
  const told = clauses.join("; ");
  return sentence(firings.length > 1 ? `${name}, ${firings.length} times: in all, ${told}` : `${name && `${name}: `}${told}`);
}

/** Puts a sentence in the place of an event's rule, as animation.js wants it, and a Firing after that. */
function withSentence(event) {
  if (!event[3]) return event;
  const [type, taken, given, { rule, player, here }] = event;
  const liftsElsewhere = data.board.hand in given && Object.keys(taken).some((cell) => cell != here);
  const firing = { rule, player, taken, given, liftsElsewhere };
  return [type, taken, given, ruleInWords([firing]), firing];
}

// Plays a legal move. Returns its events, and the scene and the result of any round that it ends.
function playAndTell(referee, move, names) {
  const hasEvents = move.isEnd || sourceOf(move, referee.mover);
  let roundEnd = null;
  const log = new Log(referee, referee.s, () => {
    const scene = sceneOf(referee);
    roundEnd = { scene, result: resultInWords(referee, scene, names, ` round ${referee.slot("ROUND")}`) };
  });
  const captured = referee.listening(referee.s, (...told) => log.note(...told), () => referee.play(move));
  return { captured, roundEnd, events: hasEvents ? log.events.map(withSentence) : [] };
}

// To follow "You could", or with the verb's ending, a player's name.
function moveInWords(move, player, ending = "") {
  if (move.isEnd) return `end${ending} the ${roundOrGame()}, as it only goes round in circles`;
  if ("pit" in move) return `get${ending} ${data.board.cells[move.pit]?.name ?? "no more pits"}`;
  const source = sourceOf(move, player);
  if (!source) return `swap${ending} sides`;
  const names = move.order.map((kind) => data.board.kinds[kind].name).join(", ");
  const [lone] = data.board.kinds;
  if (source.entered) {
    const isMixed = data.board.kinds.length > 1;
    return `enter${ending} ${isMixed ? names : counted(source.entered, lone.name, lone.plural)}`;
  }
  const pit = cellName(source.cell).replace(`${PLAYERS[player]}'s `, "");
  const way = ["to the left", "", "to the right"][source.way + 1];
  return [`play${ending} ${pit}`, way, names && `(${names})`].filter(Boolean).join(" ");
}

function hintInWords(move, referee) {
  const pits = Object.entries(data.pitNames[referee.mover]);
  const inWords = (text) => ({ y: "yes", n: "no" })[text] ?? cellName(pits.find(([, name]) => name === text)[0]);
  const answers = (move.answers ?? []).map((answer) => inWords(answerText(answer, referee)));
  return `Hint: ${moveInWords(move, referee.mover)}${answers.length ? `, and choose ${listing(answers)}` : ""}. `;
}

// Tells a move in sentences, which account for every piece that reaches a store or a pile.
function storyOf(move, player, events) {
  const laps = board.laps(events);
  const lead = `${PLAYERS[player]} ${moveInWords(move, player, "s")}`;
  const drops = events.filter(([type]) => type === "drop");
  const sown = addedUp(drops.map(([, cell, kind]) => ({ [cell]: data.board.kinds.map((_, each) => Number(each === kind)) })));
  const byRule = {};
  for (const [, , , told, firing] of events) {
    if (told) (byRule[[firing.rule, firing.player, firing.liftsElsewhere]] ??= []).push(firing);
  }
  return [
    sentence(laps > 1 ? `${lead}, and relays for ${laps} laps in all` : lead),
    ...eachCell(heapsIn(sown, ["store"]), "gets").map(sentence),
    ...Object.values(byRule).map(ruleInWords),
  ];
}

// Of the game, or while it is being told, of a round.
function resultInWords(referee, scene, names, noun = "") {
  const [result, endedBy] = [referee.slot("RESULT"), referee.slot("ENDED_BY")];
  const winner = result === referee.NORTH_WINS ? 1 : 0;
  if (data.board.players === 1 && result !== referee.DRAWN) {
    return winner ? "The solitaire is lost." : "The solitaire is won!";
  }
  const verdict = result === referee.DRAWN ? `It is a draw${noun && ` in${noun}`}` : `${names[winner]} wins${noun}`;
  const byTally = endedBy === referee.BY_THE_TALLY;
  if (endedBy > 0 && !data.rules[endedBy].byScore) {
    return `${verdict}, by the rule “${data.rules[endedBy].name}”.`;
  }
  const figures = byTally ? referee.standing : scene.score;
  const note = byTally ? " in rounds" : data.lowestWins ? ", as the lowest score wins" : "";
  return `${verdict}, ${figures[winner]} to ${figures[1 - winner]}${note}.`;
}

/**
 * Offers to end a game that only circles, and says who would win by that.
 * @type {(referee: Referee) => string}
 */
function endingInWords(referee) {
  const outcome = { [referee.SOUTH_WINS]: "South would win", [referee.NORTH_WINS]: "North would win" };
  const result = referee.resultOfEnding();
  const then = data.board.players === 1 && result === referee.NORTH_WINS ? "you would lose" : outcome[result];
  return `The same board keeps coming back. You can play on, or end the ${roundOrGame()} now: ${then ?? "it would be a draw"}.`;
}

function refusalInWords(refusal) {
  const rule = data.rules[refusal];
  if (!rule?.forbids) return "That move would go on for ever, so it is not allowed.";
  return `${sentence(rule.forbids)} ${rule.text}`;
}
