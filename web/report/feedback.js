// One student's own page, as replay/reports/pages/feedback_pages.cpp writes it.

import { Board } from "../board/board.js";
import { element, fill, find, format, withAttributes } from "../board/dom.js";
import { data, decimal, drawingAfter, findingAt, texts, translatePage } from "./data.js";
import { figure, glossary, ledger, pills, reasonOf } from "./marks.js";

/** @import { Marks, PageData, Puzzle, Sketch } from "./data.js" */

/** @typedef {{code: string, title: string, idea: string}} Technique */
/** @typedef {{at: number, number: number, sketch: Sketch, findings: number[]}} Moment */
/** @typedef {Marks & {puzzle: Puzzle, practice: Technique[], moments: Moment[]}} Game */
/** @typedef {{assignment: string, game: Game | null}} Work */

/**
 * @typedef {object} Feedback
 * @property {string} student
 * @property {string} identifier
 * @property {number | null} grade
 * @property {number} outOf
 * @property {Work[]} works
 */

const feedback = /** @type {PageData & Feedback} */ (data);

/** Each of a game's findings, with its name and the sketches that lead to it. @param {Game} game */
function findingsOf(game) {
  return game.moments.flatMap((moment, place) => moment.findings.map((number, which) => {
    const finding = findingAt(number);
    const name = `${format(texts.move, moment.number)}: ${finding.move}`;
    const id = `${game.puzzle.name}-${moment.at}-${which}`;
    return { ...finding, name, id, at: moment.at, which, place };
  }));
}

/** @typedef {ReturnType<typeof findingsOf>[number]} NamedFinding */

/**
 * @param {Game} game
 * @param {NamedFinding} finding
 */
function findingCard(game, finding) {
  const sketches = game.moments.slice(0, finding.place + 1).map((moment) => moment.sketch);
  const drawing = drawingAfter(game.puzzle, [...sketches, finding.sketch]);
  const board = new Board(data.boardTexts);
  board.draw(drawing);
  const isWide = drawing.picture.columns.length > 16;
  return withAttributes(element("article", isWide ? "finding wide" : "finding",
    element("div", "", board.element, board.legend),
    element("div", "",
      element("h3", "headline", finding.name, ...pills(finding)),
      element("p", "quiet", data.bases[finding.basis]?.meaning),
      reasonOf(finding))), { id: finding.id });
}

/**
 * @param {Game} game
 * @param {NamedFinding[]} findings
 */
function findingCards(game, findings) {
  const explained = findings.filter((finding) => finding.reason.length > 0);
  const leftOut = findings.length - explained.length;
  return [
    ...explained.map((finding) => findingCard(game, finding)),
    leftOut > 0 && element("p", "quiet", format(texts.notShown, leftOut)),
  ];
}

/** @param {Technique[]} techniques */
function practice(techniques) {
  if (techniques.length === 0) return [element("p", "", texts.nothingToPractise)];
  return techniques.map(({ code, title, idea }) => element("div", "technique",
    element("p", "", element("b", "", title), `: ${idea}`),
    element("p", "quiet", format(texts.practiseHow, `“help ${code}”`, `“practice ${code}”`))));
}

/** @param {Work} work */
function workCard({ assignment, game }) {
  const title = element("h2", "", [assignment, game?.puzzle.name].filter(Boolean).join(" · "));
  if (!game) return element("section", "card", title, element("p", "", texts.notHandedIn));
  const findings = findingsOf(game);
  const takenBack = findings.filter(({ basis }) => basis === "trial" || basis === "slip");
  const standing = findings.filter((finding) => !takenBack.includes(finding));
  /** @type {(at: number, which: number) => Node | string | undefined} */
  const placeOf = (at, which) => {
    const finding = findings.find((one) => one.at === at && one.which === which);
    if (!finding?.reason.length) return finding?.name;
    return withAttributes(element("a", "", finding.name), { href: `#${finding.id}` });
  };
  return element("section", "card work",
    element("div", "bar",
      element("div", "", title, element("p", "", game.solved ? texts.solved : texts.unsolved)),
      element("dl", "figures",
        figure(texts.reasoning, decimal(game.reasoning)),
        figure(texts.score, decimal(game.score)))),
    element("div", "pair",
      element("div", "", element("h3", "", texts.points), ledger(game, placeOf)),
      element("div", "practice", element("h3", "", texts.practise), ...practice(game.practice))),
    standing.length > 0 && element("h2", "", texts.toReview),
    ...findingCards(game, standing),
    takenBack.length > 0 && element("h2", "", texts.takenBack),
    takenBack.length > 0 && element("p", "quiet", texts.takenBackHelp),
    ...findingCards(game, takenBack));
}

translatePage();
document.title = `${feedback.student} · ${document.title}`;
find("#who").textContent = feedback.student;
find("#about").textContent = [texts.title, feedback.identifier].filter(Boolean).join(" · ");
fill(find("#summary"), [
  feedback.grade !== null &&
    figure(texts.grade, `${decimal(feedback.grade)} / ${decimal(feedback.outOf)}`),
]);
find("#glossary").before(...feedback.works.map(workCard));
if (feedback.works.length === 0) find("#glossary").before(element("p", "card", texts.noGame));
find("#glossary").append(glossary());
find("#glossary").hidden = !feedback.works.some((work) => work.game);
