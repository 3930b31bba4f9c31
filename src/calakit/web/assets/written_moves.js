// Finds the move that a text stands for, by the names that Python gives. The referee says whether it is legal.

import { total } from "./board.js";
import { data } from "./elements.js";
import { t } from "./messages.js";
import { plyText } from "./record.js";
import { refusalInWords } from "./words.js";

/** @import { Move, Referee } from "./referee.js" */

/** What is wrong with something that a user wrote, in a plain sentence. */
export class Fault extends Error {}

/** @param {string} source */
export const whole = (source) => new RegExp(`^(?:${source})$`, "u");
const PLY = whole(data.spelling.ply);
/** Returns the parts of a move, by their names in moves.py, or nothing if the text is no move. */
export const partsOf = (/** @type {string} */ text) => PLY.exec(text)?.groups;

const { codes } = data.program;
const withoutZeros = (/** @type {string} */ name) => name.replace(/(^|\D)0+(?=\d)/, "$1").toLowerCase();

/** @type {(code: number, rule?: number) => Fault} */
function refused(code, rule = 0) {
  const sentences = {
    [codes.GAME_OVER]: t("The game is over before this move."),
    [codes.NO_SUCH_MOVE]: t("There is no such move here."),
    [codes.NOT_THEIRS]: t("That pit belongs to the other player."),
    [codes.ORDER_NEEDED]: t("The move must say in which order the pieces fall."),
    [codes.OPEN_QUESTION]: t("The move meets a choice, and does not answer it."),
    [codes.SPARE_ANSWERS]: t("The move answers a choice that it does not meet."),
  };
  return new Fault(sentences[code] ?? refusalInWords({ code, rule }));
}

/** @type {(name: string, referee: Referee) => number} */
function sourceNamed(name, referee) {
  /** @type {string[]} */
  const names = data.sources[referee.mover].map((/** @type {{name: string}} */ source) => source.name);
  if (names.includes(name)) return names.indexOf(name);
  const ways = [...names.keys()].filter((source) => ["<", ">"].some((way) => names[source] === name + way));
  const open = referee.openSources().filter((source) => ways.includes(source));
  if (!ways.length) throw refused(codes.NO_SUCH_MOVE);
  if (open.length > 1 || !data.spelling.infersWays) throw new Fault(t("The move must say which way it goes."));
  return open[0] ?? ways[0];
}

/** @type {(parts: Record<string, string | undefined>, referee: Referee) => Move} */
function sowingOf({ lead = "", pit, way = "", order, action, entry, answers = "" }, referee) {
  const letters = [...(order ?? entry ?? "").toUpperCase()];
  const kinds = letters.map((letter) => data.board.kinds.findIndex((/** @type {{symbol: string}} */ { symbol }) => symbol === letter));
  if (kinds.includes(-1)) throw new Fault(t("{letter} is not a piece of this game.", { letter: letters[kinds.indexOf(-1)] }));
  const { answerNames } = data.spelling;
  const codeOf = (/** @type {string} */ answer) => Object.keys(answerNames).find((code) => answerNames[code].toLowerCase() === withoutZeros(answer));
  const given = answers.split("~").slice(1).map((answer) => Number(codeOf(answer)));
  if (given.length > referee.mostAnswers || given.includes(NaN)) throw refused(codes.SPARE_ANSWERS);
  return { source: sourceNamed(entry ? `+${kinds.length}` : withoutZeros(action ?? lead + pit + way), referee), order: kinds, answers: given };
}

/** @type {(parts: Record<string, string | undefined>, referee: Referee) => Move} */
function meant(parts, referee) {
  if (referee.isChoosing) {
    const name = withoutZeros(`${parts.lead}${parts.pit}`);
    const pit = referee.pitsToChoose().find((each) => plyText({ move: { pit: each }, turn: referee.mover }) === name);
    if (pit === undefined) throw new Fault(t("A pit is to be chosen for the next round, and that is not one on offer."));
    return { pit };
  }
  if (parts.end) return { isEnd: true };
  if (parts.swap) return { source: data.program.swap, order: [], answers: [] };
  return parts.layout ? { layout: parts.layout.split(/\D/).map(Number) } : sowingOf(parts, referee);
}

/**
 * Returns the move that a text stands for, where the referee is. It may be illegal. Throws a Fault if there is none.
 * @type {(text: string, referee: Referee) => Move}
 */
export function moveFrom(text, referee) {
  const parts = partsOf(text);
  if (!parts) throw refused(codes.NO_SUCH_MOVE);
  return withoutASpareOrder(meant(parts, referee), referee);
}

/** @type {(move: Move, referee: Referee) => Move} */
const withoutASpareOrder = (move, referee) => (orderLength(move, referee) || !move.order ? move : { ...move, order: [] });

/** @type {(move: Move, referee: Referee) => number} */
const orderLength = ({ source = data.program.swap }, referee) => (source < data.program.swap ? referee.orderLength(source) : 0);

/**
 * Says whether the pieces of a move that leaves no choice of order do fall in this one.
 * @type {(order: number[], move: Move, referee: Referee) => boolean}
 */
function fallsIn(order, move, referee) {
  const { events } = referee.attempt(move);
  const lifted = events.find(([type, , given]) => type === "take" && data.board.hand in given)?.[2][data.board.hand] ?? [];
  const drops = events.filter(([type]) => type === "drop").slice(0, order.length);
  return total(lifted) === order.length && drops.every(([, , kind], nth) => kind === order[nth]);
}

/**
 * Returns the legal move that some parts of a text stand for, where the referee is. Throws a Fault if there is none.
 * @type {(parts: Record<string, string | undefined>, referee: Referee) => Move}
 */
export function legalMove(parts, referee) {
  if (referee.isOver) throw refused(codes.GAME_OVER);
  const written = meant(parts, referee);
  const [move, order = [], wanted] = [withoutASpareOrder(written, referee), written.order, orderLength(written, referee)];
  if (wanted && order.length !== wanted) throw refused(order.length ? codes.WRONG_ORDER : codes.ORDER_NEEDED);
  const code = referee.isWellFormed(move) ? referee.tryOut(move) : codes.WRONG_LAYOUT;
  if (code) throw refused(code, referee.trial.get("rule"));
  const isLoneEntry = parts.entry && data.board.kinds.length === 1;
  if (order.length && !wanted && !isLoneEntry && !fallsIn(order, move, referee)) throw refused(codes.WRONG_ORDER);
  return move;
}
