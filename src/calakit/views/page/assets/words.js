// The state of a game as a scene for the board, and its moves and results in sentences.

const cellName = (cell) => data.board.cells[cell].name;
const sourceOf = (move, player) => data.sources[player][move.source]; // none for the swap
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

function heapsInWords(heaps) {
  const sum = (_, kind) => total(Object.values(heaps).map((counts) => counts[kind]));
  return board.inWords(data.board.kinds.map(sum));
}

// What came of one rule; nothing if it only keeps the move going.
function ruleInWords([, taken, given, { rule, player, here }]) {
  const { name, tells } = data.rules[rule];
  const { [data.board.hand]: lifted, ...banked } = given;
  const cells = Object.keys(banked);
  const clauses = cells.map((cell) => `${cellName(cell)} gets ${board.inWords(banked[cell])}`);
  if (cells.length > 3) clauses.splice(0, cells.length, `${cells.length} pits get ${heapsInWords(banked)}`);
  if (Object.keys(taken).length && !cells.length && !lifted) {
    clauses.push(`${heapsInWords(taken)} out of the game`);
  }
  if (lifted && Object.keys(taken).some((cell) => cell != here)) {
    clauses.push(`${PLAYERS[player]} lifts ${board.inWords(lifted)}, and sows on`);
  }
  if (tells && !tells.includes("{cell}")) clauses.push(tells.replaceAll("{player}", PLAYERS[player]));
  return clauses.length ? sentence(`${name && `${name}: `}${clauses.join("; ")}`) : "";
}

const withSentence = (event) => (event[3] ? [...event.slice(0, 3), ruleInWords(event)] : event);

// Plays a legal move. Returns its events, and the scene and the result of any round that it ends.
function playAndTell(referee, move, names) {
  const isSown = move.order && sourceOf(move, referee.mover);
  let roundEnd = null;
  const log = new Log(referee, referee.s, () => {
    const scene = sceneOf(referee);
    roundEnd = { scene, result: resultInWords(referee, scene, names, ` round ${referee.slot("ROUND")}`) };
  });
  const captured = referee.listening(referee.s, (...told) => log.note(...told), () => referee.play(move));
  return { captured, roundEnd, events: isSown ? log.events.map(withSentence) : [] };
}

// To follow "You could", or with the verb's ending, a player's name.
function moveInWords(move, player, ending = "") {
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
  const answers = move.answers.map((answer) => inWords(answerText(answer, referee)));
  return `Hint: ${moveInWords(move, referee.mover)}${answers.length ? `, and choose ${listing(answers)}` : ""}. `;
}

function storyOf(move, player, events) {
  const laps = board.laps(events);
  const lead = `${PLAYERS[player]} ${moveInWords(move, player, "s")}`;
  const told = [...new Set(events.map((event) => event[3]).filter(Boolean))];
  if (told.length > 5) told.splice(3, told.length - 5, "…");
  return [sentence(laps > 1 ? `${lead}, and relays for ${laps} laps in all` : lead), ...told];
}

// Of the game, or while it is being told, of a round.
function resultInWords(referee, scene, names, noun = "") {
  const [result, endedBy] = [referee.slot("RESULT"), referee.slot("ENDED_BY")];
  const winner = result === referee.NORTH_WINS ? 1 : 0;
  if (data.board.players === 1 && result !== referee.DRAWN) {
    return winner ? "The solitaire is lost." : "The solitaire is won!";
  }
  const verdict = result === referee.DRAWN ? "It is a draw" : `${names[winner]} wins${noun}`;
  const byTally = endedBy === referee.BY_THE_TALLY;
  if (endedBy > 0 && !data.rules[endedBy].byScore) {
    return `${verdict}, by the rule “${data.rules[endedBy].name}”.`;
  }
  const figures = byTally ? referee.standing : scene.score;
  const note = byTally ? " in rounds" : data.lowestWins ? ", as the lowest score wins" : "";
  return `${verdict}, ${figures[winner]} to ${figures[1 - winner]}${note}.`;
}

function refusalInWords(refusal) {
  const rule = data.rules[refusal];
  if (!rule?.forbids) return "That move would go on for ever, so it is not allowed.";
  return `${sentence(rule.forbids)} ${rule.text}`;
}
