// What the class page and a student's page both read. replay/reports/pages/page_data.cpp writes it.

import { find } from "../board/dom.js";
import { ALL_DIGITS } from "../board/drawing.js";

/** @import { BoardTexts, Drawing, Picture } from "../board/drawing.js" */

/** @typedef {Record<string, {title: string, meaning: string}>} Glossary By code */
/** @typedef {{name: string, frame: number, faces: number[]}} Puzzle */

/**
 * A drawing, told by how it differs from an earlier picture. `faces` alternates a cell's index and
 * its face. The faces, highlights and arrows are numbers in the pool.
 * @typedef {[faces: number[], highlights: number[], arrows?: number[], supposed?: boolean]} Sketch
 */

/**
 * A mistake or an unsupported move.
 * @typedef {object} Finding
 * @property {string} move
 * @property {string} verdict
 * @property {string} basis
 * @property {string[]} reason
 * @property {Sketch} sketch Against the picture of its moment
 */

/** @typedef {{text: string, points: number, moment?: number, finding?: number}} Loss */

/**
 * @typedef {object} Marks
 * @property {boolean} solved
 * @property {number} open
 * @property {number} reasoning
 * @property {string} reasoningWorking
 * @property {Loss[]} losses
 * @property {number} score
 * @property {string} scoreFormula
 * @property {string} scoreWorking
 */

/**
 * @typedef {object} PageData
 * @property {string} language
 * @property {Record<string, string>} texts
 * @property {BoardTexts} boardTexts
 * @property {Glossary} verdicts
 * @property {Glossary} bases
 * @property {any[]} pool Values that repeat, named elsewhere by their place here
 */

/** @type {PageData} */
export const data = JSON.parse(find("#data").textContent ?? "");
export const texts = data.texts;

const numbers = new Intl.NumberFormat(data.language, {
  maximumFractionDigits: 2, useGrouping: false,
});

/** With the reader's decimal mark. @param {number} number */
export const decimal = (number) => numbers.format(number);

/** A formula, with that same mark. A version such as 1.1.0 keeps its dots. @param {string} text */
export const withDecimals = (text) =>
  text.replace(/\d+(\.\d+)+/g, (digits) =>
    (digits.split(".").length === 2 ? digits.replace(".", decimal(0.5)[1]) : digits));

/**
 * The puzzle's picture after each of these sketches in turn.
 * @param {Puzzle} puzzle
 * @param {Sketch[]} [sketches]
 * @returns {Picture}
 */
export function pictureAfter(puzzle, sketches = []) {
  const faces = [...puzzle.faces];
  for (const [changes] of sketches) {
    for (let at = 0; at < changes.length; at += 2) faces[changes[at]] = changes[at + 1];
  }
  return { ...data.pool[puzzle.frame], faces: faces.map((face) => data.pool[face]) };
}

/**
 * The same, with what the last sketch points at.
 * @param {Puzzle} puzzle
 * @param {Sketch[]} sketches
 * @returns {Drawing}
 */
export function drawingAfter(puzzle, sketches) {
  const [, highlights, arrows = [], isSupposed = false] = sketches[sketches.length - 1];
  return {
    picture: pictureAfter(puzzle, sketches),
    highlights: highlights.map((number) => data.pool[number]),
    arrows: arrows.map((number) => data.pool[number]),
    notes: ALL_DIGITS,
    isSupposed,
  };
}

/**
 * @param {number} number
 * @returns {Finding}
 */
export function findingAt(number) {
  /** @type {[string, string, string, number[], Sketch]} */
  const [move, verdict, basis, reason, sketch] = data.pool[number];
  return { move, verdict, basis, reason: reason.map((line) => data.pool[line]), sketch };
}

/** Gives the page its language, and each element with data-text its words. */
export function translatePage() {
  document.documentElement.lang = data.language;
  document.title = `${texts.title} · jogo`;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = texts[node.getAttribute("data-text") ?? ""];
  }
}
