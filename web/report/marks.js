// The parts that explain a mark: figures, the sum behind them, reasons and the glossary.

import { element, format, withAttributes } from "../board/dom.js";
import { data, decimal, texts, withDecimals } from "./data.js";

/** @import { Child } from "../board/dom.js" */
/** @import { Finding, Glossary, Loss, Marks } from "./data.js" */

/**
 * One figure of a description list.
 * @param {string} title
 * @param {string} value
 */
export const figure = (title, value) =>
  element("div", "", element("dt", "", title), element("dd", "", value));

/**
 * @param {Glossary} terms
 * @param {string} code
 */
function pill(terms, code) {
  const term = terms[code];
  if (!term) return null;
  return withAttributes(element("b", `pill tone-${code}`, term.title), { title: term.meaning });
}

/** @param {{verdict: string, basis: string}} move */
export const pills = (move) => [pill(data.bases, move.basis), pill(data.verdicts, move.verdict)];

/** @param {Finding} finding */
export function reasonOf({ verdict, reason }) {
  if (reason.length === 0) return null;
  return element("div", "reason",
    element("h3", "", verdict === "mistake" ? texts.whyWrong : texts.whatItTakes),
    ...reason.map((sentence) => element("p", "", sentence)));
}

/**
 * Where the points of reasoning went, to add up by hand; and then the score.
 * @param {Marks} marks
 * @param {(moment: number, finding: number) => Child} placeOf Names an unsupported move
 */
export function ledger(marks, placeOf) {
  /** @type {(className: string, points: string, ...words: Child[]) => HTMLElement} */
  const line = (className, points, ...words) =>
    element("tr", className, element("td", "", ...words), element("td", "number", points));
  /** @type {(loss: Loss) => HTMLElement} */
  const lossLine = ({ text, points, moment, finding = 0 }) => (moment === undefined
    ? line("loss", `−${decimal(points)}`, text)
    : line("loss unsupported", `−${decimal(points)}`, placeOf(moment, finding), small(text)));
  /** @type {(text: string) => HTMLElement} */
  const small = (text) => element("div", "quiet", withDecimals(text));

  const lost = marks.losses.reduce((sum, loss) => sum + loss.points, 0);
  return element("table", "ledger", element("tbody", "",
    line("", "100", format(texts.fullMarks, marks.open)),
    ...marks.losses.map(lossLine),
    line("total", decimal(marks.reasoning), texts.reasoning,
      small(texts.reasoningFormula), small(`= ${marks.reasoningWorking}`),
      lost > 100.05 && small(texts.atLeastZero)),
    line("total", decimal(marks.score), texts.score,
      small(marks.scoreFormula), small(`= ${marks.scoreWorking}`))));
}

export function glossary() {
  /** @type {(title: string, terms: Glossary) => HTMLElement} */
  const list = (title, terms) => element("div", "", element("h3", "", title),
    element("dl", "terms", ...Object.keys(terms).flatMap((code) =>
      [element("dt", "", pill(terms, code)), element("dd", "", terms[code].meaning)])));
  return element("div", "pair", list(texts.bases, data.bases), list(texts.verdicts, data.verdicts));
}
