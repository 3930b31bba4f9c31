// The playing screen: whose turn it is, the bots, the log and the tools.

import { reducedMotion, speed, wait } from "./animation.js";
import { Bot } from "./bot.js";
import { enter, form, game, isHuman, lastOwnMove, loadRules, module, naming, newGame, plies, referee, replay, seated } from "./current_game.js";
import { byId, data, html, listing, setAddress, sideName } from "./elements.js";
import { hideEnding, showEnding } from "./ending.js";
import { Guide } from "./guide.js";
import { playLink, readLink } from "./links.js";
import { dialog, input, offerLink, select, setUpMenu } from "./menu.js";
import { t, tn } from "./messages.js";
import { advise, offer, offered, pointAt } from "./offers.js";
import { canOpen, download, keptInWords, saveKept, showPastGames, store, unplayable, warnIfNotKept } from "./past_games.js";
import { plyText, recordText } from "./record.js";
import { Referee } from "./referee.js";
import { review } from "./review.js";
import { FORMS, formOf, isBlank, newKey } from "./storage.js";
import { Table, never } from "./table.js";
import { hintInWords, outcomeOf, resultInWords, sceneOf, sourceOf } from "./words.js";

/** @import { Board, MoveEvent, Scene } from "./board.js" */
/** @import { RoundEnd } from "./current_game.js" */
/** @import { Ply } from "./record.js" */
/** @import { Move } from "./referee.js" */
/** @import { Kept } from "./storage.js" */

export const bot = new Bot();
const guide = new Guide();
/** @type {Table} */
export let table;
/** @type {Board} */
export let board;
/** The key under which the game is kept. */
export let gameKey = "";
let hasMoved = false;

function captions() {
  return seated().map((each, player) => {
    const side = sideName(player);
    return each ? t("{side}: computer", { side }) : player === naming().you ? t("{side}: you", { side }) : side;
  });
}

export function interrupt() {
  table?.interrupt();
  if (bot.isBusy) bot.quit();
}

/** @param {string} level */
function think(level) {
  const question = { module, program: data.program, start: referee.start, draws: game.draws, moves: game.moves, bot: data.bots[level] };
  const failed = () => {
    advise(t("The computer cannot play here. Choose a person in its place."), "problem");
    return never();
  };
  return table.undisturbed(bot.think(question).catch(failed));
}

/** @param {Move} move */
async function playOut(move, shown = 0) {
  const before = sceneOf(referee);
  const events = enter(move);
  const { story, newRound } = plies[plies.length - 1];
  game.moves.push(move);
  Object.assign(game, { taps: [], undone: [], isBetweenRounds: Boolean(newRound) });
  if (!keep()) return never();
  if (!hasMoved) {
    hasMoved = true;
    listPastGames();
  }
  guide.saw(events);
  await table.animate(before, events, shown);
  tell(story);
  return events;
}

/** @type {(roundEnd: NonNullable<RoundEnd>, events: MoveEvent[]) => Promise<void>} */
async function showRoundEnd({ scene, outcome }, events) {
  show(scene, events);
  const goOn = showEnding(outcome, naming(), [{ label: t("Next round"), value: "next" }]);
  await table.undisturbed(game.players.includes("") ? goOn : wait(2000 / speed()));
  game.isBetweenRounds = false;
  if (!keep()) return never();
}

/** @param {string} text */
function tell(text) {
  byId("story").prepend(html("p", "", text));
  byId("story").scrollTop = 0;
}

/** @type {(scene: Scene, events: MoveEvent[]) => void} */
function show(scene, events) {
  hideEnding();
  Object.assign(table, { you: naming().you, confirmsTouches: input("confirms").checked });
  board.names = captions();
  table.show(scene, events);
  byId("round").textContent = scene.round;
  showTools();
}

function showTools() {
  const isStale = store.isStale(gameKey);
  const areOff = {
    undo: isStale || (lastOwnMove() < 0 && !game.taps.length),
    redo: isStale || !game.undone.length,
    hint: !table.choosing,
    restart: isStale,
    replay: isStale || !game.moves.length,
  };
  for (const [id, isOff] of Object.entries(areOff)) byId(id).ariaDisabled = String(isOff);
  game.players.forEach((value, player) => Object.assign(select(`player-${player}`), { value, disabled: isStale }));
  input("guided").checked = guide.isOn;
}

