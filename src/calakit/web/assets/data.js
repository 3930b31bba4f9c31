// What Python wrote for the page. What several pages share comes before it, in a script of its own.

/** @type {any} */
export const data = { ...Reflect.get(globalThis, "gameData"), ...JSON.parse(document.getElementById("data")?.textContent ?? "{}") };

/** The analysis board's data for earlier rules, if its address asks for those by `?rules=DIGEST`. */
export const earlierBoard = boardFor(new URLSearchParams(location.search).get("rules"));
Object.assign(data, earlierBoard);

/** @type {(digest?: string | null) => any} */
export function boardFor(digest) {
  return data.earlierBoards?.find((/** @type {any} */ { digests }) => digests.includes(digest));
}

/**
 * Returns the compiled part of a ruleset's earlier form, which the app loads only when it is needed.
 * @type {(form: {tags: {RulesDigest: string}}) => Promise<object>}
 */
export async function compiledPart({ tags }) {
  return (await (await fetch(`${data.app.root}games/${data.app.game}.earlier.json`)).json())[tags.RulesDigest];
}
