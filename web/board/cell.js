// One cell: how it looks, and what a screen reader says of it.

import { element, fill, format } from "./dom.js";
import { rolesOf } from "./drawing.js";

/** @import { BoardTexts, Face, Highlight, Role } from "./drawing.js" */

/**
 * @typedef {object} CellState
 * @property {string} name
 * @property {Face} face
 * @property {Highlight[]} highlights
 * @property {number[]} notes
 * @property {number} link Its place among those that follow, from 1; or 0
 * @property {number} rank
 * @property {number} count Of the heat overlay
 * @property {number} heat From 0 to 1
 */

/** Signs that tell roles apart without colour. The other roles each have their own border. */
const SIGNS = new Map([["supposed", "?"], ["follows", "›"], ["broken", "×"], ["at-fault", "!"]]);

/** A printed symbol that play has kept is ringed. @param {Face} face */
const inkOf = (face) => (face.symbol && face.ink === "written" ? "kept" : face.ink);

/** A terminal needs a dot for an empty cell, and a page does not. @param {Face} face */
const textOf = (face) => face.symbol || (face.text === "." ? "" : face.text);

/** @param {CellState} state */
function notesOf({ face, highlights, notes }) {
  if (textOf(face)) return [];
  const left = face.candidates ?? [];
  const pointed = highlights.flatMap((highlight) => highlight.digits ?? []);
  const wanted = left.filter((digit) => notes.includes(digit) || pointed.length > 0);
  return [...new Set([...wanted, ...pointed])].sort().map((digit) => {
    const own = highlights.filter((highlight) => highlight.digits?.includes(digit));
    const struck = own.some((highlight) => highlight.struck);
    return { digit, struck, role: rolesOf(own).at(-1) };
  });
}

/** @param {ReturnType<typeof notesOf>[number]} note */
function drawNote({ digit, struck, role }) {
  const node = element("span", role ? `note pointed role-${role}` : "note", String(digit));
  node.classList.toggle("struck", struck);
  node.dataset.digit = String(digit);
  node.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
  return node;
}

/**
 * @param {Role[]} roles
 * @param {number} [link]
 */
export function drawSign(roles, link) {
  const role = roles.findLast((one) => SIGNS.has(one));
  if (!role) return null;
  const sign = role === "follows" && link ? String(link) : SIGNS.get(role);
  return element("span", `sign role-${role}`, sign);
}

/**
 * @param {CellState} state
 * @param {BoardTexts} texts
 */
function spoken(state, texts) {
  const notes = notesOf(state);
  /** @type {(pattern: string, struck: boolean) => string} */
  const listed = (pattern, struck) => {
    const digits = notes.filter((note) => note.struck === struck).map((note) => note.digit);
    return digits.length > 0 ? format(pattern, digits.join(" ")) : "";
  };
  return [
    state.name,
    textOf(state.face),
    texts.inks[inkOf(state.face)],
    listed(texts.candidates, false),
    listed(texts.struck, true),
    ...rolesOf(state.highlights).map((role) => texts.roles[role]),
    state.count > 0 && format(texts.heat, state.count),
    state.rank > 0 && format(texts.rank, state.rank),
  ].filter(Boolean).join(", ");
}

/**
 * @param {HTMLElement} node
 * @param {CellState} state
 * @param {BoardTexts} texts
 */
export function drawCell(node, state, texts) {
  const roles = rolesOf(state.highlights);
  const text = textOf(state.face);
  const notes = notesOf(state);
  node.className = ["cell", inkOf(state.face), ...roles.map((role) => `role-${role}`)].join(" ");
  node.classList.toggle("hot", state.count > 0);
  node.style.setProperty("--heat", String(state.heat));
  node.setAttribute("aria-label", spoken(state, texts));
  node.setAttribute("aria-selected", String(roles.includes("selected")));
  fill(node, [
    text && element("span", `symbol length-${Math.min(text.length, 4)}`, text),
    notes.length > 0 && element("span", "notes", ...notes.map(drawNote)),
    drawSign(roles, state.link),
    state.count > 0 && element("span", "count", String(state.count)),
    state.rank > 0 && element("span", "rank", String(state.rank)),
  ]);
}