/** @returns {Promise<{move: Move, shown?: number}>} */
async function nextMove() {
  const player = referee.mover;
  if (isHuman(player) && !referee.isLot) {
    const choosing = table.choose(game.taps, (taps) => {
      game.taps = [...taps];
      return keep() || never();
    });
    showTools();
    return choosing;
  }
  offer({ prompt: referee.isLot ? t("Lots are drawn…") : t("{player} is thinking…", { player: naming().names[player] }) });
  const pits = referee.isChoosing ? referee.pitsToChoose() : [];
  const choice = referee.isChoosing ? { pit: pits[Math.floor(Math.random() * pits.length)] } : think(game.players[player]);
  const [move] = await Promise.all([choice, wait(reducedMotion.matches ? 0 : 500 / speed())]);
  return { move };
}

/**
 * Plays on until the game is over.
 * @param {MoveEvent[]} events Those of the last move.
 * @param {Move} [hinted] A move to begin with.
 */
async function run(events, hinted) {
  interrupt();
  if (hinted) events = await playOut(hinted);
  for (;;) {
    const { roundEnd, story = "" } = plies.at(-1) ?? {};
    if (roundEnd && game.isBetweenRounds && !referee.isOver) await showRoundEnd(roundEnd, events);
    show(sceneOf(referee), roundEnd && !referee.isOver ? [] : events);
    if (referee.isOver || referee.isOverworked || plies.length >= data.program.mostMoves) return end(events, roundEnd);
    const coming = table.undisturbed(nextMove());
    if (!byId("advice").textContent && !game.taps.length) advise(story, "story");
    const { move, shown } = await coming;
    interrupt(); // a hint may still be on its way
    events = await playOut(move, shown);
  }
}

/** @type {(events: MoveEvent[], roundEnd?: RoundEnd) => Promise<void>} */
async function end(events, roundEnd) {
  const buttons = [{ label: t("Play again"), value: "again" }];
  if (new Set(game.players).size > 1) buttons.push({ label: t("Change sides"), value: "change" });
  if (referee.isOver && game.moves.length) guide.isOn = input("guided").checked = false;
  const choice = await (referee.isOver
    ? showEnding(outcomeOf(referee, events), naming(), buttons, roundEnd?.outcome)
    : offer({ prompt: t("This game is too long, or too intricate, to go on with."), buttons, isEnding: true }));
  startGame(choice === "change" ? [...game.players].reverse() : game.players);
}

/**
 * Shows the game that has been replayed, and plays on.
 * @type {(events: MoveEvent[] | null, news?: string) => void}
 */
function resume(events, news = "") {
  byId("story").replaceChildren(...plies.map(({ story }) => html("p", "", story)).reverse());
  listPastGames();
  run(events ?? []);
  if (news) advise(news);
}

/** Stores the game. Returns false if another tab has gone on with it, and then this one stops. */
export function keep() {
  if (store.isStale(gameKey)) {
    yieldToAnotherTab();
    return false;
  }
  const summary = referee.isOver ? resultInWords(outcomeOf(referee, []), naming()) : t("Not finished.");
  Object.assign(game, { record: recordText(game, plies, referee), name: data.name, summary });
  store.put(gameKey, game);
  warnIfNotKept();
  showTools();
  if (data.app) linkToAnalysis();
  return true;
}

function linkToAnalysis() {
  const address = `${data.app.analysis}#${new URLSearchParams({ record: game.record ?? "" })}&playing`;
  document.querySelector(`.app-menu [href^="${data.app.analysis}"]`)?.setAttribute("href", game.moves.length ? address : data.app.analysis);
}

/**
 * Returns an action that changes the game, and so is not for a tab that is behind another.
 * @template T
 * @param {(value: T) => unknown} action
 */
const unlessStale = (action) => (/** @type {T} */ value) => (store.isStale(gameKey) ? yieldToAnotherTab() : action(value));

async function yieldToAnotherTab() {
  interrupt();
  store.setAside(gameKey);
  showTools();
  await offer({ prompt: t("This game has gone on in another tab."), buttons: [{ label: t("Go on here"), value: "here" }] });
  openGame(store.all().find(({ key }) => key === gameKey));
}

/** Leaves the game on the board among the past ones, unless there is nothing in it. */
function leaveGame() {
  interrupt();
  dialog("menu").close();
  if (game && isBlank(game) && !unplayable.has(gameKey) && !store.isStale(gameKey)) store.remove(gameKey);
}

/**
 * Changes to another form of the rules, with its board and its text.
 * @param {any} wanted
 */
async function useRules(wanted) {
  await loadRules(wanted);
  bot.quit();
  table = new Table(referee);
  table.onQuestion = (question) => guide.hear(table, question);
  board = table.board;
  for (const text of document.querySelectorAll("article")) text.hidden = text.dataset.digest !== data.tags.RulesDigest;
}

