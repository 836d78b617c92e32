// A class's hand-ins, graded by the same code as `jogo-replay grade`.

import { button, element, fill, withAttributes } from "../board/dom.js";
import { Engine } from "./engine.js";
import { download, fileButton, withDistinctPaths } from "./files.js";
import { tr } from "./language.js";
import { choice, field, progressBar, warning } from "./widgets.js";

/** @import { NamedFile, Written } from "./types.js" */

const RUBRIC_FILE = "jogo-rubric/rubric";

export class GradeView {
  element = element("div", "stack");

  #engine = new Engine();
  /** @type {NamedFile[]} */
  #files = [];
  /** @type {NamedFile[]} */
  #rubricFile = [];
  #rubric = choice(
    {
      reasoning: tr("Reasoning"),
      cells: tr("Cells"),
      "": tr("The assignment's own"),
    },
    "reasoning",
  );
  #scale = withAttributes(element("input"), {
    type: "number", required: "", min: 1, max: 10000, value: 100,
  });
  #count = element("span", "quiet");
  #notes = element("div", "stack");
  #result = element("div", "stack");
  #reportAddress = "";
  /** Only the latest grading may show its result. */
  #round = 0;

  constructor() {
    /** @param {NamedFile[]} files */
    const take = (files) => this.takeFiles(files);
    for (const control of [this.#rubric, this.#scale])
      control.addEventListener("change", () => this.#grade());
    const zone = element(
      "div",
      "drop-zone stack",
      element(
        "p",
        "",
        tr("Drop the hand-ins here: logs, a folder or a zip, and any assignment's folder."),
      ),
      element("p", "quiet", tr("Nothing leaves this machine.")),
      element(
        "div",
        "row",
        fileButton(tr("Add files…"), take, { multiple: "" }),
        fileButton(tr("Add a folder…"), take, { webkitdirectory: "" }),
        button("", tr("Start again"), () => this.#clear()),
        this.#count,
      ),
    );
    fill(this.element, [
      element(
        "div",
        "bar",
        element("h1", "", tr("Grade a class")),
        element(
          "div",
          "row bottom",
          field(tr("Rubric"), this.#rubric),
          fileButton(tr("Rubric file…"), ([file]) => this.#takeRubric(file)),
          field(tr("Out of"), this.#scale),
        ),
      ),
      zone,
      this.#notes,
      this.#result,
      progressBar(this.#engine),
    ]);
  }

  /** @param {string} sentence */
  refuse(sentence) {
    fill(this.#notes, [warning(sentence)]);
  }

  /** They join those given before. @param {NamedFile[]} files */
  takeFiles(files) {
    this.#files = withDistinctPaths([...this.#files, ...files]);
    this.#count.textContent = tr("Files: {}", this.#files.length);
    this.#grade();
  }

  /** @param {NamedFile} chosen */
  #takeRubric({ file }) {
    this.#rubricFile = [{ path: RUBRIC_FILE, file }];
    this.#rubric.options[3] = new Option(file.name, RUBRIC_FILE, true, true);
    this.#grade();
  }

  #clear() {
    this.#files = [];
    this.#count.textContent = "";
    this.#grade();
  }

  async #grade() {
    const round = ++this.#round;
    this.#engine.stop();
    fill(this.#notes, []);
    fill(this.#result, []);
    if (this.#files.length === 0 || !this.#scale.reportValidity()) return;
    const settings = [
      this.#rubric.value,
      this.#scale.value,
      ...this.#files.map(({ path }) => path),
    ];
    try {
      await this.#engine.ask(["speak", document.documentElement.lang]);
      await this.#engine.ask(["grade", settings.join("\n")], [...this.#files, ...this.#rubricFile]);
      this.#showReport(await this.#engine.ask(["write-report", "html"]));
    } catch (failure) {
      if (round === this.#round) this.refuse(/** @type {Error} */ (failure).message);
    }
  }

  /** @param {Written} report */
  #showReport({ text }) {
    URL.revokeObjectURL(this.#reportAddress);
    this.#reportAddress = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    /** @type {(className: string, label: string, format: string, name: string) => HTMLElement} */
    const offer = (className, label, format, name) =>
      button(className, label, () =>
        this.#download(format, name).catch((failure) => this.refuse(failure.message)),
      );
    fill(this.#result, [
      element(
        "div",
        "row",
        offer("primary", tr("Download the gradebook"), "moodle", "gradebook.csv"),
        offer("", tr("Download the report"), "html", "report.html"),
        offer("", "CSV", "csv", "grades.csv"),
        offer("", "JSON", "json", "grades.json"),
      ),
      withAttributes(element("iframe", "report"), {
        src: this.#reportAddress,
        sandbox: "allow-scripts allow-modals",
        title: tr("Class report"),
      }),
    ]);
  }

  /**
   * @param {string} format
   * @param {string} name
   */
  async #download(format, name) {
    const { text, warnings } = /** @type {Written} */ (
      await this.#engine.ask(["write-report", format])
    );
    fill(
      this.#notes,
      warnings.map((sentence) => element("p", "quiet", sentence)),
    );
    download(name, text);
  }
}
