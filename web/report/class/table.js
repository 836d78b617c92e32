// The table of students, which sorts and searches.

import { button, element, fill, find, format, withAttributes } from "../../board/dom.js";
import { decimal, texts } from "../data.js";
import { openReview } from "../review/review.js";
import { report } from "./class_data.js";

/** @import { Child } from "../../board/dom.js" */
/** @import { Game, Row } from "./class_data.js" */

/**
 * @typedef {object} Column
 * @property {string} name Its class, and the name of its heading's text
 * @property {(row: Row) => string | number} value What it sorts by
 * @property {(row: Row) => Child[]} show
 * @property {boolean} [isNumber]
 */

const collator = new Intl.Collator(report.language, { numeric: true });

/** Without case or accents. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {number} percent */
function meter(percent) {
  const node = element("span", "meter");
  node.style.setProperty("--share", `${percent}%`);
  return node;
}

/**
 * A row with no game has nothing in such a column, and sorts below 0.
 * @param {{[Name in keyof Game]: Game[Name] extends number ? Name : never}[keyof Game]} name
 * @param {(game: Game) => Child[]} [show]
 * @returns {Column}
 */
const numberColumn = (name, show = (game) => [String(game[name])]) => ({
  name,
  isNumber: true,
  value: (row) => row.game?.[name] ?? -1,
  show: (row) => (row.game ? show(row.game) : ["–"]),
});

/** @type {(name: string, value: (row: Row) => string) => Column} */
const textColumn = (name, value) => ({ name, value, show: (row) => [value(row)] });

/** @type {Column[]} */
const columns = [
  {
    name: "student",
    value: (row) => row.student,
    show: (row) => [element("button", "link", row.student)],
  },
  numberColumn("reasoning", (game) => [decimal(game.reasoning), meter(game.reasoning)]),
  numberColumn("score", (game) => [decimal(game.score)]),
  {
    name: "flags",
    value: (row) => row.flags.length,
    show: (row) => row.flags.map(({ title, sentence }) =>
      withAttributes(element("span", "flag", title), { title: sentence })),
  },
  textColumn("solved", ({ game }) => (game ? texts[game.solved ? "yes" : "no"] : "–")),
  numberColumn("unsupported"),
  numberColumn("trials"),
  numberColumn("own", (game) => [`${game.own}/${game.open}`]),
  numberColumn("assisted"),
  numberColumn("moves"),
  numberColumn("mistakes"),
  numberColumn("undone"),
  numberColumn("hints"),
  numberColumn("active", (game) => [minutes(game.active)]),
  {
    name: "puzzle",
    value: (row) => `${row.assignment} ${row.puzzleName}`,
    show: (row) => [row.assignment, row.puzzleName, row.game && !row.counts && texts.notCounted]
      .map((text) => text && element("div", "", text)),
  },
];

/** @param {Row} row */
function lineOf(row) {
  const node = element("tr", "", ...columns.map((column) => {
    const cell = element("td", column.name, ...column.show(row));
    cell.classList.toggle("number", Boolean(column.isNumber));
    cell.classList.toggle("zero", Number(column.value(row)) <= 0 && Boolean(column.isNumber));
    return cell;
  }));
  node.addEventListener("click", () => openReview(row));
  const flags = row.flags.flatMap((flag) => [flag.code, flag.title]);
  const words = plain([row.student, row.assignment, row.puzzleName, ...flags].join(" "));
  return { row, node, words };
}

const lines = report.rows.map(lineOf);
const search = /** @type {HTMLInputElement} */ (find("#search"));
let shown = lines;
let sorted = { column: columns[0], direction: 1 };

/** As they stand now. */
export const rowsInTable = () => shown.map((line) => line.row);

/** @type {(one: string | number, other: string | number) => number} */
const compare = (one, other) =>
  (typeof one === "number" ? one - Number(other) : collator.compare(one, String(other)));

function drawTable() {
  const { column, direction } = sorted;
  const query = search.value.trim();
  const wanted = plain(query).split(/\s+/);
  shown = lines
    .filter((line) => wanted.every((word) => line.words.includes(word)))
    .sort((one, other) => direction * compare(column.value(one.row), column.value(other.row)));
  fill(find("#class tbody"), shown.map((line) => line.node));
  const found = shown.length > 0
    ? format(texts.matches, shown.length, lines.length)
    : format(texts.noMatch, query);
  find("#matches").textContent = query ? found : "";
  const order = direction > 0 ? "ascending" : "descending";
  for (const other of columns) {
    find(`#class th.${other.name}`).setAttribute("aria-sort", other === column ? order : "none");
  }
}

export function setUpTable() {
  fill(find("#class thead tr"), columns.map((column) => {
    const sort = () => {
      sorted = { column, direction: sorted.column === column ? -sorted.direction : 1 };
      drawTable();
    };
    const className = column.isNumber ? `${column.name} number` : column.name;
    const heading = element("th", className, button("link", texts[column.name], sort));
    return withAttributes(heading, { "data-title": texts[column.name] });
  }));
  withAttributes(search, { placeholder: texts.search, "aria-label": texts.search });
  search.addEventListener("input", drawTable);
  drawTable();
}