/** @param {string[]} players */
export async function startGame(players) {
  const news = game?.moves.length && !unplayable.has(gameKey) ? t("The last game is under Past games.") : "";
  leaveGame();
  if (form !== FORMS[0]) await useRules(FORMS[0]);
  gameKey = newKey();
  const events = replay(newGame(players));
  keep();
  resume(events, news);
}

const newsOfTheRules = () => (form === FORMS[0] ? "" : t("The rules have been corrected since this game began. It keeps the old ones."));
const usualPlayers = () => FORMS[0].players.slice(0, FORMS[0].board.players);
const areBotsHere = (/** @type {string[]} */ players) => players.every((each) => !each || Object.hasOwn(data.bots, each));

/**
 * Goes on with a kept game, under the rules that it was begun with. Returns false if there is none, or it does
 * not fit: then it is left as it is, and a new one begins.
 * Opening the latest game stores nothing, so it does not stop another tab that shows it.
 * @type {(kept: Kept | undefined, isChosen?: boolean) => Promise<boolean>}
 */
async function openGame(kept, isChosen = false) {
  if (!kept?.game || !canOpen(kept)) return startGame(usualPlayers()).then(() => false);
  const hasRules = form === formOf(kept) || (await useRules(formOf(kept)).then(() => true, () => false));
  store.takeUp((gameKey = kept.key));
  const events = hasRules && replay(kept.game);
  if (!events) {
    unplayable.add(gameKey);
    return openGame(undefined);
  }
  // A page that was written anew with other players goes on with those.
  if (`${game.usual}` !== `${data.players}` || !areBotsHere(game.players)) Object.assign(game, { players: usualPlayers(), usual: data.players });
  if (isChosen || !game.record) keep();
  if (data.app) linkToAnalysis();
  resume(events, newsOfTheRules());
  return true;
}

/** @param {Kept} kept */
function reopen({ key }) {
  leaveGame();
  return openGame(store.all().find((kept) => kept.key === key), true);
}

/** Opens the game in the page's address, or else the latest that is kept. */
async function openLinkOrLatest() {
  let problem = "";
  try {
    if (await openLink(location.hash)) return;
  } catch {
    problem = t("This link is damaged, or is for other rules, so its game cannot be shown.");
    gameKey = "";
  }
  await openGame(store.all().find(canOpen));
  if (!problem) return;
  await wait(0); // a move that was begun is tapped again first, and each tap clears the advice
  advise(problem, "problem");
}

/**
 * Keeps and shows the game in a link. Returns false if there is none, and throws if it cannot be played.
 * @param {string} fragment
 */
async function openLink(fragment) {
  const link = readLink(fragment);
  if (!link) return false;
  setAddress(location.href.split("#")[0]); // or a reload would lose the moves that follow
  const { digest, from, moves, players, draws, date } = link;
  const wanted = formOf({ digest, position: from });
  if (!wanted) throw new RangeError("The link has other rules.");
  leaveGame();
  if (form !== wanted) await useRules(wanted);
  const seats = players.slice(0, data.board.players).map((each) => (areBotsHere([each]) ? each : ""));
  const events = replay({ ...newGame(seats), draws, ...(date && { date }) }, moves);
  if (!events) throw new RangeError("The link has an illegal move.");
  const record = recordText(game, plies, referee);
  store.takeUp((gameKey = store.all().find((kept) => kept.game?.record === record)?.key ?? newKey()));
  keep();
  resume(events, newsOfTheRules());
  if (referee.isOver && moves.length) watchAgain();
  return true;
}

function sendLink() {
  const moves = plies.map(({ move, turn }) => plyText({ move, turn }));
  offerLink(playLink({ ...game, moves, players: seated() }));
}

async function watchAgain() {
  if (!game.moves.length) return;
  interrupt();
  dialog("menu").close();
  hideEnding();
  showTools();
  await review(table, await table.undisturbed(Referee.load(module, data.program, referee.start)), game);
  resume(replay());
}

function listPastGames() {
  /** @param {Kept} kept */
  const remove = (kept) => {
    if (!confirm(`${t("Delete this game for good?")}\n${keptInWords(kept)}`)) return;
    store.remove(kept.key);
    keep(); // there may be room now
    listPastGames();
  };
  /** @param {() => void} action */
  const onceOpen = (action) => unlessStale(async (/** @type {Kept} */ kept) => (await reopen(kept)) && action());
  showPastGames(gameKey, { isBegun: game.moves.length > 0, hasMoved }, {
    open: unlessStale(reopen),
    replay: onceOpen(watchAgain),
    send: onceOpen(sendLink),
    // The first pages kept no record, and only the referee can write a whole one.
    save: (kept) => (canOpen(kept) && !kept.game?.record ? onceOpen(save)(kept) : saveKept(kept)),
    remove: unlessStale(remove),
  });
}

