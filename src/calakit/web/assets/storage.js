// The games that the browser keeps for this page. Each has a key of its own, so a new game replaces none.
// A key is "calakit PATH DIGEST POSITION #ID". Calakit's first pages kept one game, under a key with no ID.

import { data, inStorage } from "./elements.js";

/** @import { Move } from "./referee.js" */
/**
 * @typedef {object} Game
 * @property {string[]} players Each side's bot from here on, or "" for a person.
 * @property {number[]} [draws] Those of the deal. The first pages kept only `dealt`.
 * @property {number[] | null} [dealt] What came of a deal: the pits' counts, or all the kinds in their stacks.
 * @property {string} date
 * @property {Move[]} moves As referee.js takes them, each with who it is `by`.
 * @property {unknown[]} taps Those of the move that a person has begun.
 * @property { {moves: Move[], taps: unknown[]}[] } undone What Redo brings back, last first.
 * @property {boolean} isBetweenRounds Whether a round's result is still on show.
 * @property {string[]} usual The players that the page was written with.
 * @property {string} [record] The game as a .bcr file, which a page with other rules can still offer.
 * @property {string} [name] That of its ruleset.
 * @property {string} [summary]
 */
/** @typedef { {key: string, text: string, digest: string, position: string, time: number, game: Game | null} } Kept */

// In the app, a game's pages in all languages share their games.
export const KEY_START = `calakit ${data.app ? new URL(data.app.root, location.href).pathname + data.app.game : location.pathname} `;

/** @type {() => string} */
export function newKey() {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return `${KEY_START}${data.tags.RulesDigest} ${data.tags.Position ?? ""} #${id}`;
}

/** @param {string} setting */
export const recall = (setting) => inStorage((storage) => storage.getItem(`calakit ${setting}`));
/** @type {(setting: string, value: string) => void} */
export const remember = (setting, value) => inStorage((storage) => storage.setItem(`calakit ${setting}`, value));

/**
 * Reads what is stored under a key. Its `game` is null if the text is damaged.
 * @type {(key: string, text: string) => Kept}
 */
export function readKept(key, text) {
  const [, digest = "", position = ""] = key.slice(KEY_START.length).match(/^(\S*) ?(.*?)(?: #\d+)?$/s) ?? [];
  const kept = { key, text, digest, position, time: 0, game: null };
  /** @type {(list: unknown, isItem: (item: any) => unknown) => boolean} */
  const isListOf = (list, isItem) => Array.isArray(list) && list.every(isItem);
  const isMove = (/** @type {object | null} */ move) => move?.constructor === Object;
  try {
    const { time, ...stored } = JSON.parse(text);
    const game = { taps: [], undone: [], isBetweenRounds: false, ...stored };
    const isWhole =
      isListOf(game.players, (bot) => typeof bot === "string") &&
      [game.dealt, game.draws].every((list) => isListOf(list ?? [], (n) => Number.isSafeInteger(n) && n >= 0)) &&
      isListOf(game.undone, Boolean) &&
      [game, ...game.undone].every(({ moves, taps }) => isListOf(moves, isMove) && Array.isArray(taps)) &&
      [game.date, game.record ?? "", game.name ?? "", game.summary ?? ""].every((each) => typeof each === "string");
    return isWhole ? { ...kept, time: Number(time) || 0, game } : kept;
  } catch {
    return kept;
  }
}

/** The page's data for its own rules, and then for each earlier form of them. */
export const FORMS = [{ ...data }, ...data.earlier];

/**
 * Returns the form of the rules under which a game was played, if the page has it.
 * @param { {digest: string, position: string} } kept
 */
export const formOf = ({ digest, position }) => FORMS.find(({ digests, tags }) => digests.includes(digest) && position === (tags.Position ?? ""));

/** @type {(game: Game) => boolean} */
export const isBlank = ({ moves, taps, undone }) => !moves.length && !taps.length && !undone.length;

export class GameStore {
  /** @type {Map<string, string | null | undefined>} The text of each game as this tab last took it up, or stored it. */
  seen = new Map();
  /** @type {Map<string, string>} The games that the browser would not store, which last as long as the tab. */
  refused = new Map();
  latestTime = 0;

  /**
   * Lists every game, the latest first.
   * @type {() => Kept[]}
   */
  all() {
    const stored = inStorage((storage) => Object.entries(storage).filter(([key]) => key.startsWith(KEY_START)));
    const all = [...new Map([...(stored ?? []), ...this.refused])].map(([key, text]) => readKept(key, text));
    all.sort((a, b) => b.time - a.time);
    this.latestTime = Math.max(this.latestTime, all[0]?.time ?? 0);
    return all;
  }

  /**
   * Notes that this tab goes on from the game as it now is.
   * @type {(key: string) => void}
   */
  takeUp(key) {
    this.seen.set(key, inStorage((storage) => storage.getItem(key)));
  }

  /**
   * Says whether another tab has changed a game since this one saw it.
   * @type {(key: string) => boolean}
   */
  isStale(key) {
    const text = inStorage((storage) => storage.getItem(key));
    return Boolean(text) && text !== this.seen.get(key);
  }

  /**
   * Stores a game that is not stale, and makes it the latest. Any that were refused are tried again.
   * @type {(key: string, game: Game) => void}
   */
  put(key, game) {
    this.latestTime = Math.max(Date.now(), this.latestTime + 1); // a clock may be set back
    this.refused.set(key, JSON.stringify({ ...game, time: this.latestTime }));
    for (const [each, text] of this.refused) {
      if (this.isStale(each)) continue;
      inStorage((storage) => {
        storage.setItem(each, text);
        this.seen.set(each, text);
        this.refused.delete(each);
      });
    }
  }

  /**
   * Gives a key of its own to what was refused of a stale game, so that both versions stay.
   * @type {(key: string) => void}
   */
  setAside(key) {
    const text = this.refused.get(key);
    if (text) this.refused.set(newKey(), text);
    this.refused.delete(key);
  }

  /** @type {(key: string) => void} */
  remove(key) {
    this.refused.delete(key);
    inStorage((storage) => storage.removeItem(key));
  }
}
