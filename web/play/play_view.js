// The view in which a game is played: the board, and the tutor beside it.

import { button, element, fill, withAttributes } from "../board/dom.js";
import { askForNewPuzzle, askToOpen, askToSolve, handIn, showKeptGames } from "./dialogs.js";
import { gameTitle, tr, words } from "./language.js";
import { Pad } from "./pad.js";
import { Suppositions } from "./suppositions.js";
import { warning, wordsOf } from "./widgets.js";

/** @import { Game } from "./game.js" */
/** @import { NamedFile, State } from "./types.js" */

/** The keys that are commands of their own, as at the prompt. @type {Record<string, string>} */
const COMMAND_KEYS = { d: "d", y: "redo", v: "v", h: "hint", a: "a", A: "A", "?": "?" };

export class PlayView {
  element = element("div", "two-panes");

  #game;
  #pad;
  #suppositions;
  #title = element("h1");
  #status = element("p", "status");
  #unkept = warning(
    tr("Your storage is refused or full. Play on, but download the log before you leave."),
  );
  #tutor = withAttributes(element("div", "tutor stack"), { "aria-live": "polite", tabindex: -1 });
  #announcer = withAttributes(element("p", "spoken"), { "aria-live": "polite" });
  #line = withAttributes(element("input"), {
    "aria-label": tr("Command"),
    placeholder: tr("Any command, or ? for the list"),
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: false,
  });
  #undo = this.#command(tr("Undo"), "d");
  #redo = this.#command(tr("Redo"), "redo");
  #leave = this.#command(tr("Back to the game"), "back");

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#pad = new Pad(game);
    this.#suppositions = new Suppositions(game);
    const { board, buttons } = this.#pad;
    const games = element(
      "div",
      "row",
      button("", tr("New"), () => askForNewPuzzle(game)),
      button("", tr("Open"), () => askToOpen(game)),
      button("", tr("Games"), () => showKeptGames(game)),
      button("primary", tr("Download log"), () => handIn(game)),
    );
    const edits = element(
      "div",
      "edits",
      this.#undo,
      this.#redo,
      this.#suppositions.mark,
      this.#suppositions.back,
      this.#command(tr("Check"), "v"),
    );
    this.#unkept.hidden = true;
    this.#unkept.classList.add("card");
    fill(this.element, [
      element("div", "bar across", element("div", "", this.#title, this.#status), games),
      element(
        "section",
        "card table",
        board.element,
        board.legend,
        buttons,
        edits,
        this.#announcer,
      ),
      element(
        "div",
        "stack side",
        this.#unkept,
        this.#helpCard(),
        element("section", "card stack", this.#tutor, this.#leave),
        this.#commandLine(),
      ),
    ]);
  }

  /** @param {State} state */
  show({ view, facts }) {
    this.#pad.picker = null;
    this.#pad.draw();
    this.#suppositions.update();
    this.element.classList.toggle("supposing", this.#suppositions.depth > 0 && !view.aside);
    this.element.classList.toggle("solved", facts.solved && !view.aside);
    this.#title.textContent = view.aside ? this.#asideTitle(view.aside) : gameTitle(facts);
    this.#status.textContent = this.#statusOf(view.aside, facts.solved, facts.moves);
    this.#unkept.hidden = this.#game.isKept;
    this.#leave.hidden = !view.aside || view.offers.some(({ line }) => line === "back");
    this.#undo.disabled = !view.aside && facts.moves === 0;
    this.#redo.disabled = !view.aside && facts.redoable === 0;

    const hadFocus = this.#tutor.contains(document.activeElement);
    const conflicts = view.listing.length > 0 ? [] : view.violations.slice(0, 3);
    fill(this.#tutor, [
      ...wordsOf(view, (line) => this.#game.performWithPast(line)),
      ...conflicts
        .filter(({ sentence }) => !view.sentences.some((said) => said.includes(sentence)))
        .map(({ sentence }) => element("p", "warning", sentence)),
    ]);
    if (!this.#tutor.firstChild) this.#tutor.append(this.#rules(facts.game));
    // So that Enter walks on through a proof.
    if (hadFocus)
      (this.#tutor.querySelector("button") ?? this.#tutor).focus({ preventScroll: true });
    const changed = view.scene?.highlights?.filter(({ role }) => role === "changed") ?? [];
    this.#announcer.textContent = changed
      .slice(0, 3)
      .map(({ cell }) => this.#pad.board.spokenAt(cell))
      .join("; ");
  }

  /** @param {string} sentence */
  refuse(sentence) {
    fill(this.#tutor, [warning(sentence)]);
    this.#tutor.scrollIntoView({ block: "nearest" });
  }

  /** @param {NamedFile[]} files */
  takeFiles([file]) {
    this.#game.openFile(file);
  }

  /** False if the key means nothing here. @param {KeyboardEvent} event */
  takeKey(event) {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (ctrlKey || metaKey) {
      if (!["z", "y"].includes(key.toLowerCase())) return false;
      this.#game.perform(key.toLowerCase() === "z" && !shiftKey ? "d" : "redo");
    } else if (key === ":") this.#line.focus();
    else if (key === "Escape" && this.#game.state?.view.aside) this.#game.perform("back");
    else if (key === "w") this.#game.perform(`why ${this.#pad.nameOf()}`);
    else if (key === "R") askToSolve(this.#game);
    else if (Object.hasOwn(COMMAND_KEYS, key)) this.#game.perform(COMMAND_KEYS[key]);
    else return this.#pad.takeKey(event);
    return true;
  }

  /**
   * @param {string} label
   * @param {string} line
   */
  #command(label, line) {
    return withAttributes(
      button("", label, () => this.#game.perform(line)),
      { "data-line": line },
    );
  }

  #helpCard() {
    return element(
      "section",
      "card stack help",
      element(
        "div",
        "",
        element("h2", "", tr("Help")),
        element("p", "quiet", tr("It is recorded, and can count against a grade.")),
      ),
      element(
        "div",
        "helps",
        this.#command(tr("Hint"), "hint"),
        button("", tr("Why?"), () => this.#askWhy()),
        this.#command(tr("One step"), "step"),
        this.#command(tr("One round"), "a"),
        this.#command(tr("All rounds"), "A"),
        button("", tr("Solve"), () => askToSolve(this.#game)),
      ),
    );
  }

  #commandLine() {
    const form = element("form", "command-line", this.#line, element("button", "", tr("Run")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.#line.value;
      this.#line.value = "";
      if (line.trim() === "R" || /^\s*(solve|resolver)\s*$/i.test(line)) askToSolve(this.#game);
      else this.#game.performWithPast(line);
    });
    return form;
  }

  #askWhy() {
    this.#pad.picker = (name) => this.#game.perform(`why ${name}`);
    fill(this.#tutor, [element("p", "", tr("Press the cell that you want the reasons for."))]);
    this.#pad.board.focus();
  }

  /** @param {string} game */
  #rules(game) {
    return element("p", "quiet rules", words().games.find(({ name }) => name === game)?.rules);
  }

  /** @param {string} aside */
  #asideTitle(aside) {
    return { walk: tr("A proof, link by link"), retry: tr("Try again") }[aside] ?? tr("Practice");
  }

  /**
   * @param {string} aside
   * @param {boolean} solved
   * @param {number} moves
   */
  #statusOf(aside, solved, moves) {
    if (aside) return tr("This is a copy of the board. Your game is safe.");
    if (solved) return `✓ ${tr("The puzzle is solved.")}`;
    if (this.#suppositions.depth === 0) return tr("Moves: {}", moves);
    return tr("Supposing: play on, and then take it all back.");
  }
}
