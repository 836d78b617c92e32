// The class, as replay/reports/pages/class_page.cpp writes it.

import { data, findingAt } from "../data.js";

/** @import { Finding, Marks, PageData, Puzzle, Sketch } from "../data.js" */

/**
 * @typedef {object} Flag
 * @property {string} code
 * @property {string} title
 * @property {string} sentence
 * @property {string[]} names The students or files to compare with
 * @property {number[]} moments Those that raised it
 * @property {[student: string, cells: number[]][]} shared Cells decided in the same order
 */

/**
 * @typedef {object} Play
 * @property {number} puzzle
 * @property {number} unsupported
 * @property {number} trials
 * @property {number} own
 * @property {number} assisted
 * @property {number} moves
 * @property {number} mistakes
 * @property {number} undone
 * @property {number} hints
 * @property {number} active In seconds
 * @property {number | null} started
 * @property {number | null} finished
 * @property {number[]} wrong The cells of the mistakes
 * @property {number[]} order The cells, as the student decided them
 * @property {number} graded The moment that leaves the graded board
 * @property {number[][]} timeline
 */

/** @typedef {Marks & Play} Game */

/**
 * @typedef {object} Row
 * @property {string} student
 * @property {string} puzzleName
 * @property {string} assignment Empty unless there are several
 * @property {boolean} counts
 * @property {Flag[]} flags
 * @property {string[]} files
 * @property {Game | null} game
 */

/**
 * @typedef {object} Tally
 * @property {string} game
 * @property {string} title
 * @property {number} found
 * @property {string[]} helped
 * @property {string[]} erred
 * @property {string[]} gaveUp
 */

/**
 * @typedef {object} Moment
 * @property {string} file
 * @property {number} step
 * @property {string} text
 * @property {string} outcome
 * @property {string} kind
 * @property {string} verdict
 * @property {string} basis
 * @property {string} technique
 * @property {string} easiest
 * @property {boolean} undone
 * @property {boolean} borrowed
 * @property {number} seconds
 * @property {Sketch} sketch
 * @property {Finding[]} findings
 */

/**
 * @typedef {object} ClassData
 * @property {string[]} scoring
 * @property {number} students
 * @property {Row[]} rows
 * @property {Puzzle[]} puzzles
 * @property {Tally[]} techniques
 * @property {string[]} notes
 */

export const report = /** @type {PageData & ClassData} */ (data);

/**
 * @param {Game} game
 * @returns {Moment[]}
 */
export function momentsOf(game) {
  return game.timeline.map(([file, step, words, judged, tenths, sketch, ...findings]) => {
    const [text, outcome] = data.pool[words];
    const [kind, verdict, basis, technique, easiest, undone, borrowed] = data.pool[judged];
    return {
      file: data.pool[file], step, text, outcome, kind, verdict, basis, technique, easiest,
      undone, borrowed, seconds: tenths / 10, sketch: data.pool[sketch],
      findings: findings.map(findingAt),
    };
  });
}

/** @type {(row: Row, name: string) => Row | undefined} */
const partnerOf = (row, name) => report.rows.find((other) =>
  other !== row && other.student === name && other.game && other.game.puzzle === row.game?.puzzle);

/** The games that a flag says to compare this one with. @type {(row: Row, flag: Flag) => Row[]} */
export const partnersOf = (row, flag) =>
  [...new Set([...flag.shared.map(([name]) => name), ...flag.names])]
    .flatMap((name) => partnerOf(row, name) ?? []);
