// The list of past games, the warnings about games that are not safe, and saving a game as a file.

import { byId, data, html } from "./elements.js";
import { t, tn } from "./messages.js";
import { commentText, laidOut, playerText, plyText, withTagsOfGame } from "./record.js";
import { FORMS, GameStore, formOf, isBlank, readKept } from "./storage.js";

/** @import { Move } from "./referee.js" */
/** @import { Game, Kept } from "./storage.js" */
/** @typedef {Record<"open" | "replay" | "send" | "remove", (kept: Kept) => void>} Actions What the buttons of a past game do. */

export const store = new GameStore();
/** @type {Set<string>} The keys of games with a move that the referee refused. */
export const unplayable = new Set();
/** @type {Set<string | undefined>} The texts that have been saved as files. */
const downloaded = new Set();

/** @type {(kept: Kept) => boolean} */
export const canOpen = (kept) => Boolean(kept.game && formOf(kept)) && !unplayable.has(kept.key);

/** @type {(text: string, game: {name?: string, date: string}, ending?: string) => void} */
export function download(text, game, ending = "bcr") {
  const file = new Blob([text], { type: "application/octet-stream" });
  const name = `${game.name ?? data.name}-${game.date}`.replace(/[^\p{L}\p{N}-]+/gu, "-");
  Object.assign(html("a", ""), { href: URL.createObjectURL(file), download: `${name}.${ending}` }).click();
  downloaded.add(text);
}

/**
 * Writes the record of a game that was kept as bare moves. With no referee for its rules, it has no
 * move numbers and no result. Returns null if the moves cannot be spelt on this board.
 * @type {(kept: Kept, game: Game) => string | null}
 */
function recordOfBareMoves({ digest, position }, game) {
  const spelt = (/** @type {Move} */ move) => {
    const side = Number((move.pit ?? 0) >= Object.keys(data.pitNames[0]).length / 2);
    if ((move.source ?? 0) > data.program.swap) throw new RangeError("The board has no such pit.");
    return plyText({ move, turn: data.hasTerritory ? 1 - side : side });
  };
  const tags = { Ruleset: data.tags.Ruleset, RulesDigest: digest, ...(position && { Position: position }) };
  const names = game.players.slice(0, 2).map((bot) => bot && playerText(bot));
  const note = commentText("Kept by an earlier page. RulesDigest tells which rules that page had.");
  try {
    return laidOut(withTagsOfGame(tags, game, names), [note, ...game.moves.map(spelt)].join(data.spelling.gap));
  } catch {
    return null;
  }
}

/**
 * Saves a record if there is one to be had, and else the stored text as it is.
 * @type {(kept: Kept) => void}
 */
export function saveKept(kept) {
  const record = kept.game && (kept.game.record ?? recordOfBareMoves(kept, kept.game));
  if (record && kept.game) download(record, kept.game);
  else download(`${kept.key}\n${kept.text}\n`, { date: "stored" }, "txt");
}

/** @type {(kept: Kept) => string} */
export function keptInWords(kept) {
  if (!kept.game) return t("A game that is damaged, and cannot be opened.");
  const { date, moves, name = data.name, summary } = kept.game;
  const words = [tn("{date}, {n} move.", "{date}, {n} moves.", moves.length, { date }), summary];
  if (!formOf(kept)) words.push(t("Its rules ({name}) or its start are not this page's.", { name }));
  else if (!canOpen(kept)) words.push(t("It has a move that this page cannot play."));
  else if (formOf(kept) !== FORMS[0]) words.push(t("It has the earlier rules of this game."));
  return words.filter(Boolean).join(" ");
}

/**
 * Lists every game but the one on the board.
 * @param {string} keyInPlay
 * @param { {isBegun: boolean, hasMoved: boolean} } play Whether that one has a move, and whether one was made in this tab.
 * @param {Actions & {save: (kept: Kept) => void}} actions
 */
export function showPastGames(keyInPlay, { isBegun, hasMoved }, { open, replay, send, save, remove }) {
  /** @param {Kept} kept */
  const item = (kept) => {
    /** @type {(label: string, action: (kept: Kept) => void) => HTMLElement} */
    const button = (label, action) => Object.assign(html("button", "", label), { onclick: () => action(kept) });
    const whole = canOpen(kept) ? [button(t("Open"), open), button(t("Replay"), replay), button(t("Send"), send)] : [];
    return html("li", "", html("p", "", keptInWords(kept)), ...whole, button(t("Save"), save), button(t("Delete"), remove));
  };
  const past = store.all().filter(({ key, game }) => key !== keyInPlay && !(game && isBlank(game)));
  byId("past").hidden = !past.length;
  byId("past").children[0].textContent = t("Past games ({number})", { number: past.length });
  byId("past").children[1].replaceChildren(...past.map(item));

  // The warning lies over the board, so it goes at the first move. Other rules are news only at a new game.
  const isNews = (/** @type {Kept} */ kept) => !canOpen(kept) && (!kept.game || formOf(kept) || (kept === past[0] && !isBegun));
  const news = hasMoved ? undefined : past.find(isNews);
  const text = news?.game && !formOf(news)
    ? t("The last game here had other rules or another start, so a new one has begun. You can save it from Past games.")
    : t("A game that was kept here cannot be opened by this page. You can save it from Past games.");
  warn("not-opened", news ? text : "");
}

/** @type {(id: string, text: string) => void} */
function warn(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function warnIfNotKept() {
  warn("not-kept", store.refused.size ? t("This browser cannot keep your games: its storage is full or blocked. Save them before you leave.") : "");
}

addEventListener("beforeunload", (event) => {
  const games = [...store.refused].map(([key, text]) => readKept(key, text).game);
  if (games.some((game) => game?.moves.length && !downloaded.has(game.record))) event.preventDefault();
});
