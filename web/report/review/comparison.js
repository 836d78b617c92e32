// Two students' games of one puzzle, side by side.

import { Board } from "../../board/board.js";
import { button, element, format } from "../../board/dom.js";
import { momentsOf, report } from "../class/class_data.js";
import { pictureAfter, texts } from "../data.js";

/** @import { Highlight } from "../../board/drawing.js" */
/** @import { Game, Row } from "../class/class_data.js" */

const dates = new Intl.DateTimeFormat(report.language === "pt" ? "pt-PT" : "en-GB", {
  dateStyle: "medium", timeStyle: "short",
});

/** A log may hold a time that no calendar has. @param {number | null} time */
const dateOf = (time) => (time === null || Number.isNaN(+new Date(time)) ? [] : [new Date(time)]);

/** @param {Game} game */
export function timesOf({ started, finished }) {
  const [from, to] = [...dateOf(started), ...dateOf(finished)];
  if (!from) return "";
  return format(texts.played, to > from ? dates.formatRange(from, to) : dates.format(from));
}

/**
 * @param {Row} row
 * @param {number[]} shared
 * @param {() => void} open
 */
function side({ student, game }, shared, open) {
  if (!game) return null;
  const sketches = momentsOf(game).slice(0, game.graded + 1).map((moment) => moment.sketch);
  const picture = pictureAfter(report.puzzles[game.puzzle], sketches);
  const width = picture.columns.length;
  /** @type {Highlight[]} */
  const highlights = shared.map((index) =>
    ({ cell: [Math.floor(index / width), index % width], role: "pattern" }));
  const ranks = new Map(game.order.map((index, place) => [index, place + 1]));
  const board = new Board(report.boardTexts);
  board.draw({ picture, highlights, ranks });
  return element("figure", "",
    element("figcaption", "", element("h3", "", button("link", student, open)),
      element("p", "quiet", timesOf(game))),
    board.element);
}

/**
 * @param {Row} row
 * @param {Row} partner
 * @param {(row: Row) => void} open
 */
export function comparison(row, partner, open) {
  const flags = row.flags.filter((flag) =>
    flag.names.includes(partner.student) || flag.shared.some(([name]) => name === partner.student));
  const shared = new Map(flags.flatMap((flag) => flag.shared)).get(partner.student) ?? [];
  const sides = [row, partner].map((one) => side(one, shared, () => open(one)));
  return [
    ...flags.map((flag) => element("p", "", element("span", "flag", flag.title), flag.sentence)),
    element("p", "quiet", texts.compareHelp, " ",
      shared.length > 0 && format(texts.sharedCells, shared.length)),
    element("div", "pair", ...sides),
    element("p", "", button("", texts.backToGame, () => open(row))),
  ];
}
