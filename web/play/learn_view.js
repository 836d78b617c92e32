// Lessons, practice, the review of a game and a player's statistics. Each button is a command.

import { button, element, fill, withAttributes } from "../board/dom.js";
import { capitalised, tr, words } from "./language.js";
import { ask, warning, wordsOf } from "./widgets.js";

/** @import { Game } from "./game.js" */
/** @import { GameInfo, State, Technique } from "./types.js" */

export class LearnView {
  element = element("div", "stack");

  #game;
  #goPlay;
  #answer = withAttributes(element("section", "card stack tutor"), {
    "aria-live": "polite",
    tabindex: -1,
    hidden: "",
  });

  /**
   * @param {Game} game
   * @param {() => void} goPlay
   */
  constructor(game, goPlay) {
    this.#game = game;
    this.#goPlay = goPlay;
    /** @type {(title: string, purpose: string, action: () => void) => HTMLElement} */
    const tile = (title, purpose, action) =>
      button(
        "tile",
        element("span", "", element("strong", "", title), element("span", "quiet", purpose)),
        action,
      );
    fill(this.element, [
      element("h1", "", tr("Learn")),
      element(
        "div",
        "tiles",
        tile(tr("Review"), tr("What this game shows of your reasoning."), () =>
          this.#review("review"),
        ),
        tile(tr("Retry"), tr("Play its weak moments again."), () => this.#review("retry")),
        tile(tr("Practice"), tr("Positions for your weakest technique."), () =>
          this.#play("practice"),
        ),
        tile(tr("Statistics"), tr("Your games, and what to practise."), () => this.#read("stats")),
      ),
      this.#answer,
      element("div", "ladders", ...words().games.map((info) => this.#ladder(info))),
    ]);
  }

  /** @param {State} state */
  show({ view }) {
    fill(
      this.#answer,
      wordsOf(view, (line) => this.#play(line)),
    );
    this.#answer.hidden = !this.#answer.firstChild;
  }

  /** @param {string} sentence */
  refuse(sentence) {
    fill(this.#answer, [warning(sentence)]).hidden = false;
  }

  /** @param {GameInfo} info */
  #ladder({ name, rules, techniques }) {
    /** @type {(technique: Technique) => HTMLElement} */
    const rung = ({ code, title, idea }) =>
      element(
        "li",
        "",
        element("div", "", element("h3", "", title), element("p", "quiet", idea)),
        element(
          "div",
          "row",
          withAttributes(
            button("", tr("Lesson"), () => this.#read(`help ${name} ${code}`)),
            { "aria-label": `${tr("Lesson")}: ${title}` },
          ),
          withAttributes(
            button("", tr("Practise"), () => this.#play(`practice ${name} ${code}`)),
            { "aria-label": `${tr("Practise")}: ${title}` },
          ),
        ),
      );
    return element(
      "section",
      "card stack",
      element("h2", "", capitalised(name)),
      element("p", "quiet", rules),
      element("ol", "ladder", ...techniques.map(rung)),
    );
  }

  /** @param {string} line */
  async #review(line) {
    const cost = tr("This game is not finished, so that counts as help.");
    const isFree = this.#game.state?.facts.solved;
    if (isFree || (await ask(tr("Review"), [element("p", "", cost)], tr("Continue"))))
      this.#play(line);
  }

  /** @param {string} line */
  #play(line) {
    this.#goPlay();
    this.#game.performWithPast(line);
  }

  /** @param {string} line */
  async #read(line) {
    await this.#game.performWithPast(line);
    this.#answer.focus();
  }
}
