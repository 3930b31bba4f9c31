// Shows the best moves of the position in hand, as the analyst finds them.

import { byId, data, html, sideName } from "./elements.js";
import { t, tn } from "./messages.js";
import { leadText, plyText } from "./record.js";
import { startWorker } from "./workers.js";

/** @import { Ranked } from "./analyst.js" */
/** @import { Move, Values } from "./referee.js" */

const WANTED = 3;
const HUNDREDTHS = 100;
const decimals = data.search.inPercent ? 0 : 1;
const figures = new Intl.NumberFormat(document.documentElement.lang, {
  signDisplay: "exceptZero",
  minimumFractionDigits: decimals,
  maximumFractionDigits: decimals,
});

export class BestMoves {
  /** @type {Worker | undefined} */
  #worker;
  #id = 0;
  #mover = 0;

  /**
   * @param {ArrayBuffer} module
   * @param {(move: Move) => void} onPlay
   * @param {(move: Move | null) => void} onHover
   */
  constructor(module, onPlay, onHover) {
    this.module = module;
    this.onPlay = onPlay;
    this.onHover = onHover;
    // The rows stay, so that none loses the focus, or a tap, when the search goes deeper.
    this.rows = Array.from({ length: WANTED }, () => byId("best").appendChild(html("button", "")));
    this.stop();
  }

  /** @type {(start: Values, moves: Move[], mover: number) => void} */
  search(start, moves, mover) {
    this.stop(t("Thinking…"));
    this.#mover = mover;
    const first = this.#worker ? {} : { module: this.module, program: data.program, weights: data.bots.strong.weights };
    const worker = (this.#worker ??= startWorker(import.meta.resolve("./analyst.js")));
    worker.onerror = () => this.stop(t("The search has failed in this browser."));
    worker.onmessage = ({ data: { id, ...found } }) => id === this.#id && this.#show(found);
    worker.postMessage({ id: ++this.#id, ...first, start, moves, wanted: WANTED, search: data.search });
  }

  stop(words = "") {
    this.#worker?.postMessage({ id: ++this.#id });
    byId("depth").textContent = words;
    delete byId("best").dataset.depth;
    for (const row of this.rows) row.hidden = true;
  }

  /** @param { {depth: number, ranked?: Ranked[]} } found With no moves, it says that the search has ended. */
  #show({ depth, ranked }) {
    if (!ranked) return void (byId("best").dataset.depth || this.stop(t("The moves here are too many to rank.")));
    byId("best").dataset.depth = String(depth);
    byId("depth").textContent = tn("Estimated for {player}, {n} turn deep", "Estimated for {player}, {n} turns deep", depth, { player: sideName(this.#mover) });
    this.rows.forEach((row, nth) => {
      row.hidden = !ranked[nth];
      if (row.hidden) return;
      const { value, line } = ranked[nth];
      const [first, ...rest] = line.map((ply, index) => (index ? leadText(ply.turn, line[index - 1].turn).replace(data.spelling.gap, " ") : "") + plyText(ply));
      const worth = figures.format(value / HUNDREDTHS) + (data.search.inPercent ? "%" : "");
      row.replaceChildren(html("span", "worth", worth), " ", html("span", "line", html("b", "", first), ...rest));
      row.onclick = () => this.onPlay(line[0].move);
      row.onpointerenter = row.onfocus = () => this.onHover(line[0].move);
      row.onpointerleave = row.onblur = () => this.onHover(null);
    });
  }
}
