// The page's sentences come from the engine's catalogue, which is made from po/pt.po.

import { format } from "../board/dom.js";

/** @import { Facts, Words } from "./types.js" */

/** @type {Words | undefined} */
let current;

/** @param {Words} spoken */
export function useWords(spoken) {
  current = spoken;
}

export function words() {
  if (!current) throw new Error("The engine has not started");
  return current;
}

/**
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function tr(english, ...values) {
  return format(current?.catalogue[english] ?? english, ...values);
}

/** @param {string} code */
export const capitalised = (code) => code.charAt(0).toUpperCase() + code.slice(1);

/** @param {Facts} facts */
export function gameTitle({ game, rows, columns, level }) {
  const title = `${capitalised(game)} ${rows}×${columns}`;
  return level ? `${title} · ${words().levels[level]}` : title;
}
