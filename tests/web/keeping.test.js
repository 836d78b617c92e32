// Nothing loses the game: other tabs, a storage that fails, bad input, or a search that is stopped.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { eventsOf, HITORI, launch, native, Tab, typedLog, written } from "./page.js";

const LINK = `#puzzle=${HITORI}&name=Simulated`;
let browser;
before(async () => (browser = await launch()));
after(() => browser.close());
const fresh = async (hash = LINK, prepare) =>
  Tab.open(await browser.createBrowserContext(), hash, prepare);
const typedIn = async (tab) =>
  eventsOf((await tab.download("Download log")).text)
    .slice(1)
    .map(({ text }) => text);

test("two tabs share one log without spoiling it, and a new game is a log of its own", async () => {
  const first = await fresh();
  await first.clickCell(0, 1);
  const second = await Tab.open(first.page.browserContext(), LINK);
  await second.clickCell(1, 2);
  await first.page.bringToFront();
  await first.clickCell(4, 4);
  assert.match(await first.text(".tutor"), /another tab/);
  assert.deepEqual((await first.board()).slice(0, 2), ["e#adc", "dc#ec"]);

  await second.page.bringToFront();
  await second.command("new sudoku easy");
  await first.page.bringToFront();
  await first.reload();
  await first.clickCell(4, 4);
  assert.deepEqual(await typedIn(first), ["r b1", "r c2", "r e5"]);
  await first.press("Games");
  assert.match(await first.text("dialog"), /Hitori 5×5[^]*Sudoku 9×9/);
});

test("where storage is refused the page says so, and play goes on", async () => {
  const tab = await fresh(LINK, () => {
    for (const shelf of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, shelf, {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await tab.clickCell(0, 1);
  assert.match(await tab.text(), /storage is refused or full/);
  assert.deepEqual(await typedIn(tab), ["r b1"]);
});

/** Runs in the page. */
async function keptPieces() {
  const resultOf = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await resultOf(indexedDB.open("jogo"));
  return resultOf(database.transaction("pieces").objectStore("pieces").count());
}

test("a storage that was full keeps what it had, and catches up", async () => {
  const tab = await fresh();
  const pieces = await tab.page.evaluate(keptPieces);
  assert.ok(pieces > 0);
  await tab.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tab.clickCell(0, 1);
  await tab.clickCell(1, 2);
  assert.match(await tab.text(), /storage is refused or full/);
  assert.equal(await tab.page.evaluate(keptPieces), pieces);
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await tab.clickCell(4, 4);
  assert.doesNotMatch(await tab.text(), /storage/);
  await tab.reload();
  assert.deepEqual(await typedIn(tab), ["r b1", "r c2", "r e5"]);
});

test("bad input gets the engine's message, and the game is kept", async () => {
  const tab = await fresh();
  await tab.clickCell(0, 1);
  const files = [
    [written("<i>.pdf", "%PDF-1.7\n\0\x01\x02 stream"), /<i>\.pdf/],
    [written("damaged.jlog", '{"jlog": 1,"kind": "sa\n'), /damaged\.jlog, line 1/],
    [written("huge.txt", Buffer.alloc(60_000_000, "a")), /huge\.txt/],
  ];
  for (const [file, message] of files) {
    await tab.press("Open");
    await tab.choose([file], "dialog [type=file]");
    await tab.waitForText(message);
  }
  await tab.page.evaluate(() => (location.hash = "#puzzle=5x5%3A12"));
  await tab.waitForText(/the link/);
  assert.deepEqual(await typedIn(tab), ["r b1"]);
});

test("a log from the terminal is carried on here, and opens there again", async () => {
  const tab = await fresh();
  await tab.press("Open");
  await tab.choose([typedLog(HITORI, "Simulated", ["r b1"])], "dialog [type=file]");
  await tab.waitForText(/Moves: 1/);
  await tab.clickCell(1, 2);
  const log = written("game.jlog", (await tab.download("Download log")).text);
  assert.match(native("jogo", [log], "history\n"), /r b1[^]*r c2/);
});

/** No real search is sure to outlast the test, so a hint keeps the engine's thread busy for ever. */
function makeHintsEndless() {
  const endless = `addEventListener("message", ({ data }) => { while (data.words?.[1] === "hint"); });`;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [endless, ...parts] : parts, options);
    }
  };
}

test("a long search leaves the page alive, and can be stopped", async () => {
  const tab = await fresh(LINK, makeHintsEndless);
  await tab.clickCell(0, 1, "right");
  await tab.page.click("[data-line=hint]");
  await tab.page.waitForSelector("main > .progress", { visible: true });
  await tab.press("Stop");
  assert.match(await tab.text(".tutor"), /Stopped/);
  await tab.clickCell(1, 2, "right");
  assert.deepEqual(await typedIn(tab), ["b b1", "b c2"]);
});
