// The class page. This file draws its heading, and starts each other part.

import { element, fill, find, format } from "../../board/dom.js";
import { decimal, texts, translatePage, withDecimals } from "../data.js";
import { figure, glossary } from "../marks.js";
import { setUpReview } from "../review/review.js";
import { drawAttention } from "./attention.js";
import { report } from "./class_data.js";
import { rowsInTable, setUpTable } from "./table.js";
import { drawHeatMaps, drawTechniques } from "./trouble.js";

/** @param {number[]} values */
function median(values) {
  if (values.length === 0) return "–";
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return decimal((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2);
}

function drawSummary() {
  const games = report.rows.flatMap((row) => (row.counts && row.game ? [row.game] : []));
  const missing = report.rows.filter((row) => row.flags.some((flag) => flag.code === "missing"));
  const flagged = report.rows.filter((row) => row.flags.length > 0);
  fill(find("#summary"), [
    figure(texts.medianReasoning, median(games.map((game) => game.reasoning))),
    figure(texts.medianScore, median(games.map((game) => game.score))),
    figure(texts.students, String(report.students)),
    figure(texts.solvedGames, `${games.filter((game) => game.solved).length}/${games.length}`),
    missing.length > 0 && figure(texts.missing, String(missing.length)),
    figure(texts.toLookAt, String(flagged.length)),
  ]);
  const leftOut = report.rows.length - games.length;
  find("#left-out").textContent = leftOut > 0 ? format(texts.mediansLeaveOut, leftOut) : "";
}

translatePage();
drawSummary();
setUpTable();
fill(find("#scoring"), report.scoring.map((sentence) => element("p", "", withDecimals(sentence))));
drawAttention();
drawTechniques();
drawHeatMaps();
fill(find("#notes ul"), report.notes.map((note) => element("li", "", note)));
find("#notes").hidden = report.notes.length === 0;
find("#glossary").append(glossary());
setUpReview(rowsInTable);
