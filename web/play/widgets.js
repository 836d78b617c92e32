// The small parts that every view is made of.

import { button, element, withAttributes } from "../board/dom.js";
import { tr } from "./language.js";

/** @import { Child } from "../board/dom.js" */
/** @import { View } from "../board/drawing.js" */
/** @import { Engine } from "./engine.js" */

/** Quicker work shows nothing, so that the page does not flicker. */
const PATIENCE_MS = 400;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  element("label", "field", element("span", "", label), control);

/**
 * @param {Record<string, string>} options Titles, by value
 * @param {string} chosen
 */
export function choice(options, chosen) {
  return element(
    "select",
    "",
    ...Object.entries(options).map(
      ([value, title]) => new Option(title, value, false, value === chosen),
    ),
  );
}

/** @param {string} sentence */
export const warning = (sentence) =>
  withAttributes(element("p", "warning", sentence), { role: "alert" });

/** @param {View["tables"][number]} table */
function tableOf({ title, headings, rows }) {
  return element(
    "div",
    "scrolls",
    element(
      "table",
      "",
      title && element("caption", "", title),
      headings.length > 0 && element("tr", "", ...headings.map((text) => element("th", "", text))),
      ...rows.map((row) => element("tr", "", ...row.map((text) => element("td", "", text)))),
    ),
  );
}

/**
 * All of a view but its board.
 * @param {View} view
 * @param {(line: string) => void} [perform] For its offers
 */
export function wordsOf(view, perform) {
  return [
    ...view.warnings.map(warning),
    view.listing.length > 0 && element("pre", "scrolls", view.listing.join("\n")),
    ...view.tables.map(tableOf),
    ...view.sentences.map((sentence) => element("p", "", sentence)),
    perform &&
      view.offers.length > 0 &&
      element(
        "div",
        "row",
        ...view.offers.map(({ line, label }) => button("offer", label, () => perform(line))),
      ),
  ];
}

/**
 * Shows a dialog, and says whether its main button was pressed.
 * @param {string} title
 * @param {Child[]} content
 * @param {string} [accept] That button's label; with none, the dialog can only be closed
 * @returns {Promise<boolean>}
 */
export function ask(title, content, accept) {
  const dialog = withAttributes(element("dialog"), { "aria-label": title });
  dialog.append(
    withAttributes(
      element(
        "form",
        "stack",
        element("h2", "", title),
        ...content,
        element(
          "div",
          "row end",
          button("", accept ? tr("Cancel") : tr("Close"), () => dialog.close()),
          accept && withAttributes(element("button", "primary", accept), { value: "yes" }),
        ),
      ),
      { method: "dialog" },
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/**
 * A bar that appears while an engine is at long work, with a way to stop it.
 * @param {Engine} engine
 */
export function progressBar(engine) {
  const [label, bar] = [element("span"), element("progress")];
  const node = element(
    "div",
    "progress card",
    label,
    bar,
    button("", tr("Stop"), () => engine.stop()),
  );
  withAttributes(node, { role: "status", hidden: "" });
  withAttributes(bar, { "aria-label": tr("Working…") });
  let timer = 0;
  engine.onProgress = (progress) => {
    if (!progress) {
      clearTimeout(timer);
      timer = 0;
      node.hidden = true;
      return;
    }
    timer ||= setTimeout(() => (node.hidden = false), PATIENCE_MS);
    label.textContent = progress.label || tr("Working…");
    if (progress.total > 0) withAttributes(bar, { max: progress.total, value: progress.done });
    else bar.removeAttribute("value");
  };
  return node;
}
