// What stands behind a student's flags and marks, as links into their game.

import { button, element, format } from "../../board/dom.js";
import { partnersOf } from "../class/class_data.js";
import { texts } from "../data.js";
import { ledger } from "../marks.js";

/** @import { Game, Row } from "../class/class_data.js" */
/** @import { Player } from "./player.js" */

const MOST_STEPS = 12;

/**
 * @param {Player} player
 * @param {number} at
 * @param {number} [finding]
 */
function stepLink(player, at, finding) {
  const moment = player.moments[at];
  const what = moment.findings[finding ?? -1]?.move ?? moment.text;
  const label = `${format(texts.step, moment.step)}: ${what}`;
  return button("link", label, () => player.goTo(at, finding));
}

/**
 * @param {Row} row
 * @param {Player} player
 * @param {(partner: Row) => void} compare
 */
export function flagItems(row, player, compare) {
  return row.flags.map((flag) => element("li", "",
    element("p", "", element("span", "flag", flag.title), " ", flag.sentence),
    element("p", "evidence",
      ...partnersOf(row, flag).map((partner) =>
        button("compare", format(texts.compare, partner.student), () => compare(partner))),
      ...flag.moments.slice(0, MOST_STEPS).map((at) => stepLink(player, at)),
      flag.moments.length > MOST_STEPS &&
        element("span", "quiet", format(texts.andMore, flag.moments.length - MOST_STEPS)))));
}

/**
 * @param {Game} game
 * @param {Player} player
 */
export const gameLedger = (game, player) =>
  ledger(game, (at, finding) => stepLink(player, at, finding));
