// One student's work, in a dialog. Opening it is a step in the history, so Back closes it.

import { element, fill, find } from "../../board/dom.js";
import { report } from "../class/class_data.js";
import { decimal, texts } from "../data.js";
import { comparison, timesOf } from "./comparison.js";
import { flagItems, gameLedger } from "./evidence.js";
import { Player } from "./player.js";

/** @import { Row } from "../class/class_data.js" */

/**
 * What the history keeps. Rows go by their place in the report.
 * @typedef {{row: number, at?: number, partner?: number}} Visit
 */

const dialog = /** @type {HTMLDialogElement} */ (find("#review"));
const player = new Player();

/** @type {Visit | undefined} */
let visit;

/**
 * @param {Row} row
 * @param {{at?: number, partner?: Row}} [start] A moment to show, or a game to compare with
 */
export function openReview(row, { at, partner } = {}) {
  visit = {
    row: report.rows.indexOf(row), at, partner: partner && report.rows.indexOf(partner),
  };
  try {
    if (dialog.open) history.replaceState({ visit }, "");
    else history.pushState({ visit }, "");
  } catch {
    // A browser may refuse, in a sandboxed frame or when asked too often. Close still works.
  }
  showVisit();
}

/** @param {Row} row */
function showGame(row) {
  const { game } = row;
  const compare = (/** @type {Row} */ partner) => openReview(row, { partner });
  for (const part of ["#position", "#player", "#moment", "#tones", "#keys"]) {
    find(part).hidden = !game;
  }
  player.load(game, visit?.at);
  fill(find("#flags"), flagItems(row, player, compare));
  fill(find("#ledger"), [game && gameLedger(game, player)]);
  find("#played").textContent = game ? timesOf(game) : "";
  fill(find("#files"), row.files.map((file) => element("div", "", file)));
}

function showVisit() {
  const row = visit && report.rows[visit.row];
  if (!visit || !row) return dialog.close();
  const partner = visit.partner === undefined ? undefined : report.rows[visit.partner];
  find("#who").textContent = row.student;
  find("#working").textContent = [
    row.game && `${texts.reasoning} ${decimal(row.game.reasoning)}`,
    row.game && `${texts.score} ${decimal(row.game.score)}`,
    row.assignment,
    row.puzzleName,
  ].filter(Boolean).join(" · ");
  find("#game").hidden = Boolean(partner);
  dialog.classList.toggle("no-game", !row.game);
  fill(find("#comparison"), partner ? comparison(row, partner, openReview) : []);
  if (!dialog.open) dialog.showModal();
  if (!partner) showGame(row);
  find(row.game && !partner ? "#timeline" : "#close").focus({ preventScroll: true });
  dialog.scrollTop = find("#panel").scrollTop = 0;
}

/** @param {() => Row[]} rowsInTable The order in which J and K go through the students */
export function setUpReview(rowsInTable) {
  /** @param {number} step */
  const changeStudent = (step) => {
    const rows = rowsInTable();
    const row = rows[rows.indexOf(report.rows[visit?.row ?? 0]) + step];
    if (row) openReview(row);
  };
  dialog.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const step = { j: 1, k: -1 }[event.key.toLowerCase()];
    if (step) changeStudent(step);
    if (step || (!find("#game").hidden && player.obey(event))) event.preventDefault();
  });
  find("#close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (history.state?.visit && !dialog.open) history.back();
  });
  const followHistory = () => {
    visit = history.state?.visit;
    showVisit();
  };
  addEventListener("popstate", followHistory);
  followHistory();
}
