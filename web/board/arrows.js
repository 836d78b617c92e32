// A proof's arrows, on a layer in which a cell is one unit wide.

import { fill, withAttributes } from "./dom.js";

/** @import { Arrow, Spot } from "./drawing.js" */

/** @typedef {{x: number, y: number}} Point */

const HEAD = 0.17;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function svgElement(tag, attributes) {
  return withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/** Where a spot is, and how far from it an arrow keeps. @param {Spot} spot */
function placeOf({ cell: [row, column], digit }) {
  if (!digit) return { x: column + 0.5, y: row + 0.5, gap: 0.3 };
  const [across, down] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)];
  return { x: column + 0.2 + 0.3 * across, y: row + 0.2 + 0.3 * down, gap: 0.16 };
}

/** @type {(from: Point, angle: number, distance: number) => string} */
const beyond = ({ x, y }, angle, distance) =>
  `${(x + distance * Math.cos(angle)).toFixed(3)} ${(y + distance * Math.sin(angle)).toFixed(3)}`;

/** @type {(from: Point, to: Point) => number} */
const angleOf = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** It bends, so that it clears the symbols between its ends. @param {Arrow} arrow */
function drawArrow(arrow) {
  const [from, to] = [placeOf(arrow.from), placeOf(arrow.to)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < from.gap + to.gap + HEAD) return null;
  const [angle, bend] = [angleOf(from, to), Math.min(0.2 * length, 0.75)];
  const middle = {
    x: (from.x + to.x) / 2 + bend * Math.sin(angle),
    y: (from.y + to.y) / 2 - bend * Math.cos(angle),
  };
  const back = angleOf(to, middle);
  const tip = { x: to.x + to.gap * Math.cos(back), y: to.y + to.gap * Math.sin(back) };
  const shaft = `M${beyond(from, angleOf(from, middle), from.gap)} Q${beyond(middle, 0, 0)}`;
  const head = `M${beyond(tip, back - 0.45, HEAD)} L${beyond(tip, 0, 0)}`;
  const d = `${shaft} ${beyond(tip, 0, 0)} ${head} L${beyond(tip, back + 0.45, HEAD)}`;
  return fill(svgElement("g", { class: "arrow" }), [
    svgElement("path", { d, class: "halo" }),
    svgElement("path", { d }),
  ]);
}

/**
 * @param {Element} layer
 * @param {Arrow[]} arrows
 */
export function drawArrows(layer, arrows) {
  fill(layer, arrows.map(drawArrow));
}
