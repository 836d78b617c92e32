// The board of any game, for the class report and the playing page.
//
//   const board = new Board(texts, { onPress: (cell) => … });
//   parent.append(board.element, board.legend);
//   board.draw({ picture, highlights, arrows });
//
// It is as wide as its parent allows, and no taller than the CSS length --board-height.

import { drawArrows, svgElement } from "./arrows.js";
import { drawCell, drawSign } from "./cell.js";
import { element, fill, withAttributes } from "./dom.js";
import { rolesOf } from "./drawing.js";
import { cellOfEvent, listenToKeys, listenToPointer } from "./input.js";

/** @import { BoardTexts, Cell, Drawing, Highlight, Picture } from "./drawing.js" */
/** @import { Handlers } from "./input.js" */

export class Board {
  element = element("div", "board-frame");
  /** Names the roles that are on the board now. */
  legend = element("ul", "board-legend");

  #texts;
  #grid = element("div", "cells");
  #arrows = svgElement("svg", { class: "arrows", "aria-hidden": "true" });
  #shape = "";
  #size = { rows: 0, columns: 0 };
  /** @type {HTMLElement[]} */
  #cells = [];
  /** What each cell shows, so that only those that change are drawn again. @type {string[]} */
  #drawn = [];
  /** @type {Cell} */
  #cursor = [0, 0];
  #isInteractive;

  /**
   * @param {BoardTexts} texts
   * @param {Handlers} [handlers] With none, the board is only to be looked at
   */
  constructor(texts, handlers) {
    this.#texts = texts;
    this.#isInteractive = Boolean(handlers);
    withAttributes(this.#grid, {
      role: "grid", "aria-label": texts.board, "aria-readonly": !handlers,
    });
    if (!handlers) return;
    listenToPointer(this.#grid, handlers);
    listenToKeys(this.#grid, handlers, (cell) => this.focus(cell));
    this.#grid.addEventListener("focusin", (event) => {
      this.#moveCursor(cellOfEvent(event) ?? this.#cursor);
    });
  }

  /** The one cell that Tab reaches. */
  get cursor() {
    return this.#cursor;
  }

  /** Focuses the cell of the board that is nearest to this one. @param {Cell} [cell] */
  focus(cell = this.#cursor) {
    this.#moveCursor(cell);
    this.#nodeAt(this.#cursor).focus();
    return this.#cursor;
  }

  /** Scrolls a board that is wider than its frame until the cell shows. @param {Cell} cell */
  reveal(cell) {
    const [frame, box] = [this.element, this.#nodeAt(cell)].map((n) => n.getBoundingClientRect());
    if (box.left < frame.left + box.width || box.right > frame.right) {
      this.element.scrollLeft += box.left - frame.left - frame.width / 2;
    }
    if (box.top < frame.top + box.height || box.bottom > frame.bottom) {
      this.element.scrollTop += box.top - frame.top - frame.height / 2;
    }
  }

  /** What a screen reader says of a cell. @param {Cell} cell */
  spokenAt(cell) {
    return this.#nodeAt(cell).ariaLabel;
  }

  /** @param {Drawing} drawing */
  draw({ picture, highlights = [], arrows = [], notes = [], heat, ranks, isSupposed = false }) {
    const shape = JSON.stringify([picture.columns, picture.rows, picture.box]);
    if (shape !== this.#shape) this.#build(picture);
    this.#shape = shape;

    /** @type {Highlight[][]} */
    const byCell = picture.faces.map(() => []);
    for (const highlight of highlights) byCell[this.#indexOf(highlight.cell)].push(highlight);
    const hottest = Math.max(1, ...(heat?.values() ?? []));
    const following = highlights.filter((highlight) => highlight.role === "follows");
    const links = [...new Set(following.map((highlight) => this.#indexOf(highlight.cell)))];
    picture.faces.forEach((face, index) => {
      const count = heat?.get(index) ?? 0;
      const state = {
        name: picture.names[index], face, highlights: byCell[index], notes, count,
        heat: count / hottest, rank: ranks?.get(index) ?? 0, link: links.indexOf(index) + 1,
      };
      const key = JSON.stringify(state);
      if (key !== this.#drawn[index]) drawCell(this.#cells[index], state, this.#texts);
      this.#drawn[index] = key;
    });
    drawArrows(this.#arrows, arrows);
    this.#grid.classList.toggle("supposed", isSupposed);

    fill(this.legend, rolesOf(highlights).map((role) => {
      const sample = element("span", `cell role-${role}`, drawSign([role]));
      withAttributes(sample, { "aria-hidden": true });
      return element("li", "", sample, this.#texts.roles[role]);
    }));
  }

  /** @param {Picture} picture */
  #build({ columns, rows, box }) {
    const hadFocus = this.#grid.contains(document.activeElement);
    /** @type {(line: number) => boolean} */
    const startsBox = (line) => box > 0 && line > 0 && line % box === 0;
    const lines = rows.map((_, row) => columns.map((__, column) => {
      const node = withAttributes(element("div"), {
        role: "gridcell", "data-row": row, "data-column": column,
      });
      node.toggleAttribute("data-box-top", startsBox(row));
      node.toggleAttribute("data-box-left", startsBox(column));
      if (this.#isInteractive) node.tabIndex = -1;
      return node;
    }));
    this.#size = { rows: rows.length, columns: columns.length };
    this.#cells = lines.flat();
    this.#drawn = [];
    fill(this.#grid, lines.map((line) =>
      withAttributes(element("div", "", ...line), { role: "row" })));
    this.#arrows.setAttribute("viewBox", `0 0 ${columns.length} ${rows.length}`);

    /** @type {(side: string, names: string[]) => HTMLElement} */
    const axis = (side, names) => withAttributes(
      element("div", `axis ${side}`, ...names.map((name) => element("span", "", name))),
      { "aria-hidden": true });
    const board = element("div", "board", axis("top", columns), axis("left", rows), this.#grid);
    board.append(this.#arrows);
    board.style.setProperty("--columns", String(columns.length));
    board.style.setProperty("--rows", String(rows.length));
    fill(this.element, [board]);
    if (hadFocus) this.focus();
    else if (this.#isInteractive) this.#moveCursor(this.#cursor);
  }

  /** @param {Cell} cell */
  #moveCursor([row, column]) {
    this.#nodeAt(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = [
      Math.max(0, Math.min(row, this.#size.rows - 1)),
      Math.max(0, Math.min(column, this.#size.columns - 1)),
    ];
    this.#nodeAt(this.#cursor).tabIndex = 0;
  }

  /** @param {Cell} cell */
  #indexOf([row, column]) {
    return row * this.#size.columns + column;
  }

  /** @param {Cell} cell */
  #nodeAt(cell) {
    return this.#cells[this.#indexOf(cell)];
  }
}
