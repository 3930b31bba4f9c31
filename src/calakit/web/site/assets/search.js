// Searches all the site's games. Their list is loaded only when it is first wanted.

import { byId, data, html, setAddress } from "../../assets/elements.js";
import { t, tn } from "../../assets/messages.js";
import { RESULTS, figure, gamesTable, loadedGames, returnToPlace } from "./rows.js";
import { NEAR, NONE, PART, WHOLE_NAME, fitOf, folded, wordsOf } from "./spelling.js";

/** @typedef {{game: import("./rows.js").Game, text: string}} Searchable */

// A result is not looked for in the text, where 0-1 would be found in every tenth of October.
const RESULT_WORDS = new Map([
  ...["1-0", "0-1", "0-0", "*"].map((result) => /** @type {const} */ ([result, result])),
  ...["1/2-1/2", "draw", "drawn", t("drawn")].map((word) => /** @type {const} */ ([folded(word), "1/2-1/2"])),
  ...["unfinished", t("unfinished")].map((word) => /** @type {const} */ ([folded(word), "*"])),
]);
// Each word has the results that it means for South, and for North.
const OUTCOME_WORDS = new Map([
  ...["won", "wins", RESULTS.won].map((word) => /** @type {[string, string[][]]} */ ([folded(word), [["1-0", "won"], ["0-1"]]])),
  ...["lost", "losses", RESULTS.lost].map((word) => /** @type {[string, string[][]]} */ ([folded(word), [["0-1", "0-0", "lost"], ["1-0", "0-0"]]])),
]);

const box = /** @type {HTMLInputElement} */ (byId("query"));

/** @type {Promise<Searchable[]> | null} */
let searchable = null;
function loadGames() {
  searchable ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(html("script", ""), { onload, onerror, src: "games.js" }));
  }).then(() => loadedGames().map((game) => ({ game, text: folded([game.date, game.game, game.event, game.more, game.isForfeit ? `forfeit ${t("forfeit")}` : ""].join(" ")) })));
  return searchable;
}

/**
 * Returns a function that gives how well each word of a query fits a game.
 * "won" and "lost" are about the first player whom the query names.
 * @param {string[]} words
 */
function matcher(words) {
  /** @type {Map<string, number[]>} */
  const known = new Map();
  const fitsOf = (/** @type {string} */ name) => {
    const fits = known.get(name) ?? words.map((word) => fitOf(word, wordsOf(name), words));
    known.set(name, fits);
    return fits;
  };
  return (/** @type {Searchable} */ { game, text }) => {
    const sides = game.names.map(fitsOf);
    const inNames = words.map((_, index) => Math.min(...sides.map((fits) => fits[index])));
    const named = inNames.findIndex((fit, index) => fit < NONE && !RESULT_WORDS.has(words[index]) && !OUTCOME_WORDS.has(words[index]));
    return words.map((word, index) => {
      if (RESULT_WORDS.has(word)) return game.result === RESULT_WORDS.get(word) ? WHOLE_NAME : NONE;
      const results = OUTCOME_WORDS.get(word);
      if (!results) return Math.min(inNames[index], text.includes(word) ? PART : NONE);
      const isMeant = (/** @type {number[]} */ fits) => (named < 0 ? sides.length === 1 : fits[named] === inNames[named]);
      if (sides.some((fits, side) => isMeant(fits) && results[side].includes(game.result))) return WHOLE_NAME;
      return inNames[index] < PART ? inNames[index] : NONE; // someone may be called Won
    });
  };
}

/** @type {(games: Searchable[], words: string[]) => {game: Searchable["game"], rank: number, isNear: boolean}[]} */
function bestFirst(games, words) {
  const fitsOf = matcher(words);
  const found = games.flatMap((each) => {
    const fits = fitsOf(each);
    return fits.includes(NONE) ? [] : [{ game: each.game, rank: fits.reduce((a, b) => a + b), isNear: fits.includes(NEAR) }];
  });
  return found.sort((a, b) => Number(a.isNear) - Number(b.isNear) || a.rank - b.rank);
}

/** @type {(all: number, near: number) => string} */
function foundInWords(all, near) {
  if (!all) return t("Found no game.");
  const [count, exact] = [figure(near), all - near];
  if (!exact) return tn("Found {count} game with a similar name.", "Found {count} games with a similar name.", near, { count });
  const found = tn("Found {count} game.", "Found {count} games.", exact, { count: figure(exact) });
  return near ? `${found} ${tn("{count} more has a similar name.", "{count} more have a similar name.", near, { count })}` : found;
}

/** @param {string[]} [pages] Those of the games to show, as a cross-table names them. */
async function search(pages) {
  const query = box.value;
  const words = wordsOf(query);
  const isAsked = Boolean(pages ?? words.length);
  byId("status").textContent = isAsked ? t("Searching…") : "";
  const games = isAsked ? await loadGames().catch(() => (searchable = null)) : [];
  if (query !== box.value) return;
  if (!games) {
    byId("status").textContent = t("The list of games could not be loaded.");
    return;
  }
  const found = pages ? games.filter(({ game }) => pages.includes(game.page)).map(({ game }) => ({ game, isNear: false })) : bestFirst(games, words);
  byId("listed").hidden = isAsked;
  byId("found").replaceChildren(...gamesTable(found.map(({ game }) => game), data.columns, 100));
  if (isAsked) byId("status").textContent = foundInWords(found.length, found.filter(({ isNear }) => isNear).length);
  returnToPlace();
}

function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  box.value = fields.get("q") ?? "";
  search(fields.get("games")?.split(" "));
}

function followBox() {
  setAddress(box.value ? `#${new URLSearchParams({ q: box.value })}` : "#");
  search();
}

box.oninput = followBox;
addEventListener("hashchange", followAddress);
if (box.value) followBox(); // it was typed while this script was on its way
else followAddress();
