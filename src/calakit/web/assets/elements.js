// Making elements. Text is only ever set as text.

import { t } from "./messages.js";

export { data } from "./data.js";

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** The sides as records and styles name them. A reader is given `sideName`. */
export const PLAYERS = ["South", "North"];
export const sideName = (/** @type {number} */ player) => (player ? t("North") : t("South"));

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function html(name, className, ...children) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...children);
  return element;
}

/** @type {(parent: Node, name: string, attributes?: Record<string, unknown>, text?: string | number) => SVGElement} */
export function svg(parent, name, attributes = {}, text = "") {
  const element = /** @type {SVGElement} */ (document.createElementNS(document.querySelector(".sprites")?.namespaceURI ?? null, name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  if (name === "text") element.setAttribute("dy", ".35em");
  element.textContent = String(text);
  return parent.appendChild(element);
}

/** @param {string} fragment */
export function setAddress(fragment) {
  try {
    history.replaceState(null, "", fragment);
  } catch {
    // Some browsers refuse this when it happens often, or in a mail preview.
  }
}

/**
 * Returns what `action` does with the storage, or undefined if that is blocked or full.
 * @type {<T>(action: (storage: Storage) => T, kind?: "localStorage" | "sessionStorage") => T | undefined}
 */
export function inStorage(action, kind = "localStorage") {
  try {
    return action(window[kind]);
  } catch {
    return undefined;
  }
}

/** @param {string[]} items */
export function listing(items) {
  return items.length > 1 ? t("{others} and {last}", { others: items.slice(0, -1).join(", "), last: items[items.length - 1] }) : items.join("");
}

/** @type {(number: number, one: string, many?: string) => string} */
export const counted = (number, one, many = `${one}s`) => `${number} ${Math.abs(number) === 1 ? one : many}`;
