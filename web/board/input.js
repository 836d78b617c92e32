// The pointer and the keys on a board. What a press means is for the page to say.

/** @import { Cell } from "./drawing.js" */

/** @typedef {(cell: Cell) => void} Press */

/**
 * @typedef {object} Handlers
 * @property {Press} [onPress] A click, a tap, Enter or Space
 * @property {Press} [onSecondary] A right click, the menu key, or a finger held down
 * @property {(cell: Cell) => void} [onMove] The keys moved the focus to this cell
 */

const LONG_PRESS_MS = 450;
const DRIFT_PIXELS = 10;

/** @type {Record<string, Cell>} */
const KEY_STEPS = {
  ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
  PageUp: [-Infinity, 0], PageDown: [Infinity, 0], Home: [0, -Infinity], End: [0, Infinity],
};

/**
 * @param {Event} event
 * @returns {Cell | null}
 */
export function cellOfEvent({ target }) {
  const node = target instanceof Element ? target.closest("[role=gridcell]") : null;
  if (!(node instanceof HTMLElement)) return null;
  return [Number(node.dataset.row), Number(node.dataset.column)];
}

/**
 * @param {HTMLElement} grid
 * @param {Handlers} handlers
 * @param {(cell: Cell) => Cell} focus Focuses the nearest cell of the board, and returns it
 */
export function listenToKeys(grid, handlers, focus) {
  grid.addEventListener("keydown", (event) => {
    const cell = cellOfEvent(event);
    if (!cell || event.ctrlKey || event.altKey || event.metaKey) return;
    const step = KEY_STEPS[event.key];
    if (step) {
      const reached = focus([cell[0] + step[0], cell[1] + step[1]]);
      handlers.onMove?.(reached);
    } else if (event.key === "Enter" || event.key === " ") {
      handlers.onPress?.(cell);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * @param {HTMLElement} grid
 * @param {Handlers} handlers
 */
export function listenToPointer(grid, handlers) {
  /** @type {PointerEvent | null} */
  let touch = null;
  let timer = 0;
  let wasHeld = false; // so the click or the menu that follows is not a second press

  /** @type {(press: Press | undefined, event: MouseEvent) => void} */
  const report = (press, event) => {
    const cell = cellOfEvent(event);
    if (cell) press?.(cell);
  };
  const release = () => {
    clearTimeout(timer);
    touch = null;
  };
  const hold = () => {
    if (touch) report(handlers.onSecondary, touch);
    wasHeld = true;
    release();
  };

  grid.addEventListener("pointerdown", (event) => {
    release();
    wasHeld = false;
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    touch = event;
    timer = setTimeout(hold, LONG_PRESS_MS);
  });
  grid.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!touch) return;
    if (Math.hypot(clientX - touch.clientX, clientY - touch.clientY) > DRIFT_PIXELS) release();
  });
  grid.addEventListener("pointerup", release);
  grid.addEventListener("pointercancel", release);
  grid.addEventListener("keydown", () => (wasHeld = false));
  grid.addEventListener("click", (event) => {
    if (!wasHeld) report(handlers.onPress, event);
  });
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (touch) hold();
    else if (!wasHeld) report(handlers.onSecondary, event);
  });
}
