// Follows a designer's file: new rules reload the page, and a mistake is shown over the old ones.

import { data } from "../elements.js";
import { t } from "../messages.js";

const MILLISECONDS_BETWEEN_LOOKS = 250;
const notice = Object.assign(document.createElement("div"), { role: "alert" });
let shown = "";

/** @type {(mistakes: string[]) => void} */
function show(mistakes) {
  if (mistakes.join() === shown) return;
  shown = mistakes.join();
  const box = Object.assign(document.createElement("details"), { id: "mistakes", open: true });
  const heading = t("The file has a mistake. The last good rules stay in play.");
  box.append(
    Object.assign(document.createElement("summary"), { textContent: heading }),
    ...mistakes.map((textContent) => Object.assign(document.createElement("pre"), { textContent })),
  );
  if (shown) for (const dialog of document.querySelectorAll("dialog")) dialog.close(); // nothing can lie over one
  notice.replaceChildren(...(shown ? [box] : []));
}

async function look() {
  let pause = MILLISECONDS_BETWEEN_LOOKS;
  try {
    /** @type { {edition: string, mistakes: string[]} } */
    const { edition, mistakes } = await (await fetch(`${data.app.root}games/${data.app.game}.json`)).json();
    if (edition !== data.app.edition) return location.reload();
    show(mistakes);
  } catch {
    pause *= 10; // the app has been stopped, and may be started again
  }
  setTimeout(look, pause);
}

notice.style.position = "absolute"; // so that it takes no place in the page's layout
notice.style.zIndex = "100";
document.body.append(notice);
look();
