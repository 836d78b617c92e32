// The whole class: the summary, the table, and where it went wrong.

const collator = new Intl.Collator(data.language, { numeric: true });
const puzzleName = (row) => data.puzzles[row.puzzle]?.name ?? "";
const flagTitles = (row) => row.flags.map(([title]) => title).join(" ");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function meter(share, className) {
  const bar = element("i", className);
  bar.style.width = `${100 * share}%`;
  return element("span", "meter", bar);
}

function verdictStrip(row) {
  return element("span", "meter", ...data.verdicts.map(([code, title], index) => {
    const part = element("i", `tone-${code}`);
    part.style.flexGrow = row.verdicts[index];
    part.title = `${title}: ${row.verdicts[index]}`;
    return part;
  }));
}

function flagChips(row) {
  return row.flags.map(([title, sentence]) =>
    Object.assign(element("span", "flag", title), { title: sentence }));
}

// `value` is what a column sorts by, and `show` what its cell holds if that is not the value.
const columns = [
  { name: "student", value: (row) => row.student, show: (row) => [element("button", "", row.student)] },
  { name: "puzzle", value: puzzleName },
  { name: "solved", value: (row) => (row.solved ? texts.yes : texts.no) },
  { name: "score", number: true, show: (row) => [decimal(row.score), meter(row.score / 100, "")] },
  { name: "own", number: true, show: (row) => [`${row.own}/${row.open}`] },
  { name: "assisted", number: true },
  { name: "moves", number: true, show: (row) => [row.moves, verdictStrip(row)] },
  { name: "mistakes", number: true },
  { name: "undone", number: true },
  { name: "hints", number: true },
  { name: "active", number: true, show: (row) => [minutes(row.active)] },
  { name: "flags", value: (row) => row.flags.length, show: flagChips },
].map((column) => ({ value: (row) => row[column.name], ...column }));

const table = { column: columns[0], direction: 1, rows: [], lines: new Map() };

function tableLine(row) {
  const line = element("tr", "", ...columns.map((column) => {
    const cell = element("td", column.name, ...(column.show?.(row) ?? [column.value(row)]));
    cell.classList.toggle("number", Boolean(column.number));
    cell.classList.toggle("zero", column.value(row) === 0);
    return cell;
  }));
  line.addEventListener("click", () => openReview(row, table.rows));
  return line;
}

function drawTable() {
  const wanted = plain(find("#search").value.trim());
  const compare = (one, other) =>
    (typeof one === "string" ? collator.compare(one, other) : one - other);
  table.rows = data.rows
    .filter((row) => plain(`${row.student} ${puzzleName(row)} ${flagTitles(row)}`).includes(wanted))
    .sort((one, other) => table.direction * compare(table.column.value(one), table.column.value(other)));
  fill(find("#class tbody"), table.rows.map((row) => table.lines.get(row)));
  const order = table.direction > 0 ? "ascending" : "descending";
  for (const column of columns) column.heading.ariaSort = column === table.column ? order : "none";
}

function setUpTable() {
  for (const column of columns) {
    const button = element("button", "", texts[column.name]);
    column.heading = element("th", column.number ? `${column.name} number` : column.name, button);
    button.addEventListener("click", () => {
      table.direction = table.column === column ? -table.direction : 1;
      table.column = column;
      drawTable();
    });
    find("#class thead tr").append(column.heading);
  }
  for (const row of data.rows) table.lines.set(row, tableLine(row));
  find("#search").placeholder = find("#search").ariaLabel = texts.search;
  find("#search").addEventListener("input", drawTable);
  drawTable();
}

function drawSummary() {
  const played = data.rows.filter((row) => row.timeline.length > 0);
  const scores = played.map((row) => row.score).sort((one, other) => one - other);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  fill(find("#summary"), [
    [texts.students, new Set(data.rows.map((row) => row.student)).size],
    [texts.solvedGames, `${played.filter((row) => row.solved).length}/${played.length}`],
    [texts.medianScore, played.length > 0 ? decimal(median) : "–"],
    [texts.toLookAt, data.rows.reduce((sum, row) => sum + row.flags.length, 0)],
  ].map(([title, value]) => element("div", "", element("dt", "", title), element("dd", "", value))));
}

// With a puzzle for each student there may be hundreds, so only those with most mistakes are drawn.
function drawWrongCells() {
  const MOST_BOARDS = 6;
  const tallies = data.puzzles.map((puzzle) => ({ puzzle, students: new Map(), total: 0 }));
  for (const row of data.rows) {
    for (const cell of row.wrong) {
      const tally = tallies[row.puzzle];
      tally.students.set(cell, (tally.students.get(cell) ?? 0) + 1);
      tally.total += 1;
    }
  }
  const worst = tallies.filter((tally) => tally.total > 0).sort((one, other) => other.total - one.total);
  find("#cells-help").textContent = worst.length > 0 ? texts.cellsHelp : texts.noMistakes;
  fill(find("#cells"), worst.slice(0, MOST_BOARDS).map(({ puzzle, students }) => {
    const most = Math.max(...students.values());
    const board = drawBoard(puzzle, puzzle.faces, (cell, index) => {
      if (!students.has(index)) return;
      cell.classList.add("hot");
      cell.style.setProperty("--heat", `${15 + (45 * students.get(index)) / most}%`);
      cell.append(element("small", "", students.get(index)));
    });
    return element("figure", "", board, element("figcaption", "quiet", puzzle.name));
  }));
}

function drawTechniques() {
  const most = Math.max(1, ...data.techniques.map((technique) => technique.students));
  fill(find("#techniques tbody"), data.techniques.map((technique) => element("tr", "",
    element("td", "", technique.title, " ", element("span", "quiet", technique.game)),
    element("td", "number", technique.used),
    element("td", "number", technique.missed),
    element("td", "number", technique.students, meter(technique.students / most, "tone-mistake")))));
}

document.documentElement.lang = data.language;
document.title = `${texts.title} · jogo`;
for (const node of document.querySelectorAll("[data-text]")) node.textContent = texts[node.dataset.text];
for (const legend of document.querySelectorAll(".legend")) {
  const tones = legend.closest("dialog") ? [...toneTitles, ["other", texts.other]] : data.verdicts;
  fill(legend, tones.map(([tone, title]) => element("li", `tone-${tone}`, title)));
}
fill(find("#notes ul"), data.notes.map((note) => element("li", "", note)));
find("#notes").hidden = data.notes.length === 0;
drawSummary();
setUpTable();
drawWrongCells();
drawTechniques();
