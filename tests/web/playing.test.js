// Playing, in both browsers.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, describe, test } from "node:test";

import { eventsOf, HITORI, launch, native, SUDOKU, Tab, typedLog, written } from "./page.js";

const ofEvent = ({ text, kind, command, changes }) => ({ text, kind, command, changes });

function gradeOf(log) {
  const [row] = JSON.parse(native("jogo-replay", ["grade", log, "--format", "json"]));
  const { student, solved, score, reasoning, own_cells, moves, mistakes, trials, hints } = row;
  return { student, solved, score, reasoning, own_cells, moves, mistakes, trials, hints };
}

for (const name of ["chrome", "firefox"])
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    test("a game of clicks, reloaded midway, is the log and the grade of the same game typed", async () => {
      const steps = JSON.parse(native("jogo", ["explain", HITORI, "--format", "json"])).steps;
      const moves = steps.flatMap((step) => step.changes);
      const tab = await Tab.open(browser, `#puzzle=${encodeURIComponent(HITORI)}`);
      const lines = ["r a1", "r b1", "d 2"];
      await tab.press("Suppose");
      await tab.clickCell(0, 0);
      await tab.clickCell(0, 1);
      assert.match(await tab.text(".tutor"), /a1 and b1 .* touch/);
      await tab.press("Take back");
      for (const [
        place,
        {
          cell: [row, column],
          set,
        },
      ] of moves.entries()) {
        if (place === 9) await tab.reload();
        await tab.clickCell(row, column, set === "white" ? "right" : "left");
        lines.push(`${set === "white" ? "b" : "r"} ${"abcde"[column]}${row + 1}`);
      }
      assert.match(await tab.text(".status"), /solved/);

      await tab.press("Download log");
      await tab.page.type("dialog input", "<b>Simulated</b>");
      const { name: file, text } = await tab.download("Continue");
      assert.match(file, /^-?b-Simulated-b-+hitori-\w+\.jlog$/);
      assert.equal(await tab.text(".name"), "<b>Simulated</b>");
      const clicked = written(file, text);
      const typed = typedLog(HITORI, "<b>Simulated</b>", lines);
      native("jogo-replay", ["verify", clicked]);
      const typedEvents = eventsOf(fs.readFileSync(typed, "utf8")).filter(
        ({ kind }) => kind !== "quit",
      );
      assert.deepEqual(eventsOf(text).slice(1).map(ofEvent), typedEvents.slice(1).map(ofEvent));
      assert.equal(new Set(eventsOf(text).map(({ recording }) => recording)).size, 1);
      assert.deepEqual(gradeOf(clicked), gradeOf(typed));
      assert.match(native("jogo", [clicked], "v\n"), /^solved/m);
    });

    test("Sudoku is played by keys alone, with pencil marks", async () => {
      const tab = await Tab.open(browser, `#puzzle=${SUDOKU}&name=Simulated%20In%C3%AAs`);
      await tab.page.focus("[role=gridcell][tabindex='0']");
      await tab.keys("ArrowRight", "ArrowRight", "4", "ArrowRight", "7");
      assert.equal((await tab.board())[0], "53477....");
      assert.equal((await tab.page.$$('[data-row="0"].role-at-fault')).length, 2);
      await tab.keys("d");
      await tab.press("Pencil");
      await tab.press("2");
      await tab.press("2");
      const events = eventsOf((await tab.download("Download log")).text);
      assert.deepEqual(
        events.slice(1).map(({ text }) => text),
        ["w204", "w307", "d", "notes on", "r302", "restore 302"],
      );
      assert.equal(events[0].player, "Simulated Inês");
    });

    test("a seed gives the native puzzle", async () => {
      const tab = await Tab.open(browser, "#name=Seeds");
      for (const order of [
        "hitori 8 --level hard",
        "hitori 5x7 --level extreme",
        "sudoku --level expert",
      ]) {
        await tab.command(`new ${order} --seed 7`);
        const log = written("game.jlog", (await tab.download("Download log")).text);
        const made = native("jogo", ["new", ...order.split(" "), "--seed", "7"]);
        const save = written("save", "");
        fs.rmSync(save);
        native("jogo", [log], `save ${save}\n`);
        assert.equal(fs.readFileSync(save, "utf8").trim(), made.trim());
      }
    });
  });
