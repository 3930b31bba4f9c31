// Reads and writes positions, by the form and the tables that notation_data.py gives.

import { total } from "./board.js";
import { data } from "./elements.js";
import { t } from "./messages.js";
import { hyphened, pattern } from "./notation.js";
import { cellName } from "./words.js";
import { Fault, whole } from "./written_moves.js";

/** @import { Referee, Struct, Values } from "./referee.js" */
/** @typedef { {pattern: string, cells?: number[], slots?: number[], fields?: string[], usual?: number, words?: string[]} } Field */
/**
 * @type { {form: string, sides: string, blank: number[], fewest: Record<string, number>, most: number[] | null, pieces: number,
 *   signs: {text: string, flags: number, cells: number[]}[], fields: Record<string, Field>} }
 */
const { form, sides, blank, fewest, most, pieces, signs, fields } = data.notation.position;
/** @type {string[]} */
const symbols = data.board.kinds.map((/** @type {{symbol: string}} */ { symbol }) => symbol);
const SLOT = /<(\w+)>/g;
const FORM = whole(`${form.replace(SLOT, "(?<at$1>[^ ,/]+)")}(?<named>(?: [^ =]+=[^ ]+)*)`);
const HEAP = pattern("heap", "y");
const [NUMBER, MOST_DIGITS] = [/^-?\d+/, 9];

/** @type {(referee: Referee, cell: number, kind: number, number: number) => void} */
export function put(referee, cell, kind, number) {
  const held = referee.cells();
  if (number && !(cell in fewest)) throw new Fault(t("The position fills a place that this board does not have."));
  if (held[cell][kind] + number < fewest[cell]) throw new Fault(t("{cell} cannot hold so few.", { cell: cellName(cell) }));
  if (data.board.spots.stack && number + total(held.slice(0, data.program.pits).flat()) > pieces && cell < data.program.pits) throw tooMany(); // a stack has no more room
  referee.call("put", referee.board, cell, kind, number);
}

const tooMany = () => new Fault(t("That is more pieces than this game has. Take some away first."));

/**
 * The module was compiled for the game's own pieces, so it cannot take more.
 * @param {Referee} referee
 */
export function checkPieces(referee) {
  const held = referee.cells();
  const ofEachKind = symbols.map((_, kind) => total(held.map((counts) => counts[kind])));
  if (total(ofEachKind) > pieces || most?.some((limit, kind) => ofEachKind[kind] > limit)) throw tooMany();
}

/** @type {(referee: Referee, cell: number, text: string) => void} */
function readCell(referee, cell, text) {
  let [rest, flags] = [text, 0];
  while (rest) {
    HEAP.lastIndex = 0;
    const [heap, count, symbol] = HEAP.exec(rest) ?? [];
    const [number = ""] = (rest === text && rest.match(NUMBER)) || [];
    const sign = signs.find((each) => each.cells.includes(cell) && rest.startsWith(each.text.toUpperCase()) && !(flags & each.flags));
    if (heap && !flags && symbols.includes(symbol)) {
      put(referee, cell, symbols.indexOf(symbol), Number(count || 1));
      rest = rest.slice(heap.length);
    } else if (number && number.length <= MOST_DIGITS && (symbols.length === 1 || !Number(number))) {
      put(referee, cell, 0, Number(number));
      rest = rest.slice(number.length);
    } else if (sign) {
      flags |= sign.flags;
      rest = rest.slice(sign.text.length);
    } else throw new Fault(t("“{text}” cannot be read as what a pit or a store holds.", { text }));
  }
  if (flags) setCell(referee.board, data.flagRow + cell, blank[data.flagRow + cell] | flags);
}

/** @type {(board: Struct, slot: number, value: number) => void} */
function setCell(board, slot, value) {
  board.numbers[board.fields.cells[0] + slot] = BigInt(value);
}

