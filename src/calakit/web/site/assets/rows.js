// Tables of games, as tables.html makes them, and tables that grow on request.

import { data, html } from "../../assets/elements.js";
import { t } from "../../assets/messages.js";

/**
 * A solitaire has one name, and is "won" or "lost".
 * `more` is a game's other tags in the list that is searched, and its first moves in an explorer's.
 * @typedef {{page: string, date: string, names: string[], result: string, isForfeit: number, length: number, game: string, event: string, more: string, typed?: string}} Game
 */
/**
 * A column is its heading, its class, and what makes its content from an item.
 * @template Item
 * @typedef {[string, string, (item: Item) => Node | string]} Column
 */

/** @returns {Game[]} Those of the last list of games that was loaded. */
export const loadedGames = () =>
  /** @type {any[][]} */ (Reflect.get(globalThis, "gameRows")).map(([page, date, names, result, isForfeit, length, game, event, more, typed]) => ({
    page, date, names, result, isForfeit, length, game, event, more, typed,
  }));
export const figure = (/** @type {number} */ number) => number.toLocaleString(document.documentElement.lang);

/** @type {Record<string, string>} */
export const RESULTS = { "1/2-1/2": "½-½", won: t("won"), lost: t("lost") };

/** Where the reader was on leaving this page, until the page is as it was then. */
let left = /** @type {{scroll: number, rows: Record<string, number>} | null} */ (history.state);

// The browser cannot bring back a scroll into rows that a script has yet to make.
function rememberPlace() {
  const rows = Object.fromEntries([...document.querySelectorAll("table")].map((table) => [table.dataset.name, table.tBodies[0].rows.length]));
  history.replaceState({ scroll: scrollY, rows }, "");
}
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a[href]:not([href^='#'])") && rememberPlace());

/** Call it once the page's tables are made. After Back, it scrolls to where the reader was. */
export function returnToPlace() {
  if (left) scrollTo(0, left.scroll);
  left = null;
}

/** @type {<Item>(name: string, columns: Column<Item>[], items: Item[], step: number) => HTMLElement[]} */
export function growingTable(name, columns, items, step) {
  const [body, more] = [html("tbody", ""), html("button", "more")];
  const head = html("tr", "", ...columns.map(([heading, style]) => html("th", style, heading)));
  const grow = (/** @type {number} */ count) => {
    for (const item of items.slice(body.rows.length, body.rows.length + count)) {
      body.append(html("tr", "", ...columns.map(([, style, content]) => html("td", style, content(item)))));
    }
    more.hidden = body.rows.length === items.length;
    more.textContent = t("Show more ({count} left)", { count: figure(items.length - body.rows.length) });
  };
  more.onclick = () => grow(step);
  grow(left?.rows[name] ?? step);
  const table = html("table", name, html("thead", "", head), body);
  table.dataset.name = name;
  return items.length ? [table, more] : [];
}

/** @type {(games: Game[], optional: string[], step: number, fragment?: string) => HTMLElement[]} */
export function gamesTable(games, optional, step, fragment = "") {
  const link = (/** @type {Game} */ { page, names }) => {
    const parts = names.flatMap((name) => [` ${t("v")} `, html("bdi", "", name || "?")]).slice(1);
    return Object.assign(html("a", "", ...parts), { href: `${data.root}${page}.html${fragment}` });
  };
  /** @type {(Column<Game> | false)[]} */
  const columns = [
    optional.includes("Date") && [t("Date"), "date", ({ date }) => date],
    [games.some(({ names }) => names.length > 1) ? t("South v North") : t("Player"), "", link],
    [t("Result"), "outcome", ({ result, isForfeit }) => (RESULTS[result] ?? result) + (isForfeit ? ` (${t("forfeit")})` : "")],
    [t("Moves"), "number extra", ({ length }) => figure(length)],
    optional.includes("Game") && [t("Rules"), "name", ({ game }) => game],
    optional.includes("Event") && [t("Event"), "extra", ({ event }) => event],
  ];
  return growingTable("games", columns.filter((column) => column !== false), games, step);
}
