// The board and its pens: what a press on a cell, a button or a key means. The engine says which
// pens a game has, and what each move does.

import { Board } from "../board/board.js";
import { button, element, fill, withAttributes } from "../board/dom.js";
import { capitalised, tr, words } from "./language.js";

/** @import { Cell } from "../board/drawing.js" */
/** @import { Game } from "./game.js" */
/** @import { State } from "./types.js" */

/** With so few pens, a press on a cell uses the chosen one. With more, it only selects the cell. */
const MOST_PENS_TO_PAINT = 2;
const ERASER = 0;

export class Pad {
  board;
  buttons = withAttributes(element("div", "pens"), { role: "group", "aria-label": tr("Moves") });
  /** If set, it takes the next press on a cell. @type {((name: string) => void) | null} */
  picker = null;

  #game;
  #chosen = 0;
  #isPencil = false;
  #shape = "";

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.board = new Board(words().board, {
      onPress: (cell) => this.#press(cell, 0),
      onSecondary: (cell) => this.#press(cell, 1),
      onMove: () => this.draw(),
    });
  }

  get paints() {
    return this.#pens.length <= MOST_PENS_TO_PAINT;
  }

  /** @param {Cell} [cell] */
  nameOf(cell = this.board.cursor) {
    return this.#game.state?.view.scene?.picture.names[this.#indexOf(cell)] ?? "";
  }

  draw() {
    const scene = this.#game.state?.view.scene;
    if (!scene) return;
    const [row, column] = this.board.cursor;
    const highlights = [...(scene.highlights ?? [])];
    if (!this.paints && row < scene.picture.rows.length && column < scene.picture.columns.length) {
      highlights.unshift({ cell: this.board.cursor, role: "selected" });
    }
    this.board.draw({ ...scene, highlights });
    const shape = JSON.stringify(this.#pens);
    if (shape !== this.#shape) this.#buildButtons();
    this.#shape = shape;
  }

  /** False if the key is no pen's. @param {KeyboardEvent} event */
  takeKey({ key, code, shiftKey }) {
    // Shift and a digit is a pencil mark, but on some keyboards it is also the digit itself.
    const typed = this.#pens.find((pen) => pen.key === key);
    const shifted = shiftKey && this.#pens.find((pen) => code === `Digit${pen.key}`);
    if (typed) this.#use(typed.value, this.board.cursor);
    else if (shifted) this.#use(shifted.value, this.board.cursor, true);
    else if (["Backspace", "Delete", "x", "0"].includes(key)) this.#use(ERASER, this.board.cursor);
    else return false;
    return true;
  }

  get #pens() {
    return this.#game.state?.controls.pens ?? [];
  }

  /** @param {Cell} cell */
  #indexOf([row, column]) {
    return row * (this.#game.state?.view.scene?.picture.columns.length ?? 0) + column;
  }

  /**
   * @param {Cell} cell
   * @param {number} shift 1 for the pen after the chosen one
   */
  #press(cell, shift) {
    const picker = this.picker;
    this.picker = null;
    this.board.focus(cell);
    if (picker) picker(this.nameOf(cell));
    else if (this.paints)
      this.#use(this.#pens[(this.#chosen + shift) % this.#pens.length].value, cell, false, true);
    else this.draw();
  }

  /**
   * @param {number} value
   * @param {Cell} cell
   * @param {boolean} [isPencil]
   * @param {boolean} [toggles] The value that the cell has already is taken off
   */
  #use(value, cell, isPencil = this.#isPencil, toggles = false) {
    this.#game.act((/** @type {State} */ { view, controls }) => {
      const index = this.#indexOf(cell);
      if (isPencil && controls.hasCandidates && value !== ERASER) {
        const isThere = view.scene?.picture.faces[index].candidates?.includes(value);
        return [isThere ? "strike" : "restore", ...cell, value];
      }
      return ["set", ...cell, toggles && controls.values[index] === value ? ERASER : value];
    });
  }

  #buildButtons() {
    this.#isPencil = false;
    this.#chosen = this.#pens.length - 1;
    this.buttons.classList.toggle("paints", this.paints);
    fill(this.buttons, this.paints ? this.#paintButtons() : this.#writeButtons());
  }

  #paintButtons() {
    const all = this.#pens.map(({ key, title }, place) => {
      const label = element("span", "", capitalised(title), element("kbd", "", key));
      return withAttributes(
        button("", label, () => {
          this.#chosen = place;
          all.forEach((node, other) => node.setAttribute("aria-pressed", String(other === place)));
        }),
        { "aria-pressed": place === this.#chosen },
      );
    });
    return [
      ...all,
      element(
        "p",
        "quiet",
        tr("A right click or a long press makes the other mark. Press again to erase."),
      ),
    ];
  }

  #writeButtons() {
    const pencil = withAttributes(
      button("wide", tr("Pencil"), () => {
        this.#isPencil = !this.#isPencil;
        pencil.setAttribute("aria-pressed", String(this.#isPencil));
        this.buttons.classList.toggle("pencil", this.#isPencil);
        if (this.#isPencil && !this.#game.state?.view.scene?.notes?.length)
          this.#game.perform("notes on");
      }),
      { "aria-pressed": false, title: tr("Strikes a candidate out, or gives it back") },
    );
    const notes = button("wide", tr("Candidates"), () =>
      this.#game.perform(this.#game.state?.view.scene?.notes?.length ? "notes off" : "notes on"),
    );
    this.buttons.classList.remove("pencil");
    return [
      ...this.#pens.map(({ value, title }) =>
        button("pen", title, () => this.#use(value, this.board.cursor)),
      ),
      button("wide", tr("Erase"), () => this.#use(ERASER, this.board.cursor)),
      ...(this.#game.state?.controls.hasCandidates ? [pencil, notes] : []),
    ];
  }
}
