"use strict";
// What both views share: the report's data, and drawing. No game's rules are here.

const data = JSON.parse(document.getElementById("data").textContent);
const texts = data.texts;
const find = (selector) => document.querySelector(selector);

// Strings become text nodes, so nothing that a student wrote is ever read as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// Replaces a node's children, however many the new ones are.
function fill(node, children) {
  node.replaceChildren();
  for (const child of children) node.append(child);
}

function format(pattern, ...values) {
  return pattern.replace(/\{\}/g, () => values.shift());
}

function decimal(number, digits = 1) {
  return number.toLocaleString(data.language, { maximumFractionDigits: digits });
}

// A board with its coordinates. `faces` are numbers in the pool, and `decorate` may add to a cell.
function drawBoard(puzzle, faces, decorate) {
  const width = puzzle.columns.length;
  const startsBox = (line) => puzzle.box > 0 && line > 0 && line % puzzle.box === 0;
  const board = element("div", "board", element("span"));
  board.style.setProperty("--columns", width);
  board.append(...puzzle.columns.map((name) => element("span", "axis", name)));
  faces.forEach((face, index) => {
    const [row, column] = [Math.floor(index / width), index % width];
    if (column === 0) board.append(element("span", "axis", puzzle.rows[row]));
    const [text, ink] = data.pool[face];
    const cell = element("span", `cell ${ink}`, text);
    cell.classList.toggle("box-top", startsBox(row));
    cell.classList.toggle("box-left", startsBox(column));
    cell.classList.toggle("long", text.length > 2);
    decorate(cell, index);
    board.append(cell);
  });
  return element("div", "frame", board);
}

