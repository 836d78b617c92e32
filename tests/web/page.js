// jogo.html in a real browser, opened from a file, and the native programs to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

export const ADDRESS = pathToFileURL("build/jogo.html").href;
export const HITORI = "5x5:5314343453244353455213322";
export const SUDOKU =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(":").map((folder) => path.join(folder, name)))
    .find(fs.existsSync);

/** @param {"chrome" | "firefox"} browser */
export function launch(browser = "chrome") {
  const settings = { browser, protocolTimeout: 300_000, timeout: 120_000 };
  if (browser === "firefox") {
    return puppeteer.launch({ ...settings, executablePath: onPath("firefox-esr", "firefox") });
  }
  // Chromium will not start as root with its sandbox on.
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--lang=en"];
  if (process.getuid() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ ...settings, executablePath: onPath("chromium"), args });
}

const scratches = fs.mkdtempSync(path.join(os.tmpdir(), "jogo-web-"));
process.on("exit", () => fs.rmSync(scratches, { recursive: true }));
export const scratch = () => fs.mkdtempSync(`${scratches}/`);

export function written(name, contents) {
  const file = path.join(scratch(), name);
  fs.writeFileSync(file, contents);
  return file;
}

export function native(program, words, input = "", cwd = ".") {
  const env = { ...process.env, LC_ALL: "C.UTF-8", JOGO_LOG_DIR: scratch() };
  const file = path.resolve(process.env.JOGO_PROGRAMS ?? ".", program);
  return execFileSync(file, words, { input, env, cwd, encoding: "utf8", stdio: "pipe" });
}

/** The log of these commands, typed in the terminal. */
export function typedLog(puzzle, name, lines) {
  const folder = scratch();
  native("jogo", [puzzle, "--name", name, "--log-dir", folder], lines.join("\n") + "\n");
  return path.join(
    folder,
    fs.readdirSync(folder).find((file) => file.endsWith(".jlog")),
  );
}

export const eventsOf = (log) =>
  log
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));

/** Notes what the page offers to download, in place of saving it. */
function catchDownloads() {
  const blobs = new Map();
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    blobs.set(address, blob);
    return address;
  };
  window.downloads = [];
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.push({ name: this.download, blob: blobs.get(this.href) });
  };
}

export class Tab {
  faults = [];

  /** `context` is a browser, or a context of one with a storage of its own. */
  static async open(context, hash = "", prepare = () => {}) {
    const tab = new Tab();
    const page = (tab.page = await context.newPage());
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 120_000));
    page.on("pageerror", (fault) => tab.faults.push(String(fault)));
    page.on("dialog", (dialog) => dialog.accept());
    page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) tab.faults.push(request.url());
    });
    await page.setViewport({ width: 1280, height: 900 });
    await page.evaluateOnNewDocument(catchDownloads);
    await page.evaluateOnNewDocument(prepare);
    await page.goto(ADDRESS + hash);
    await tab.settle();
    return tab;
  }

  /** Waits until the page has shown all that it was asked for. */
  async settle() {
    await this.page.waitForSelector("main[aria-busy=false] [role=gridcell]");
    assert.deepEqual(this.faults, []);
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** The visible button with that text or label. */
  async press(label) {
    const node = await this.page.waitForFunction(
      (wanted) =>
        [
          ...(document.querySelector("dialog:last-of-type") ?? document).querySelectorAll("button"),
        ].find(
          (button) =>
            button.checkVisibility() &&
            (button.ariaLabel === wanted || button.innerText.split("\n")[0] === wanted),
        ),
      {},
      label,
    );
    await node.click();
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
    await this.settle();
  }

  async clickCell(row, column, button = "left") {
    await this.page.click(`[data-row="${row}"][data-column="${column}"]`, { button });
    await this.settle();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async command(line) {
    await this.page.type(".command-line input", line);
    await this.keys("Enter");
  }

  /** Gives files to the first chooser in sight that `selector` finds. */
  async choose(files, selector = "main > :not([hidden]) [type=file]") {
    await (await this.page.waitForSelector(selector)).uploadFile(...files);
  }

  text(selector = "main > :not([hidden])") {
    return this.page.$eval(selector, (node) => node.innerText);
  }

  async waitForText(pattern) {
    await this.page.waitForFunction(
      (source) => new RegExp(source).test(document.querySelector("main").innerText),
      {},
      pattern.source,
    );
  }

  /** A row of text for each row of the board: # is crossed, and a capital is white. */
  board() {
    return this.page.$eval("[role=grid]", (grid) =>
      [...grid.children].map((row) =>
        [...row.children]
          .map(({ classList, firstChild }) => {
            const symbol = firstChild?.classList.contains("symbol") ? firstChild.textContent : "";
            if (classList.contains("shaded")) return "#";
            return classList.contains("kept") ? symbol.toUpperCase() : symbol.toLowerCase() || ".";
          })
          .join(""),
      ),
    );
  }

  async download(label) {
    if (label) await this.press(label);
    await this.page.waitForFunction(() => window.downloads.length > 0);
    const { name, bytes } = await this.page.evaluate(async () => {
      const last = window.downloads.pop();
      return { name: last.name, bytes: [...new Uint8Array(await last.blob.arrayBuffer())] };
    });
    return { name, text: Buffer.from(bytes).toString() };
  }
}
