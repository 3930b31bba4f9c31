// The app's analysis board. It opens records, positions and puzzles, and keeps what is shown in the address.

import { beginAnalysis, hooks, referee, showFailure, showStudy, study, table } from "./analysis.js";
import { boardFor, compiledPart, earlierBoard } from "./data.js";
import { PLAYERS, byId, data, html, inStorage, setAddress } from "./elements.js";
import { t } from "./messages.js";
import { emptyLine, readRecords, visible } from "./notation.js";
import { readStart } from "./positions.js";
import { Puzzle, aimOf } from "./puzzle.js";
import { setUp } from "./set_up.js";
import { Study } from "./study.js";
import { halt, jump, key, listeners, notify } from "./viewer.js";
import { Fault } from "./written_moves.js";

/** @import { GameRecord } from "./notation.js" */

const LONGEST_ADDRESS = 200_000;
const LONGEST_TITLE = 70;
const A_POSITION = /^[^[{\n]*\/[^[{\n]* [SN-](?: +\S+=\S+)*$/i;
const LAST_SHOWN = data.app && `calakit analysis ${new URL(data.app.root, location.href).pathname}${data.app.game}`;
const dialog = /** @type {HTMLDialogElement} */ (byId("opening"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
const choice = /** @type {HTMLSelectElement} */ (byId("game-choice"));
/** @type {GameRecord[]} */
let records = [];
/** @type {Map<GameRecord, Study>} Each game of a file keeps what has been tried in it. */
const studies = new Map();
let isShipped = false;

/** @param {"board" | "puzzle" | "solved" | "set-up"} mode */
function setMode(mode) {
  document.body.dataset.mode = mode;
  byId("controls").inert = mode === "puzzle" || mode === "set-up";
  if (mode !== "puzzle") hooks.tutor = null;
}

/**
 * Throws a Fault if the record is of another game, or if its position cannot be read.
 * @param {GameRecord} record
 */
function studyOf(record) {
  const { Ruleset: name, RulesDigest: digest = "", Position: position, FEN: fen, Variant: variant } = record.tags;
  if (name && !data.digests.includes(digest) && !data.names.includes(name.trim().toLowerCase())) {
    throw new Fault(t("This record is of the game “{name}”. Choose that game under All games, and open it there.", { name: visible(name.slice(0, LONGEST_TITLE)) }));
  }
  if (!name && (fen || variant || "White" in record.tags)) throw new Fault(t("This record is in another program's notation. Turn it into .bcr with calakit convert."));
  study?.forget();
  const start = position ? readStart(referee, position) : data.setUp;
  return new Study(referee, { ...record, tags: { ...data.tags, ...record.tags } }, start);
}

/** @type {(shown: Study, at?: string) => void} */
function show(shown, at = "m0") {
  const { tags } = shown.record;
  showStudy(shown, PLAYERS.map((side) => visible(tags[side] ?? "")));
  const others = Object.entries(tags).filter(([name]) => !data.notation.checkedTags.includes(name));
  byId("tags").replaceChildren(...others.flatMap(([name, value]) => [html("dt", "", name), html("dd", "", visible(value))]));
  byId("tags").hidden = !others.length;
  jump(at);
}

/**
 * Loads the page anew if one of a text's games needs another form of the rules. Returns whether it does.
 * @type {(all: GameRecord[], nth: number) => boolean}
 */
function changeRules(all, nth) {
  const wanted = boardFor(all[nth].tags.RulesDigest);
  if (wanted === earlierBoard) return false;
  const whole = new URLSearchParams({ record: all.map(({ source }) => source).join("\n\n"), game: String(nth + 1) });
  const fields = `${whole}`.length > LONGEST_ADDRESS ? new URLSearchParams({ record: all[nth].source }) : whole;
  location[study ? "assign" : "replace"](`${location.pathname}${wanted ? `?rules=${wanted.digests[0]}` : ""}#${fields}`);
  return true;
}

/** @type {(nth: number, path?: string[]) => void} */
function chooseGame(nth, path) {
  if (changeRules(records, nth)) return;
  const record = records[nth];
  const whole = studies.get(record) ?? studyOf(record);
  studies.set(record, whole);
  choice.selectedIndex = nth;
  byId("next-puzzle").hidden = nth + 1 >= records.length;
  const fault = Object.keys(whole.steps).find((each) => whole.steps[each].fault);
  if (aimOf(record) && !fault && !path && whole.steps.m0.next) {
    setMode("puzzle");
    hooks.tutor = new Puzzle(whole, (at) => {
      setMode("solved");
      show(whole, at);
    });
    return show(studyOf({ ...record, line: emptyLine(), result: undefined }));
  }
  setMode("board");
  show(whole, path?.reduce((at, ply) => whole.after(at, ply) ?? at, "m0") ?? fault);
  if (whole.isCutShort) notify(t("This game is too long to be shown whole. Its record has every move."));
  else if (earlierBoard) notify(t("The rules have been corrected since this game began. It keeps the old ones."));
  else if (!data.digests.includes(whole.record.tags.RulesDigest)) notify(t("This record was made under other rules of the same name. It is shown under those of today."));
}

/**
 * Opens the records or the position in a text. Throws a Fault, and then leaves the board as it was.
 * @type {(text: string, options?: {nth?: number, path?: string[], isLinked?: boolean}) => void}
 */
function open(text, { nth = 0, path, isLinked = false } = {}) {
  if (text.length > data.notation.mostCharacters) throw tooLong();
  const found = A_POSITION.test(text.trim()) ? [{ tags: { Position: text.trim() }, line: emptyLine(), source: text }] : readRecords(text);
  if (!found.length && text.trim()) throw new Fault(t("There is no game in this text."));
  if (!found.length) found.push({ tags: {}, line: emptyLine(), source: "" });
  nth = found[nth] ? nth : 0;
  if (changeRules(found, nth)) return;
  const first = studyOf(found[nth]);
  // What was tried is not lost, since the browser's Back returns to it.
  if (study?.isChanged && !hooks.tutor && !isLinked) history.pushState(null, "", "#");
  studies.clear();
  studies.set(found[nth], first);
  [records, isShipped] = [found, text === data.puzzles];
  choice.replaceChildren(...records.map((record, index) => new Option(titleOf(record, index + 1))));
  choice.hidden = records.length < 2;
  chooseGame(nth, path);
}

const tooLong = () => new Fault(t("This text is too long. Open one game at a time."));

/** @type {(record: GameRecord, number: number) => string} */
function titleOf(record, number) {
  const { South, North, Event } = record.tags;
  if (aimOf(record)) return t("Puzzle {number}", { number });
  return visible(`${number}. ${[South, North, Event].filter(Boolean).join(" · ")}`.slice(0, LONGEST_TITLE));
}

/**
 * Runs something that reads a user's text, and says what is wrong with that. Returns whether all was well.
 * @type {(action: () => unknown, say?: (message: string) => void) => boolean}
 */
function tried(action, say = notify) {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (!study) open("");
    choice.selectedIndex = Math.max(0, records.findIndex((record) => record.source === study.record.source));
    jump();
    say(error.message);
    return false;
  }
}

function keepInAddress() {
  const at = study.pathTo(key).map(({ ply }) => ply).join(" ");
  const record = study.isChanged && !hooks.tutor ? study.text() : study.record.source;
  /** @type {Record<string, string>} */
  const fields = hooks.tutor && isShipped ? { puzzle: String(choice.selectedIndex + 1) } : hooks.tutor ? { record } : { record, at };
  const address = `#${record ? new URLSearchParams(fields) : ""}`;
  setAddress(address.length > LONGEST_ADDRESS ? "#" : address);
  if (data.app) inStorage((storage) => storage.setItem(LAST_SHOWN, address), "sessionStorage");
}

/** The app's own links lead back to what this tab last had on the board, unless Play has another game to show. */
function addressToShow() {
  const isFromPlay = location.hash.endsWith("&playing");
  if (!data.app || (location.href.includes("#") && !isFromPlay)) return location.hash;
  const last = inStorage((storage) => {
    const isNew = isFromPlay && storage.getItem(`${LAST_SHOWN} playing`) !== location.hash;
    if (isNew) storage.setItem(`${LAST_SHOWN} playing`, location.hash);
    return !isNew && storage.getItem(LAST_SHOWN);
  }, "sessionStorage");
  return last || location.hash;
}

function followAddress() {
  const fields = new URLSearchParams(addressToShow().slice(1));
  const path = fields.get("at")?.split(" ");
  if (fields.has("puzzle") && data.puzzles) tried(() => open(data.puzzles, { nth: Number(fields.get("puzzle")) - 1, isLinked: true }));
  else if (!tried(() => open(fields.get("record") ?? "", { nth: Number(fields.get("game")) - 1, path, isLinked: true }))) pasted.value = fields.get("record") ?? "";
}

const refuse = (/** @type {string} */ textContent) => void Object.assign(byId("refusal"), { textContent, hidden: false });

function openPasted() {
  if (tried(() => open(pasted.value), refuse)) dialog.close();
}

/** @param {File} [file] */
async function openFile(file) {
  if (!file) return;
  if (!dialog.open) dialog.showModal();
  const reader = new FileReader(); // unlike `file.text`, it follows a byte-order mark
  reader.readAsText(file.slice(0, 4 * data.notation.mostCharacters + 4));
  await new Promise((resolve) => (reader.onloadend = resolve));
  const text = String(reader.result ?? "");
  if (reader.error || /[\0\ufffd]/.test(text.slice(0, data.notation.mostCharacters))) return refuse(t("This file cannot be read as text in UTF-8. Save it as UTF-8, and open it again."));
  pasted.value = text;
  openPasted();
}

async function setUpAPosition() {
  halt();
  study.goTo(key);
  setMode("set-up");
  const text = await setUp(table);
  setMode("board");
  study.forget();
  if (text === null) chooseGame(choice.selectedIndex, aimOf(study.record) ? undefined : study.pathTo(key).map(({ ply }) => ply));
  else tried(() => open(text));
}

async function begin() {
  if (earlierBoard) Object.assign(data, await compiledPart(earlierBoard));
  await beginAnalysis(data.app?.game ?? "analysis");
  listeners.onSelect = keepInAddress;
  const file = /** @type {HTMLInputElement} */ (byId("file"));
  file.onchange = () => openFile(file.files?.[0]).then(() => (file.value = ""));
  byId("open").onclick = () => {
    byId("refusal").hidden = true;
    dialog.showModal();
  };
  byId("open-pasted").onclick = openPasted;
  byId("close").onclick = () => dialog.close();
  byId("new").onclick = () => open("");
  byId("begin-set-up").onclick = setUpAPosition;
  byId("puzzles").hidden = !data.puzzles;
  byId("puzzles").onclick = () => tried(() => open(data.puzzles));
  byId("next-puzzle").onclick = () => tried(() => chooseGame(choice.selectedIndex + 1));
  choice.onchange = () => tried(() => chooseGame(choice.selectedIndex));
  addEventListener("hashchange", followAddress);
  followAddress();
}

begin().catch(showFailure);
