// The tutor, learning, replay and grading.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { HITORI, launch, native, scratch, SUDOKU, Tab, typedLog, written } from "./page.js";

const LINK = `#puzzle=${HITORI}&name=Simulated`;
const HAND_INS = "main > :not([hidden]) [type=file][multiple]";
let browser;
before(async () => (browser = await launch()));
after(() => browser.close());
const fresh = async (hash = LINK) => Tab.open(await browser.createBrowserContext(), hash);

test("a proof is drawn with arrows and walked, and Solve asks first", async () => {
  const tab = await fresh();
  await tab.command("new sudoku expert --seed 7");
  await tab.command("A medium");
  for (let hint = 0; hint < 3; ++hint) await tab.press("Hint");
  assert.ok((await tab.page.$$(".arrows path")).length > 0);
  await tab.page.click(".offer");
  await tab.waitForText(/link by link/);
  await tab.keys("Escape");
  await tab.command(`l ${HITORI}`);
  await tab.press("Why?");
  await tab.clickCell(4, 4);
  assert.match(await tab.text(".tutor"), /e5/);
  await tab.press("Solve");
  await tab.press("Cancel");
  assert.equal((await tab.board())[0], "ecadc");
  await tab.press("Solve");
  await tab.press("Solve");
  assert.equal((await tab.board())[0], "E#ADC");
});

test("lessons, practice and statistics leave the game as it was", async () => {
  const tab = await fresh();
  await tab.clickCell(0, 1);
  await tab.command("new sudoku easy");
  const board = await tab.board();
  await tab.press("Learn");
  await tab.press("Statistics");
  assert.match(await tab.text("main > :not([hidden]) .tutor"), /hitori/i);
  await tab.press("Lesson: Sandwich");
  assert.ok(await tab.page.$("main > :not([hidden]) .tutor pre"));
  await tab.press("Practise: Sandwich");
  assert.notDeepEqual(await tab.board(), board);
  await tab.keys("Escape");
  assert.deepEqual(await tab.board(), board);
});

test("a replay gives a mistake its verdict and its reason", async () => {
  const tab = await fresh();
  await tab.press("Replay");
  await tab.choose([typedLog(HITORI, "Simulated", ["b b2", "r b1", "r a2"])]);
  await tab.press("Next mistake");
  await tab.waitForText(/mistake[^]*a1/);
  assert.match(await tab.text("[aria-current=true]"), /r a2/);
});

/** `words` name files as the page knows them, from the folder that holds them. */
async function assertNativeGrades(tab, folder, words) {
  for (const [label, format] of [
    ["JSON", "json"],
    ["Download the gradebook", "moodle"],
  ]) {
    const order = ["grade", ...words, "--rubric", "reasoning", "--format", format];
    assert.equal((await tab.download(label)).text, native("jogo-replay", order, "", folder));
  }
}

test("the example class, as a folder or a zip, gets the native rows", async () => {
  const zip = path.join(scratch(), "class.zip");
  execFileSync("zip", ["-qr", zip, "."], { cwd: "examples/class" });
  const tab = await fresh();
  await tab.press("Grade a class");
  await tab.choose([path.resolve("examples/class")], "[webkitdirectory]");
  await assertNativeGrades(tab, "examples", ["class"]);
  const report = await (await tab.page.$("iframe")).contentFrame();
  await report.waitForFunction(() => document.body.innerText.includes("simulated-02-careless"));

  await tab.press("Start again");
  await tab.choose([zip], HAND_INS);
  await assertNativeGrades(tab, path.dirname(zip), ["class.zip"]);
  await tab.press("Start again");
  await tab.choose([written("notes.pdf", "%PDF")], HAND_INS);
  await tab.waitForText(/no \.jlog or \.zip/);

  const asksForTheScale = await tab.page.$eval("[type=number]", (scale) => {
    scale.value = "";
    scale.dispatchEvent(new Event("change"));
    return document.activeElement === scale;
  });
  assert.ok(asksForTheScale);
});

test("assignment.csv matches hand-ins to the roster, whatever their accents", async () => {
  const week = path.join(scratch(), "week");
  const roster = written("roster.csv", "Name\nSimulated Dvořák\nSimulated Absent\n");
  native("jogo-replay", ["assign", roster, "hitori", "5", "--seed", "1", "--output", week]);
  const puzzle = fs.readdirSync(week).find((file) => /dvo/i.test(file));
  const log = typedLog(path.join(week, puzzle), "SIMULATED DVORAK", ["step", "A"]);
  const tab = await fresh();
  await tab.press("Grade a class");
  await tab.choose([log, ...fs.readdirSync(week).map((file) => path.join(week, file))], HAND_INS);
  await assertNativeGrades(tab, path.dirname(log), [path.basename(log), "--assignment", week]);
});

test("every view fits a phone, in Portuguese too", async () => {
  const tab = await fresh(`#puzzle=${SUDOKU}&lang=pt`);
  await tab.page.setViewport({ width: 360, height: 700 });
  const overflow = () => tab.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  for (const view of ["Aprender", "Rever", "Avaliar uma turma", "Jogar"]) {
    await tab.press(view);
    assert.ok((await overflow()) <= 0, view);
  }
  await tab.command("new hitori 26 easy --seed 1");
  assert.equal((await tab.board()).length, 26);
  assert.ok((await overflow()) <= 0);
});