/** @type {(referee: Referee, name: string, text: string) => void} */
function readField(referee, name, text) {
  const field = Object.hasOwn(fields, name) && fields[name];
  if (!field || !whole(field.pattern).test(text)) throw new Fault(t("“{text}” cannot be read in a position of this game.", { text: `${name}=${text}` }));
  text.split(field.cells ? "/" : ":").forEach((part, nth) => {
    const word = field.words?.findIndex((each) => each.toUpperCase() === part) ?? -1;
    if (field.cells) readCell(referee, field.cells[nth], part);
    else if (field.slots) setCell(referee.board, field.slots[nth], Number(part));
    else if (field.fields) referee.board.set({ [field.fields[nth]]: word < 0 ? Number(part) : word });
  });
}

/**
 * Lays a position out on the referee's board, with no rule tried, and returns who is to move. Throws a Fault.
 * @type {(referee: Referee, text: string) => number}
 */
export function layOut(referee, text) {
  const found = FORM.exec(hyphened(text).toUpperCase().trim().replace(/\s+/g, " ").replace(/ ?([,/=]) ?/g, "$1"))?.groups;
  const named = (found?.named ?? "").split(" ").slice(1).map((field) => field.split("="));
  const names = new Set(named.map(([name]) => name.toLowerCase()));
  if (found?.atmover === "-") throw new Fault(t("The game is over in this position, so there is nothing to try."));
  if (!found || ![...sides].includes(found.atmover) || names.size < named.length || (fields.stock?.cells && !names.has("stock"))) {
    throw new Fault(t("This is not a position of this game, whose start is written {position}", { position: data.example }));
  }
  referee.board.numbers.fill(0n);
  referee.board.set({ ...data.setUp, cells: blank, pieces: 0, turn: 0, began: 0, swap_open: 0 });
  for (const [, cell] of form.matchAll(SLOT)) if (cell !== "mover") readCell(referee, Number(cell), found[`at${cell}`]);
  for (const [name, value] of named) readField(referee, name.toLowerCase(), value);
  checkPieces(referee);
  if (referee.call("fills_a_closed_pit", referee.board)) throw new Fault(t("A closed pit cannot hold pieces."));
  return sides.indexOf(found.atmover);
}

/**
 * Returns the fields of a board from which a game can begin. Throws a Fault.
 * @type {(referee: Referee, text: string) => Values}
 */
export function readStart(referee, text) {
  const { board } = referee;
  referee.call("give_the_move", board, layOut(referee, text));
  if (board.get("is_settled") && !referee.openSources().length) throw new Fault(t("Play cannot go on here, as the player to move has no move."));
  return Object.fromEntries(Object.keys(board.fields).map((name) => [name, board.list(name)]));
}

/**
 * Returns the text of the referee's board as a start, with this player to move.
 * @type {(referee: Referee, mover: number) => string}
 */
export function positionText(referee, mover) {
  const { board } = referee;
  const [held, stacks, numbers] = [referee.cells(), referee.stacks(), board.list("cells")];
  /** @param {number} cell */
  const cellText = (cell) => {
    const heaps = stacks[cell]?.map((kind) => symbols[kind]) ?? held[cell].map((n, kind) => (n ? `${n === 1 ? "" : n}${symbols[kind]}` : ""));
    let text = symbols.length > 1 ? heaps.join("") || "0" : String(held[cell][0]);
    let flags = numbers[data.flagRow + cell] & ~blank[data.flagRow + cell];
    for (const sign of signs) {
      if (!sign.cells.includes(cell) || (flags & sign.flags) !== sign.flags) continue;
      flags &= ~sign.flags;
      text += sign.text;
    }
    return text;
  };
  /** @param {string} name */
  const numberIn = (name) => board.get(name) - (name === "turn" ? board.get("began") : 0);
  const named = Object.entries(fields).flatMap(([name, { cells, slots, fields: own = [], usual, words = [] }]) => {
    if (cells) return `${name}=${cells.map(cellText).join("/")}`;
    if (slots) return `${name}=${slots.map((slot) => numbers[slot]).join(":")}`;
    const values = own.map(numberIn);
    return name === "play" || values.every((value) => value === usual) ? [] : `${name}=${values.map((value) => words[value] ?? value).join(":")}`;
  });
  return [form.replace(SLOT, (_, cell) => (cell === "mover" ? sides[mover] : cellText(Number(cell)))), ...named].join(" ");
}
