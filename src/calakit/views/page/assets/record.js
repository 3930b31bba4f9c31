// A game as the text of a .bcr file, and a move from its text.
// Each ply is {move, turn, captured, afterAPass, newRound}.

const RESULTS = ["*", "1-0", "0-1", "1/2-1/2"]; // by the program's numbers
const LINE_WIDTH = 79;

const numberText = (turn) => `${Math.floor(turn / 2) + 1}${turn % 2 ? "..." : "."}`;

function answerText(answer, referee) {
  return { [referee.YES]: "y", [referee.NO]: "n" }[answer] ?? data.pitNames[0][answer];
}

function plyText({ move, turn, captured }, referee) {
  if ("pit" in move) return `@${data.pitNames[turn % 2][move.pit] ?? 0}`;
  const source = sourceOf(move, turn % 2);
  if (!source) return "swap";
  const kinds = move.order.length ? move.order : Array(source.entered).fill(0);
  const order = kinds.map((kind) => data.board.kinds[kind].symbol).join("");
  const sowing = source.entered ? `+${order}` : source.name + (order && `:${order}`);
  const answers = move.answers.map((answer) => `~${answerText(answer, referee)}`).join("");
  return sowing + answers + (captured ? `x${captured}` : "");
}

// The move that a valid record's ply stands for, where the referee now is. It is not a pass.
function moveFrom(text, referee) {
  const [sowing, ...written] = text.replace(/(x\d+)?[!?]*$/, "").split("~");
  const sources = data.sources[referee.mover];
  if (sowing === "swap") return { source: sources.length, order: [], answers: [] };
  if (sowing[0] === "@") {
    const choices = referee.pitsToChoose().map((pit) => ({ pit }));
    return choices.find((move) => plyText({ move, turn: referee.mover }) === sowing);
  }
  const [pit, letters = ""] = sowing.split(/[:+]/);
  const order = [...letters].map((letter) => data.board.kinds.findIndex(({ symbol }) => symbol === letter));
  let source = sources.findIndex(({ name }) => name === (pit || `+${order.length}`));
  if (source < 0) source = referee.openSources().find((open) => sources[open].name.slice(0, -1) === pit);
  const answers = [referee.YES, referee.NO, ...Object.keys(data.pitNames[0]).map(Number)];
  return {
    source,
    order: order.slice(0, referee.call("order_length", referee.s, source)),
    answers: written.map((each) => answers.find((answer) => answerText(answer, referee) === each)),
  };
}

// What is never split across lines: a comment, or a number with its pair of turns.
function recordWords(plies, referee) {
  const words = [];
  let last = NaN;
  const add = (turn, text) => {
    const isJoined = turn === last || (turn === last + 1 && turn % 2);
    if (isJoined) words.push(words.pop() + (turn === last ? "," : " ") + text);
    else words.push(`${numberText(turn)} ${text}`);
    last = turn;
  };
  for (const ply of plies) {
    if (ply.afterAPass) add(ply.turn - 1, "--");
    add(ply.turn, plyText(ply, referee));
    if (ply.newRound) {
      words.push(`{Round ${ply.newRound}}`);
      last = NaN;
    }
  }
  return words;
}

function recordText({ dealt, date, players }, plies, referee) {
  const tags = { ...data.tags, Date: date };
  const counts = [...(dealt ?? [])];
  if (dealt) tags.Position = tags.Position.replace(/\d+/g, (count) => counts.shift() ?? count);
  players.forEach((bot, player) => bot && (tags[PLAYERS[player]] = `${bot} bot`));
  tags.Result = RESULTS[referee.slot("RESULT")];
  if (referee.isOver) tags.Score = sceneOf(referee).score.join(":");

  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]`);
  const lines = [];
  for (const word of [...recordWords(plies, referee), tags.Result]) {
    const fits = lines.length && lines.at(-1).length + 1 + word.length <= LINE_WIDTH;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
  }
  return [...head, "", ...lines, ""].join("\n");
}
