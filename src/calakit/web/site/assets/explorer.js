// The opening explorer: the board after a line of moves, and how the games went on from there.

import { Sowing } from "../../assets/animation.js";
import { Board, total } from "../../assets/board.js";
import { byId, data, html, setAddress } from "../../assets/elements.js";
import { t, tn } from "../../assets/messages.js";
import { numberText } from "../../assets/record.js";
import { cellName, playAndTell, sceneOf, sourceOf } from "../../assets/words.js";
import { moveFrom } from "../../assets/written_moves.js";
import { loadReferee, showFailure } from "./loading.js";
import { figure, gamesTable, growingTable, loadedGames, returnToPlace } from "./rows.js";

/** @typedef {import("./rows.js").Game & {opening: string[]}} Game */
/** @typedef {{text: string, games: Game[], cell: number}} Branch A next move, and the cell that it begins from. */

const NAMES = [t("South"), t("North")];
/** @type {Game[]} */
const games = loadedGames().map((game) => ({ ...game, opening: game.more.split(" ") }));
const isSolitaire = games[0].names.length === 1;
const RESULTS = isSolitaire ? ["won", "1/2-1/2", "lost"] : ["1-0", "1/2-1/2", "0-1"];

/** @type {import("../../assets/referee.js").Referee} */
let referee;
/** @type {Board} */
let board;
/** @type {Sowing | undefined} */
let sowing;
/** @type {string[]} The moves shown, as .bcr writes them. */
let line = [];
/** @type {string[]} The line, with the moves that were taken back from it. */
let furthest = [];
/** @type {Branch[]} */
let branches = [];

const addressOf = (/** @type {string[]} */ moves) => `#${moves.map(encodeURIComponent).join(",")}`;
/** @type {(game: Game, index: number) => string} A move as the players write it. */
const spelt = (game, index) => game.typed?.split("\t")[index] ?? game.opening[index];

// A move adds nothing to the browser's history, so one Back leaves the explorer.
function goTo(/** @type {string[]} */ moves) {
  setAddress(addressOf(moves));
  show(moves);
}

/** @type {(moves: string[], text: string) => HTMLAnchorElement} */
function linkTo(moves, text) {
  const link = Object.assign(html("a", "", text), { href: addressOf(moves) });
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(moves);
  };
  return link;
}

function movesInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1)).split(",").filter(Boolean);
  } catch {
    return [location.hash];
  }
}

// Only moves that a game has are played, so the referee never sees an illegal one.
function show(/** @type {string[]} */ wanted) {
  const before = line;
  let reached = games;
  line = [];
  for (const text of wanted) {
    const further = reached.filter(({ opening }) => opening[line.length] === text);
    if (!further.length) break;
    line.push(text);
    reached = further;
  }
  if (line.some((text, index) => text !== furthest[index])) furthest = line;
  const textContent = t("No game here has the whole line of the link. This is as far as they go.");
  Object.assign(byId("notice"), { textContent, hidden: line.length === wanted.length });
  const last = playLine(reached[0]);
  showBranches(reached);
  showGames(reached);
  showBoard(last, line.length === before.length + 1);
}

// Returns the last move's events, and the scene before it.
function playLine(/** @type {Game} */ game) {
  referee.restart();
  const moves = line.map((text, index) => {
    const [turn, before] = [referee.board.get("turn"), sceneOf(referee)];
    const link = linkTo(line.slice(0, index + 1), `${numberText(turn)} ${spelt(game, index)}`);
    return { link, before, events: playAndTell(referee, moveFrom(text, referee), NAMES).events };
  });
  byId("line").replaceChildren(...moves.map(({ link }) => link));
  byId("line").scrollLeft = byId("line").scrollWidth;
  for (const id of ["first", "previous"]) byId(id).ariaDisabled = String(!line.length);
  return moves.at(-1);
}

/** @type {(last: ReturnType<typeof playLine>, isAStepOn: boolean) => Promise<void>} */
async function showBoard(last, isAStepOn) {
  sowing?.stop();
  board.mark("offered", []);
  board.mark("hinted", []);
  if (last && isAStepOn && !(await (sowing = new Sowing(board, last.before, last.events)).runTo())) return;
  board.show(sceneOf(referee));
  board.markMove(last?.events ?? []);
  board.mark("offered", branches.map(({ cell }) => cell));
  document.body.dataset.shown = line.join(",");
}

function showBranches(/** @type {Game[]} */ reached) {
  /** @type {Map<string, Game[]>} */
  const byMove = new Map();
  for (const game of reached) {
    const text = game.opening[line.length];
    if (text && !byMove.get(text)?.push(game)) byMove.set(text, [game]);
  }
  branches = [...byMove].map(([text, games]) => {
    const move = moveFrom(text, referee);
    return { text, games, cell: move.pit ?? sourceOf(move, referee.mover)?.cell ?? -1 };
  });
  branches.sort((a, b) => b.games.length - a.games.length);
  byId("next").ariaDisabled = String(!branches.length);
  const heading = referee.mover ? t("North's next move") : t("South's next move");
  byId("heading").textContent = branches.length ? heading : t("The line ends here");
  const tooDeep = tn("The explorer stops after {n} move.", "The explorer stops after {n} moves.", data.depth);
  const why = line.length === data.depth ? tooDeep : t("No game goes further.");
  listBranches(branches, branches.length ? t("Choose a move, or tap a ringed pit.") : why);
}

