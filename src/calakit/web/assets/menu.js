// The menu of the playing screen, with its settings and dialogs. A wide screen shows it beside the board.

import { byId, data } from "./elements.js";
import { t } from "./messages.js";
import { recall, remember } from "./storage.js";

export const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));
export const select = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id));
export const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Shows a game's link, to be copied or shared.
 * @param {string} url
 */
export function offerLink(url) {
  const isLocal = location.protocol === "file:" || (data.app && !data.app.works_offline) || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  input("link").value = url;
  byId("link-is-local").hidden = !isLocal;
  byId("link-news").textContent = "";
  byId("share").hidden = !navigator.share;
  byId("share").onclick = () => navigator.share({ title: document.title, url }).catch(() => {}); // it was cancelled
  byId("copy").onclick = async () => {
    input("link").select();
    // A page on the home network has no clipboard but the old command.
    const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
    byId("link-news").textContent = isCopied || document.execCommand("copy") ? t("The link is copied.") : t("Copy the link from the box.");
  };
  dialog("sending").showModal();
}

export function setUpMenu() {
  const [speed, confirms] = [select("speed"), input("confirms")];
  if ([...speed.options].some(({ value }) => value === recall("speed"))) speed.value = recall("speed") ?? "";
  speed.onchange = () => remember("speed", speed.value);
  confirms.checked = recall("confirms") !== "false";
  confirms.addEventListener("change", () => remember("confirms", String(confirms.checked)));
  byId("open-menu").onclick = () => dialog("menu").showModal();
  byId("open-rules")?.addEventListener("click", () => dialog("rules").showModal());
  for (const each of document.querySelectorAll("dialog")) {
    each.querySelector(".close")?.addEventListener("click", () => each.close());
  }
}
