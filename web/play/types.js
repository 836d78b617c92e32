// The shapes of what the engine answers. web/engine/ writes them.

/** @import { BoardTexts, View } from "../board/drawing.js" */

/** @typedef {{path: string, file: File}} NamedFile */
/** @typedef {{label: string, done: number, total: number}} Progress `total` is 0 if unknown */

/** @typedef {{code: string, title: string, idea: string}} Technique */
/** @typedef {{name: string, rules: string, techniques: Technique[]}} GameInfo */

/**
 * All that depends on the language.
 * @typedef {object} Words
 * @property {string} version
 * @property {Record<string, string>} catalogue Empty for English
 * @property {BoardTexts} board
 * @property {GameInfo[]} games
 * @property {Record<string, string>} levels Titles, by code
 */

/** @typedef {{key: string, value: number, title: string}} Pen */

/**
 * Of the board that is shown, which may be a side board.
 * @typedef {object} Controls
 * @property {Pen[]} pens
 * @property {number[]} values Row by row; 0 while undecided
 * @property {boolean} hasCandidates
 */

/**
 * Of the game itself.
 * @typedef {object} Facts
 * @property {string} name Its recording's; names sort from the oldest
 * @property {string} player
 * @property {string} game
 * @property {string} puzzle In its one-line form
 * @property {number} rows
 * @property {number} columns
 * @property {string} level Empty unless the puzzle was made here
 * @property {boolean} solved
 * @property {number} moves
 * @property {number} redoable
 * @property {number} time Of its last event
 */

/**
 * @typedef {object} State
 * @property {View} view
 * @property {Controls} controls
 * @property {Facts} facts
 * @property {string} recorded The lines that the recording has gained
 * @property {{name: string, text: string}} [download]
 */

/**
 * @typedef {object} Replay
 * @property {string} heading
 * @property {string[]} warnings
 * @property {{text: string, verdict: string, label: string}[]} steps
 */

/** @typedef {{text: string, warnings: string[]}} Written */

export {};