/** @type {(listed: Branch[], advice: string) => void} */
function listBranches(listed, advice) {
  const link = (/** @type {Branch} */ { text, cell, games }) => {
    const [show, hide] = [[cell], []].map((cells) => () => board.mark("hinted", cells));
    const handlers = { onfocus: show, onpointerenter: show, onblur: hide, onpointerleave: hide };
    return Object.assign(linkTo([...line, text], spelt(games[0], line.length)), handlers);
  };
  /** @type {import("./rows.js").Column<Branch>[]} */
  const columns = [
    [t("Move"), "move", link],
    [t("Played"), "number", ({ games }) => figure(games.length)],
    [t("Results"), "", ({ games }) => resultsBar(games)],
    ["%", "number", ({ games }) => scoreOf(games, referee.mover)],
  ];
  const hadFocus = byId("branches").contains(document.activeElement);
  byId("advice").textContent = advice;
  byId("branches").replaceChildren(...growingTable("branches", columns, listed, 20));
  if (hadFocus) byId("heading").focus({ preventScroll: true });
}

/** @type {(games: Game[], wanted: string) => number} */
const howMany = (games, wanted) => games.filter(({ result }) => result === wanted).length;
const resultsOf = (/** @type {Game[]} */ games) => RESULTS.map((wanted) => howMany(games, wanted));

/** @type {(games: Game[], player: number) => string} */
function scoreOf(games, player) {
  const results = resultsOf(games);
  const decided = total(results) + howMany(games, "0-0");
  return decided ? `${Math.round((100 * (results[2 * player] + results[1] / 2)) / decided)}%` : "–";
}

function resultsBar(/** @type {Game[]} */ games) {
  const results = resultsOf(games);
  const parts = ["south", "draw", "north"].map((style, index) => {
    const part = html("span", style, results[index] >= total(results) / 4 && results[index] ? figure(results[index]) : "");
    part.style.flexGrow = String(results[index]);
    return part;
  });
  const [won, drawn, lost] = results.map(figure);
  const title = isSolitaire
    ? t("won {won}, drawn {drawn}, lost {lost}", { won, drawn, lost })
    : t("South won {south}, drawn {drawn}, North won {north}", { south: won, drawn, north: lost });
  return Object.assign(html("span", "bar", ...parts), { title, role: "img", ariaLabel: title });
}

function showGames(/** @type {Game[]} */ reached) {
  const columns = [games.some(({ date }) => date) ? "Date" : "", games.some(({ event }) => event) ? "Event" : ""];
  const count = figure(reached.length);
  byId("count").textContent = line.length
    ? tn("{count} game began like this", "{count} games began like this", reached.length, { count })
    : tn("{count} game in all", "{count} games in all", reached.length, { count });
  byId("found").replaceChildren(...gamesTable(reached, columns, 20, `#after-${line.length}`));
}

function tap(/** @type {number} */ cell) {
  const fromHere = branches.filter((branch) => branch.cell === cell);
  if (fromHere.length === 1) goTo([...line, fromHere[0].text]);
  else if (fromHere.length) listBranches(fromHere, t("These moves begin from {cell}. Choose one.", { cell: cellName(cell) }));
  else if (branches.length) listBranches(branches, t("No game went on from {cell}.", { cell: cellName(cell) }));
}

/** Plays the move that has the focus, or the one that was taken back, or the most played. */
function stepOn() {
  const chosen = byId("branches").querySelector("a:focus");
  if (chosen instanceof HTMLElement) chosen.click();
  else if (branches.length) goTo([...line, furthest[line.length] ?? branches[0].text]);
}

function focusMove(/** @type {number} */ step) {
  const links = [...byId("branches").querySelectorAll("a")];
  const now = links.findIndex((link) => link === document.activeElement);
  links[Math.max(0, now + step)]?.focus();
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: () => goTo(line.slice(0, -1)),
  ArrowRight: stepOn,
  ArrowUp: () => focusMove(-1),
  ArrowDown: () => focusMove(1),
  Home: () => goTo([]),
};

function onKey(/** @type {KeyboardEvent} */ event) {
  const action = KEYS[event.key];
  const isOutOfView = byId("next-moves").getBoundingClientRect().bottom < innerHeight / 3; // the keys then scroll
  if (!action || isOutOfView || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

async function begin() {
  referee = await loadReferee();
  byId("explorer").hidden = false;
  board = new Board(byId("board-0"), data.board, NAMES);
  byId("first").onclick = () => goTo([]);
  byId("previous").onclick = () => goTo(line.slice(0, -1));
  byId("next").onclick = stepOn;
  byId("board-frame").onclick = ({ target }) => {
    const cell = /** @type {Element} */ (target).closest(".cell");
    if (cell) tap(Number(cell.getAttribute("data-cell")));
  };
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => show(movesInAddress()));
  show(movesInAddress());
  returnToPlace();
}

begin().catch(showFailure);
