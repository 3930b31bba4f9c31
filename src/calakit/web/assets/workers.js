// Starts a worker that searches, and sees to it that its module gets a memory.
//
// Chromium has room for some 125 memories in a tab, and those of earlier pages stay until the page's
// thread collects its garbage. It does so when it is itself refused a memory, but not when a worker is.

/**
 * For the page.
 * @type {(address: string) => Worker}
 */
export function startWorker(address) {
  const worker = new Worker(address, { type: "module" });
  worker.addEventListener("message", (event) => {
    const [asker] = event.ports;
    if (!asker) return;
    event.stopImmediatePropagation();
    try {
      new WebAssembly.Memory({ initial: 1 });
    } finally {
      asker.postMessage(null);
    }
  });
  return worker;
}

/**
 * For the worker. If there is no room for what it loads, the page makes some, and it tries once more.
 * @type {<T>(load: () => Promise<T>) => Promise<T>}
 */
export async function withRoom(load) {
  try {
    return await load();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const { port1, port2 } = new MessageChannel();
  postMessage(null, { transfer: [port2] });
  await new Promise((resolve) => (port1.onmessage = resolve));
  return load();
}
