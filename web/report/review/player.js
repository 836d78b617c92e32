// Steps through one game: the board, the timeline, and the words on each moment.

import { Board } from "../../board/board.js";
import { button, element, fill, find, format, withAttributes } from "../../board/dom.js";
import { momentsOf, report } from "../class/class_data.js";
import { decimal, drawingAfter, texts } from "../data.js";
import { pills, reasonOf } from "../marks.js";
import { Timeline, toneOf, toneLegend } from "./timeline.js";

/** @import { Game, Moment } from "../class/class_data.js" */
/** @import { Finding } from "../data.js" */

/** What to type to see a moment in a terminal. @param {Moment} moment */
function showCommand({ file, step }) {
  const quoted = /^[\w./-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  return `jogo-replay show ${quoted} --at ${step}`;
}

/** @param {{verdict: string, basis: string}} move */
const meaningsOf = ({ verdict, basis }) => [report.bases[basis], report.verdicts[verdict]]
  .map((term) => term && element("p", "quiet", element("b", "", term.title), `: ${term.meaning}`));

export class Player {
  /** @type {Moment[]} */
  moments = [];
  /** @type {Game | null} */
  #game = null;
  #at = 0;
  #board = new Board(report.boardTexts);
  #timeline = new Timeline(find("#timeline"), (at) => this.goTo(at));

  constructor() {
    find("#position").append(this.#board.element, this.#board.legend);
    find("#previous").addEventListener("click", () => this.goTo(this.#at - 1));
    find("#next").addEventListener("click", () => this.goTo(this.#at + 1));
    find("#previous-mistake").addEventListener("click", () => this.#goToMistake(-1));
    find("#next-mistake").addEventListener("click", () => this.#goToMistake(1));
  }

  /**
   * @param {Game | null} game
   * @param {number} [at] The graded board, unless given
   */
  load(game, at) {
    this.#game = game;
    this.moments = game ? momentsOf(game) : [];
    if (!game) return;
    this.#timeline.draw(this.moments);
    fill(find("#tones"), toneLegend(this.moments));
    for (const id of ["#previous-mistake", "#next-mistake"]) {
      find(id).toggleAttribute("disabled", this.#mistakes().length === 0);
    }
    this.goTo(at ?? game.graded);
  }

  /** Returns whether the key is one of the player's. @param {KeyboardEvent} event */
  obey({ key, shiftKey }) {
    const at = this.#at;
    const place = {
      ArrowLeft: at - 1, ArrowRight: at + 1, PageUp: at - 10, PageDown: at + 10,
      Home: 0, End: Infinity,
    }[key];
    if (place !== undefined) this.goTo(place);
    else if (key.toLowerCase() === "m") this.#goToMistake(shiftKey ? -1 : 1);
    else return false;
    return true;
  }

  /**
   * @param {number} place
   * @param {number} [which] Of the moment's findings, since a line may hold several moves
   */
  goTo(place, which = 0) {
    if (!this.#game) return;
    this.#at = Math.max(0, Math.min(place, this.moments.length - 1));
    const moment = this.moments[this.#at];
    const finding = moment.findings.at(which);
    const sketches = this.moments.slice(0, this.#at + 1).map((earlier) => earlier.sketch);
    if (finding) sketches.push(finding.sketch);
    const drawing = drawingAfter(report.puzzles[this.#game.puzzle], sketches);
    this.#board.draw(drawing);
    const pointed = drawing.highlights?.find((highlight) => highlight.role !== "pattern");
    if (pointed) this.#board.reveal(pointed.cell);

    const where = format(texts.place, moment.step, moment.file.split("/").at(-1) ?? "");
    this.#timeline.pointAt(this.#at, `${where}: ${moment.text}`);
    find("#moment").className = `tone-${toneOf(moment)}`;
    fill(find("#moment"), [
      withAttributes(element("p", "quiet place", where), { title: showCommand(moment) }),
      ...this.#describe(moment, finding),
    ]);
    // Whatever was pressed, the board and its words must now be in view.
    find("#review").scrollTop = find("#panel").scrollTop = 0;
  }

  /**
   * @param {Moment} moment
   * @param {Finding} [finding]
   */
  #describe(moment, finding) {
    const details = [
      moment.technique,
      moment.seconds > 0 && format(texts.thought, decimal(moment.seconds)),
      moment.undone && texts.wasUndone,
      moment.borrowed && texts.borrowed,
      this.#at === this.#game?.graded && texts.graded,
    ].filter(Boolean).join(" · ");
    const label = { refused: texts.refused, hint: texts.hint, why: texts.hint }[moment.kind];
    const choices = moment.findings.map((other, which) => withAttributes(
      button("", other.move, () => {
        this.goTo(this.#at, which);
        find("#moment [aria-pressed=true]").focus();
      }),
      { "aria-pressed": other === finding }));
    return [
      element("p", "headline", element("code", "", moment.text), ...pills(finding ?? moment),
        label && element("b", "pill tone-hint", label)),
      element("p", "outcome", moment.outcome),
      details && element("p", "quiet", details),
      choices.length > 1 && element("p", "headline", ...choices),
      finding && reasonOf(finding),
      finding?.reason.length === 0 && element("p", "", format(texts.noReason, showCommand(moment))),
      element("div", "meanings", ...meaningsOf(finding ?? moment),
        moment.easiest && element("p", "quiet", format(texts.easiest, moment.easiest))),
    ];
  }

  #mistakes() {
    return this.moments.flatMap((moment, at) => (moment.verdict === "mistake" ? [at] : []));
  }

  /** After the last comes the first. @param {1 | -1} direction */
  #goToMistake(direction) {
    const mistakes = direction > 0 ? this.#mistakes() : this.#mistakes().reverse();
    const at = mistakes.find((place) => direction * (place - this.#at) > 0) ?? mistakes.at(0);
    if (at === undefined) return;
    this.goTo(at, this.moments[at].findings.findIndex(({ verdict }) => verdict === "mistake"));
  }
}
