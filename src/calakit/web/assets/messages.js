// The page's sentences in its language. The English text is the key, and stands in for a missing translation.

import { data } from "./data.js";

/** @typedef { (form?: string) => string } Declined Words in the form that a translation asks for, as in `{pieces:acc}`. */
/** @typedef {Record<string, string | number | Declined>} Fields */

/** @type {Record<string, string | Record<string, string> | undefined>} */
const messages = Object.assign(Object.create(null), data.messages);
const pluralRules = new Intl.PluralRules(document.documentElement.lang);

/** @type {(text: string, fields: Fields) => string} */
export const filled = (text, fields) =>
  text.replace(/\{(\w+)(?::(\w*))?\}/g, (field, name, form) => {
    const value = fields[name] ?? field;
    return typeof value === "function" ? value(form) : String(value);
  });

/**
 * Translates a sentence and fills its fields: `t("{player} wins", { player })`.
 * @type {(text: string, fields?: Fields) => string}
 */
export function t(text, fields = {}) {
  const found = messages[text];
  return filled(typeof found === "string" ? found : text, fields);
}

/**
 * Translates a sentence that depends on a number, which fills its field `n`: `tn("{n} seed", "{n} seeds", 3)`.
 * @type {(one: string, many: string, n: number, fields?: Fields) => string}
 */
export function tn(one, many, n, fields = {}) {
  const forms = messages[one];
  const translated = typeof forms === "object" && (forms[pluralRules.select(n)] ?? forms.other);
  return filled(translated || (Math.abs(n) === 1 ? one : many), { n, ...fields });
}