/** @type {(some: Ply[]) => string} */
function pliesInWords(some) {
  const movers = some.map(({ turn }) => turn % 2);
  const movesOf = (/** @type {number} */ side) =>
    tn("{player}'s move", "{player}'s {n} moves", movers.filter((each) => each === side).length, { player: sideName(side) });
  return listing([...new Set(movers)].map(movesOf)) || t("the move that you had begun");
}

/**
 * Keeps and shows a game that a tool has changed.
 * @type {(events: MoveEvent[] | null, news?: string) => void}
 */
function announce(events, news) {
  if (keep()) resume(events, news);
}

function undo() {
  const from = game.taps.length ? plies.length : lastOwnMove();
  if (from < 0) return;
  const news = t("Undo took back {moves}. Tap Redo if you did not mean it.", { moves: pliesInWords(plies.slice(from)) });
  if (referee.isOver) gameKey = newKey(); // the finished game stays among the past ones
  game.undone.push({ moves: game.moves.splice(from), taps: game.taps });
  Object.assign(game, { taps: [], isBetweenRounds: false });
  announce(replay(), news);
}

function redo() {
  const [undone, from] = [game.undone.pop(), plies.length];
  if (!undone) return;
  Object.assign(game, { moves: [...game.moves, ...undone.moves], taps: undone.taps });
  const events = replay();
  if (!events) {
    Object.assign(game, { moves: game.moves.slice(0, from), taps: [], undone: [] });
    return announce(replay(), t("The moves that were undone are damaged, and cannot be brought back."));
  }
  // Back at its end, it is again the finished game that Undo left among the past ones.
  const record = referee.isOver && recordText(game, plies, referee);
  const twin = record && store.all().find((kept) => kept.key !== gameKey && kept.game?.record === record);
  if (twin) {
    store.remove(gameKey);
    store.takeUp((gameKey = twin.key));
  }
  announce(events, t("Redo brought back {moves}.", { moves: pliesInWords(plies.slice(from)) }));
}

async function hint() {
  if (!table.choosing || bot.isBusy) return;
  advise(t("Thinking…"));
  const move = await think("strong");
  const button = Object.assign(html("button", "", game.taps.length ? t("Play it instead") : t("Play it")), { onclick: () => run([], move) });
  const cell = sourceOf(move, referee.mover)?.cell;
  advise(html("span", "", html("span", "", hintInWords(move, referee)), button), "hint");
  if (!game.taps.length) table.foresee(move, 0, false);
  board.mark("hinted", [cell]);
  const isEntry = !game.taps.length && sourceOf(move, referee.mover)?.entered;
  pointAt((isEntry && offered?.buttons.find(({ kind }) => kind === (move.order?.[0] ?? 0))) || cell);
}

function save() {
  download(recordText(game, plies, referee), game);
  const rules = data.tags.Ruleset;
  if (/\.ya?ml$/i.test(rules)) tell(t("To replay the saved game, put it where it can find {rules}.", { rules }));
}

/** @type {(player: number, level: string) => void} */
function changePlayer(player, level) {
  game.players[player] = level;
  if (!isHuman(referee.mover)) game.taps = [];
  announce(replay());
}

async function begin() {
  setUpMenu();
  await openLinkOrLatest();
  for (const player of game.players.keys()) {
    select(`player-${player}`).onchange = unlessStale(() => changePlayer(player, select(`player-${player}`).value));
  }
  input("confirms").onchange = () => (table.confirmsTouches = input("confirms").checked);
  input("guided").onchange = unlessStale(() => {
    guide.isOn = input("guided").checked;
    resume(replay());
  });
  const tools = { undo, redo, hint, replay: watchAgain, restart: () => startGame(game.players) };
  for (const [id, action] of Object.entries(tools)) byId(id).onclick = unlessStale(action);
  byId("save").onclick = save;
  byId("send").onclick = sendLink;
  addEventListener("hashchange", () => location.hash.includes("moves=") && location.reload());
  addEventListener("storage", ({ key, newValue }) => {
    if (key === gameKey && store.isStale(key)) yieldToAnotherTab();
    else if (!newValue && (key ?? gameKey) === gameKey && !isBlank(game)) keep(); // it was deleted there, but is in use here
    listPastGames();
  });
}

begin();
