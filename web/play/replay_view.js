// Any log, step by step, with the engine's verdicts and reasons.

import { Board } from "../board/board.js";
import { button, element, fill, withAttributes } from "../board/dom.js";
import { Engine } from "./engine.js";
import { fileButton } from "./files.js";
import { tr, words } from "./language.js";
import { progressBar, warning, wordsOf } from "./widgets.js";

/** @import { View } from "../board/drawing.js" */
/** @import { Game } from "./game.js" */
/** @import { NamedFile, Replay } from "./types.js" */

/** How many steps the list shows on each side of the present one. A log may have a million. */
const NEIGHBOURS = 4;

export class ReplayView {
  element = element("div", "stack");

  #engine = new Engine();
  #board = new Board(words().board);
  #notes = element("div", "stack");
  #panes = withAttributes(element("div", "two-panes"), { hidden: "" });
  #empty = element(
    "p",
    "drop-zone",
    tr("Drop a .jlog here, to see the verdict and the reason for each move."),
  );
  #account = withAttributes(element("section", "card stack tutor"), { "aria-live": "polite" });
  #list = element("ol", "card steps");
  #slider = withAttributes(element("input"), { type: "range", min: 1, "aria-label": tr("Step") });
  /** @type {Replay["steps"]} */
  #steps = [];
  #step = 1;

  /** @param {Game} game */
  constructor(game) {
    const mine = button("", tr("Replay my game"), () => {
      if (game.state?.facts.solved) this.#open(["replay-text", game.log, tr("this game")]);
      else this.refuse(tr("A replay would give your mistakes away, so finish the game first."));
    });
    this.#slider.addEventListener("input", () => this.#goTo(Number(this.#slider.value)));
    fill(this.#panes, [
      element(
        "section",
        "card table",
        this.#board.element,
        this.#board.legend,
        this.#slider,
        element(
          "div",
          "edits",
          button("", tr("Previous mistake"), () => this.#goToMistake(-1)),
          button("", tr("Back"), () => this.#goTo(this.#step - 1)),
          button("primary", tr("Next"), () => this.#goTo(this.#step + 1)),
          button("", tr("Next mistake"), () => this.#goToMistake(1)),
        ),
      ),
      element("div", "stack side", this.#account, this.#list),
    ]);
    fill(this.element, [
      element(
        "div",
        "bar",
        element("h1", "", tr("Replay")),
        element(
          "div",
          "row",
          mine,
          fileButton(tr("Choose a log…"), (files) => this.takeFiles(files)),
        ),
      ),
      this.#notes,
      this.#empty,
      this.#panes,
      progressBar(this.#engine),
    ]);
  }

  /** @param {string} sentence */
  refuse(sentence) {
    fill(this.#notes, [warning(sentence)]);
  }

  /** @param {NamedFile[]} files */
  takeFiles([file]) {
    this.#open(["replay-file", file.path], [file]);
  }

  /** False if the key means nothing here. @param {KeyboardEvent} event */
  takeKey({ key, ctrlKey, metaKey }) {
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (!step || ctrlKey || metaKey || this.#panes.hidden) return false;
    this.#goTo(this.#step + step);
    return true;
  }

  /**
   * @param {string[]} request
   * @param {NamedFile[]} [files]
   */
  async #open(request, files) {
    await this.#guarded(async () => {
      await this.#engine.ask(["speak", document.documentElement.lang]);
      const replay = /** @type {Replay} */ (await this.#engine.ask(request, files));
      this.#steps = replay.steps;
      this.#slider.max = String(replay.steps.length);
      fill(this.#notes, [element("p", "quiet", replay.heading), ...replay.warnings.map(warning)]);
      this.#panes.hidden = false;
      this.#empty.hidden = true;
      await this.#goTo(1);
    });
  }

  /** @param {() => Promise<void>} work */
  async #guarded(work) {
    try {
      await work();
    } catch (failure) {
      this.refuse(/** @type {Error} */ (failure).message);
      // An engine that was ended has lost the log.
      if (!this.#engine.isRunning) [this.#panes.hidden, this.#empty.hidden] = [true, false];
    }
  }

  /** @param {number} direction */
  #goToMistake(direction) {
    for (let step = this.#step + direction; this.#steps[step - 1]; step += direction) {
      if (this.#steps[step - 1].verdict === "mistake") return this.#goTo(step);
    }
    this.#account.querySelector(".none")?.remove();
    this.#account.append(element("p", "quiet none", tr("There is no mistake that way.")));
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const step = (this.#step = Math.max(1, Math.min(wanted, this.#steps.length)));
    this.#slider.value = String(step);
    const first = Math.max(1, Math.min(step - NEIGHBOURS, this.#steps.length - 2 * NEIGHBOURS));
    fill(
      this.#list,
      this.#steps.slice(first - 1, first + 2 * NEIGHBOURS).map((entry, place) => {
        const line = element(
          "span",
          "",
          element("span", "quiet", String(first + place)),
          element("code", "", entry.text),
          element("span", `verdict-${entry.verdict}`, entry.label),
        );
        return element(
          "li",
          "",
          withAttributes(
            button("", line, () => this.#goTo(first + place)),
            { "aria-current": first + place === step },
          ),
        );
      }),
    );
    return this.#guarded(async () => {
      const view = /** @type {View} */ (await this.#engine.ask(["replay-step", String(step)]));
      if (view.scene) this.#board.draw(view.scene);
      this.#board.element.hidden = !view.scene;
      fill(this.#account, wordsOf(view));
    });
  }
}
