// What the browser keeps between visits: each recording, a piece at a time, and a few settings.
// Other pages may share the storage, so all names here start with "jogo".

/** @import { Facts } from "./types.js" */

/** @typedef {Facts & {length: number}} KeptGame `length` is that of its recording */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("jogo", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "name" });
    request.result.createObjectStore("pieces");
  };
  const connection = await resultOf(request);
  // The browser may close it, as when site data is cleared. The next use opens it again.
  connection.onclose = connection.onversionchange = () => {
    connection.close();
    database = undefined;
  };
  return connection;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  try {
    database ??= connect();
    return (await database).transaction(["games", "pieces"], mode);
  } catch (failure) {
    database = undefined; // refused, or closed without a word: the next use opens it again
    throw failure;
  }
}

/**
 * Resolves once all of the work is kept. Where storage is refused or full it rejects, and none is.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore, pieces: IDBObjectStore) => Promise<Result>} work
 */
async function transact(mode, work) {
  const transaction = await begin(mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [games, pieces] = [transaction.objectStore("games"), transaction.objectStore("pieces")];
  const result = work(games, pieces).catch((failure) => {
    transaction.abort(); // or the browser would commit the requests made so far
    throw failure;
  });
  return (await Promise.all([result, done]))[0];
}

/** A piece's key is its recording's name and its place in the text. @param {string} name */
const piecesOf = (name) => IDBKeyRange.bound([name, 0], [name, Infinity]);

/** The latest first; none where storage is refused. */
export async function keptGames() {
  /** @type {KeptGame[]} */
  const all = await transact("readonly", (games) => resultOf(games.getAll())).catch(() => []);
  return all.sort((one, other) => other.time - one.time);
}

/** @param {string} name */
export async function keptLog(name) {
  const texts = await transact("readonly", (_, pieces) => resultOf(pieces.getAll(piecesOf(name))));
  return texts.join("");
}

/**
 * Keeps a recording's text. False, with nothing written, if another tab has changed it.
 * @param {Facts} facts
 * @param {string} log
 * @param {number} kept The length that the storage should have of it
 * @param {boolean} [isRewritten] It does not merely go on from there
 */
export function keepLog(facts, log, kept, isRewritten = false) {
  return transact("readwrite", async (games, pieces) => {
    /** @type {KeptGame | undefined} */
    const before = await resultOf(games.get(facts.name));
    if (before && before.length !== kept) return false;
    const from = before && !isRewritten ? kept : 0;
    if (from === 0) pieces.delete(piecesOf(facts.name));
    pieces.put(log.slice(from), [facts.name, from]);
    games.put({ ...facts, length: log.length });
    return true;
  });
}

/** @param {string} name */
export function deleteLog(name) {
  return transact("readwrite", async (games, pieces) => {
    games.delete(name);
    pieces.delete(piecesOf(name));
  });
}

/** A setting that lasts while the page does, and longer where the browser allows. */
export class Setting {
  #key;
  #shelf;
  #value = "";

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} [shelf] The second is for this tab alone
   */
  constructor(name, shelf = "localStorage") {
    this.#key = `jogo-${name}`;
    this.#shelf = shelf;
    try {
      this.#value = window[shelf].getItem(this.#key) ?? "";
    } catch {
      // Refused: the setting starts empty.
    }
  }

  get value() {
    return this.#value;
  }

  set value(text) {
    this.#value = text;
    try {
      window[this.#shelf].setItem(this.#key, text);
    } catch {
      // Refused or full: the game's own warning says so.
    }
  }
}
