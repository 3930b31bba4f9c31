// Asks a bot for its move. It thinks in a worker, so that the page never waits.

import { startWorker } from "./workers.js";

/** @import { Move } from "./referee.js" */

export class Bot {
  isBusy = false;
  /** @type {Worker | null} */
  #worker = null;

  /**
   * @param {object} question As thinker.js takes it.
   * @returns {Promise<Move>}
   */
  think(question) {
    const worker = (this.#worker ??= startWorker(import.meta.resolve("./thinker.js")));
    this.isBusy = true;
    worker.postMessage(question);
    return new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data: move }) => {
        this.isBusy = false;
        resolve(move);
      };
    });
  }

  /** Ends the worker, with all that it has learned. */
  quit() {
    this.#worker?.terminate();
    this.#worker = null;
    this.isBusy = false;
  }
}
