// Where the class had trouble: by technique, and by cell.

import { Board } from "../../board/board.js";
import { element, fill, find, format } from "../../board/dom.js";
import { pictureAfter, texts } from "../data.js";
import { report } from "./class_data.js";
import { studentLinks } from "./students.js";

/** @import { Row } from "./class_data.js" */

// With a puzzle for each student there may be hundreds.
const MAPS_AT_A_TIME = 4;

export function drawTechniques() {
  /** A student's first row of each game. @type {Map<string, Row>} */
  const rows = new Map();
  for (const row of report.rows.toReversed()) {
    if (row.game) rows.set(`${row.puzzleName.split("-")[0]} ${row.student}`, row);
  }
  const troubling = report.techniques.filter(({ helped, erred, gaveUp }) =>
    helped.length + erred.length + gaveUp.length > 0);
  const others = report.techniques.filter((tally) => !troubling.includes(tally))
    .map((tally) => `${tally.title} (${tally.found})`).join(", ");
  find("#techniques").hidden = report.techniques.length === 0;
  find("#techniques .scroll").hidden = troubling.length === 0;
  find("#untroubled").textContent = others && format(texts.untroubled, others);
  fill(find("#techniques tbody"), troubling.map((tally) => {
    /** @param {string[]} names */
    const who = (names) => element("td", names.length > 0 ? "who" : "who zero",
      element("b", "", String(names.length)),
      studentLinks(names.flatMap((name) => rows.get(`${tally.game} ${name}`) ?? [])));
    return element("tr", "",
      element("td", "", tally.title, " ", element("span", "quiet", tally.game)),
      element("td", "number", String(tally.found)),
      who(tally.helped), who(tally.erred), who(tally.gaveUp));
  }));
}

/** For each puzzle with a mistake: who made any, and how many did in each cell. */
function heatMaps() {
  const maps = report.puzzles.map((puzzle) => ({
    puzzle, total: 0, rows: /** @type {Row[]} */ ([]), heat: new Map(),
  }));
  for (const row of report.rows) {
    if (!row.game?.wrong.length) continue;
    const map = maps[row.game.puzzle];
    map.rows.push(row);
    map.total += row.game.wrong.length;
    for (const cell of row.game.wrong) map.heat.set(cell, (map.heat.get(cell) ?? 0) + 1);
  }
  return maps.filter((map) => map.total > 0).sort((one, other) => other.total - one.total);
}

export function drawHeatMaps() {
  const waiting = heatMaps();
  const more = find("#more-cells");
  const drawMore = () => {
    for (const { puzzle, rows, heat } of waiting.splice(0, MAPS_AT_A_TIME)) {
      const board = new Board(report.boardTexts);
      const picture = pictureAfter(puzzle);
      board.draw({ picture, heat });
      const caption = element("figcaption", "quiet", puzzle.name, studentLinks(rows));
      const className = picture.columns.length > 12 ? "wide" : "";
      find("#cells").append(element("figure", className, board.element, caption));
    }
    more.textContent = format(texts.morePuzzles, waiting.length);
    more.hidden = waiting.length === 0;
  };
  find("#cells-help").textContent = waiting.length > 0 ? texts.cellsHelp : texts.noMistakes;
  more.addEventListener("click", drawMore);
  drawMore();
}
