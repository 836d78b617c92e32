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

/** In the legend's order. Where a cell has several roles, the later one gives it its colour. */
export const ROLES = /** @type {const} */ ([
  "pattern", "changed", "target", "supposed", "follows", "broken", "fault", "selected",
]);

/** @typedef {typeof ROLES[number]} Role */

/**
 * @typedef {object} Highlight
 * @property {Cell} cell
 * @property {Role} role
 * @property {number[]} [digits] The candidates meant; with none, the whole cell
 * @property {boolean} [struck] Those candidates go. One that has gone is always drawn struck out
 * @property {number} [order] Its place in a proof, from 1
 */

/** @typedef {{cell: Cell, digit?: number}} Spot A cell, or one of its candidates */
/** @typedef {{from: Spot, to: Spot}} Arrow */

/**
 * @typedef {object} Drawing
 * @property {Picture} picture
 * @property {Highlight[]} [highlights]
 * @property {Arrow[]} [arrows]
 * @property {Map<number, number>} [heat] A count to show on each cell, by the cell's index
 * @property {boolean | number} [notes] Draws all candidates, or one digit's. A highlighted
 *     candidate is drawn in any case
 */

/**
 * The words of the board, in the reader's language.
 * @typedef {object} BoardTexts
 * @property {string} board
 * @property {string} candidates "candidates {}"
 * @property {string} struck "{} struck out"
 * @property {string} heat "mistakes: {}"
 * @property {Record<Ink | "kept", string>} inks
 * @property {Record<Role, string>} roles
 */
