// What the engine gives a page to draw. No game's rules are here or anywhere else in this folder.

/** @typedef {[row: number, column: number]} Cell Counted from 0 */
/** @typedef {"open" | "given" | "written" | "shaded" | "stuck"} Ink */

/**
 * @typedef {object} Face
 * @property {string} text As a terminal shows it
 * @property {Ink} ink
 * @property {string} [symbol] What the puzzle prints in a cell that play must still decide
 * @property {number[]} [candidates]
 */

/**
 * @typedef {object} Picture
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {number} box Thick lines part boxes of this many cells; 0 for none
 * @property {string[]} names Of the cells, row by row
 * @property {Face[]} faces Row by row
 */

export const ALL_DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** In the legend's order. Where a cell has several roles, the later one gives it its colour. */
const ROLES = /** @type {const} */ ([
  "selected", "pattern", "changed", "target", "follows", "supposed", "at-fault", "broken",
]);

/** @typedef {typeof ROLES[number]} Role */

/**
 * @typedef {object} Highlight
 * @property {Cell} cell
 * @property {Role} role
 * @property {number[]} [digits] The candidates meant; with none, the whole cell
 * @property {boolean} [struck] Those candidates go
 */

/** Those that these have, in the legend's order. @param {Highlight[]} highlights */
export const rolesOf = (highlights) =>
  ROLES.filter((role) => highlights.some((highlight) => highlight.role === role));

/** @typedef {{cell: Cell, digit?: number}} Spot A cell, or one of its candidates */
/** @typedef {{from: Spot, to: Spot}} Arrow */

/**
 * @typedef {object} Drawing
 * @property {Picture} picture
 * @property {Highlight[]} [highlights] Those that follow are numbered in this order
 * @property {Arrow[]} [arrows]
 * @property {Map<number, number>} [heat] A count to show on each cell, by the cell's index
 * @property {Map<number, number>} [ranks] Likewise, each cell's place in some order
 * @property {number[]} [notes] The digits whose candidates are drawn. A cell with a highlighted
 *     candidate has all of its own drawn
 * @property {boolean} [isSupposed] Some marks only follow from a supposition
 */

/**
 * What the player is shown for one command.
 * @typedef {object} View
 * @property {string[]} sentences
 * @property {string[]} warnings
 * @property {string[]} listing Lines whose spaces matter
 * @property {string[]} narrowListing
 * @property {{title: string, headings: string[], rows: string[][]}[]} tables
 * @property {{line: string, label: string}[]} offers
 * @property {Drawing | null} scene
 * @property {{rule: string, cells: Cell[], sentence: string}[]} violations
 * @property {string} aside
 * @property {boolean} solved
 * @property {boolean} quits
 */

/**
 * The words of the board, in the reader's language.
 * @typedef {object} BoardTexts
 * @property {string} board
 * @property {string} candidates "candidates {}"
 * @property {string} struck "without {}"
 * @property {string} heat
 * @property {string} rank
 * @property {Record<Ink | "kept", string>} inks
 * @property {Record<Role, string>} roles
 */
