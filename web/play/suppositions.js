// Marked positions, to come back to after trying a supposition. Coming back is only undoing.

import { button } from "../board/dom.js";
import { tr } from "./language.js";
import { Setting } from "./storage.js";

/** @import { Game } from "./game.js" */

export class Suppositions {
  mark = button("", tr("Suppose"), () => this.#mark());
  back = button("", tr("Take back"), () => this.#goBack());

  #game;
  /** The recording's name, and how many moves stood at each mark. */
  #kept = new Setting("marks", "sessionStorage");
  /** @type {number[]} */
  #marks = [];

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.mark.title = tr("Marks this position, so that you can try a move and come back");
  }

  /** How many are open. */
  get depth() {
    return this.#marks.length;
  }

  update() {
    if (!this.#game.state) return;
    const { facts, view } = this.#game.state;
    const [name, ...marks] = this.#kept.value.split(" ");
    const isOpen = name === facts.name && !facts.solved;
    this.#store(isOpen ? marks.map(Number).filter((moves) => moves <= facts.moves) : []);
    this.mark.disabled = Boolean(view.aside) || facts.solved || this.#marks.at(-1) === facts.moves;
    this.back.disabled = Boolean(view.aside) || this.depth === 0;
  }

  /** @param {number[]} marks */
  #store(marks) {
    this.#marks = marks;
    this.#kept.value = [this.#game.state?.facts.name, ...marks].join(" ");
  }

  #mark() {
    if (!this.#game.state) return;
    this.#store([...this.#marks, this.#game.state.facts.moves]);
    this.#game.onState(this.#game.state);
  }

  #goBack() {
    if (!this.#game.state) return;
    const since = this.#game.state.facts.moves - (this.#marks.at(-1) ?? 0);
    this.#store(this.#marks.slice(0, -1));
    if (since > 0) this.#game.perform(`d ${since}`);
    else this.#game.onState(this.#game.state);
  }
}
