// The game in this tab. Each action goes to the engine, then to the storage, and only then to
// whoever draws it.

import { Engine, EngineEnded, Refusal } from "./engine.js";
import { download } from "./files.js";
import { tr, useWords } from "./language.js";
import { deleteLog, keepLog, keptGames, keptLog, Setting } from "./storage.js";

/** @import { NamedFile, State } from "./types.js" */

export class Game {
  engine = new Engine();
  player = new Setting("player");
  /** @type {State | null} */
  state = null;
  /** The text of the recording. */
  log = "";
  /** False while the storage is refused or full. */
  isKept = true;
  /** @type {(state: State) => void} */
  onState = () => {};
  /** @type {(sentence: string) => void} */
  onRefusal = () => {};
  /** @type {(isBusy: boolean) => void} */
  onBusy = () => {};

  #inThisTab = new Setting("game", "sessionStorage");
  #language = "en";
  #keptLength = 0;
  #unfinished = 0;
  /** The length of each recording that the engine has been given. @type {Map<string, number>} */
  #remembered = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} language */
  async speak(language) {
    this.#language = language;
    useWords(await this.engine.ask(["speak", language]));
  }

  /** Carries on the game that this tab had, or else the latest one, or else makes one. */
  start() {
    return this.#inTurn(async () => {
      await this.engine.ask(["player", this.player.value]);
      const games = await keptGames();
      const last =
        games.find(({ name }) => name === this.#inThisTab.value) ??
        games.find(({ player }) => player === this.player.value);
      if (last) await this.#reopen(await keptLog(last.name));
    }).then(() => this.state !== null || this.perform("new hitori 6 easy"));
  }

  /** A link's puzzle is carried on, if this player has begun it. @param {string} text */
  openLink(text) {
    return this.#inTurn(async () => {
      await this.engine.ask(["player", this.player.value]);
      const line = await this.engine.ask(["identify", text, tr("the link")]);
      const begun = (await keptGames()).filter(
        ({ puzzle, player }) => puzzle === line && player === this.player.value,
      );
      const game = begun.find(({ name }) => name === this.#inThisTab.value) ?? begun[0];
      if (game) await this.#reopen(await keptLog(game.name));
      else await this.#take(await this.engine.ask(["open-text", text, tr("the link")]));
    });
  }

  /** @param {string} name */
  openKept(name) {
    return this.#inTurn(async () => this.#reopen(await keptLog(name)));
  }

  /** @param {string} text */
  openText(text) {
    return this.#request(() => ["open-text", text, tr("the pasted text")]);
  }

  /** @param {NamedFile} file */
  openFile(file) {
    return this.#request(() => ["open-file", file.path], [file]);
  }

  /** Any command, as typed. @param {string} line */
  perform(line) {
    return this.#request(() => ["perform", line]);
  }

  /** The same, for a command that may read the player's other games. @param {string} line */
  performWithPast(line) {
    this.#inTurn(() => this.#rememberPast());
    return this.perform(line);
  }

  /**
   * A move by pointing. It is chosen in its turn, so that quick presses meet the true board.
   * @param {(state: State) => [kind: string, row: number, column: number, value: number]} choose
   */
  act(choose) {
    return this.#request(() => {
      if (!this.state) return ["perform", ""];
      const [kind, ...place] = choose(this.state);
      return ["act", kind, place.join(" ")];
    });
  }

  /** Draws the game afresh from its log. */
  refresh() {
    return this.#inTurn(async () => this.#show(await this.engine.ask(["reopen", this.log])));
  }

  /**
   * Names the games to come.
   * @param {string} name
   * @param {boolean} [signs] And this one too, if it has no name yet
   */
  setPlayer(name, signs = true) {
    return this.#inTurn(async () => {
      await this.engine.ask(["player", name]);
      this.player.value = name;
      if (!signs || this.state?.facts.player !== "") return;
      /** @type {string} */
      const signed = await this.engine.ask(["sign", name, this.log]);
      const state = /** @type {State} */ (await this.engine.ask(["reopen", signed]));
      this.log = signed;
      await this.#keepAndShow(state, true);
    });
  }

  /** @param {string} name */
  deleteKept(name) {
    return this.#inTurn(async () => {
      await deleteLog(name);
      await this.engine.ask(["forget", name]);
    });
  }

  /**
   * @param {() => string[]} request
   * @param {NamedFile[]} [files]
   */
  #request(request, files) {
    return this.#inTurn(async () => this.#take(await this.engine.ask(request(), files)));
  }

  /**
   * Does the work after all that was asked before. False if it was refused.
   * @param {() => Promise<void>} work
   * @returns {Promise<boolean>}
   */
  #inTurn(work) {
    this.onBusy(++this.#unfinished > 0);
    const done = this.#queue
      .then(work)
      .then(
        () => true,
        async (failure) => {
          if (failure instanceof EngineEnded && this.state) await this.#restart().catch(() => {});
          this.onRefusal(failure instanceof Refusal ? failure.message : String(failure));
          return false;
        },
      )
      .finally(() => this.onBusy(--this.#unfinished > 0));
    this.#queue = done;
    return done;
  }

  /** A fresh engine folds the log again. */
  async #restart() {
    this.#remembered.clear();
    await this.speak(this.#language);
    await this.engine.ask(["player", this.player.value]);
    this.#show(await this.engine.ask(["reopen", this.log]));
  }

  /** @param {string} log As the storage has it */
  async #reopen(log) {
    const state = /** @type {State} */ (await this.engine.ask(["reopen", log]));
    this.log = log;
    this.#keptLength = log.length;
    this.#show(state);
  }

  /** @param {State} state */
  async #take(state) {
    if (!state.facts)
      throw new Refusal([...state.view.warnings, ...state.view.sentences].join(" "));
    if (state.facts.name !== this.state?.facts.name) {
      this.log = "";
      this.#keptLength = 0;
    }
    this.log += state.recorded;
    await this.#keepAndShow(state, false);
    if (state.download) download(state.download.name, state.download.text);
  }

  /**
   * @param {State} state
   * @param {boolean} isRewritten
   */
  async #keepAndShow(state, isRewritten) {
    // What failed before is written whole, in case the text was signed in between.
    const isOurs = await keepLog(
      state.facts,
      this.log,
      this.#keptLength,
      isRewritten || !this.isKept,
    ).catch(() => null);
    this.isKept = isOurs !== null;
    if (isOurs) this.#keptLength = this.log.length;
    if (isOurs !== false) return this.#show(state);
    await this.#reopen(await keptLog(state.facts.name));
    throw new Refusal(
      tr("This game went on in another tab, so that was not done. Here it is as it stands now."),
    );
  }

  /** @param {State} state */
  #show(state) {
    this.state = state;
    this.#inThisTab.value = state.facts.name;
    this.onState(state);
  }

  async #rememberPast() {
    for (const { name, length } of await keptGames()) {
      if (name === this.state?.facts.name || this.#remembered.get(name) === length) continue;
      await this.engine.ask(["remember", name, await keptLog(name)]);
      this.#remembered.set(name, length);
    }
  }
}
