// The flags of the whole class, each with its students.

import { element, fill, find } from "../../board/dom.js";
import { openReview } from "../review/review.js";
import { partnersOf, report } from "./class_data.js";
import { studentLinks } from "./students.js";

/** @import { Flag, Row } from "./class_data.js" */

/**
 * Students whom one kind of flag ties to each other, directly or not, are one group. Those tied to
 * nobody come last, together.
 * @param {Map<Row, Flag>} flagged
 */
function groupsOf(flagged) {
  /** @type {Set<Row>[]} */
  let groups = [];
  /** @type {Row[]} */
  const alone = [];
  for (const [row, flag] of flagged) {
    const members = [row, ...partnersOf(row, flag)];
    if (members.length === 1) {
      alone.push(row);
      continue;
    }
    const joined = groups.filter((group) => members.some((member) => group.has(member)));
    groups = groups.filter((group) => !joined.includes(group));
    groups.push(new Set([...joined.flatMap((group) => [...group]), ...members]));
  }
  return [...groups.map((group) => [...group]), alone].filter((group) => group.length > 0);
}

export function drawAttention() {
  /** @type {Map<string, Map<Row, Flag>>} */
  const byTitle = new Map();
  for (const row of report.rows) {
    for (const flag of row.flags) {
      byTitle.set(flag.title, (byTitle.get(flag.title) ?? new Map()).set(row, flag));
    }
  }
  find("#attention").hidden = byTitle.size === 0;
  fill(find("#attention dl"), [...byTitle].flatMap(([title, flagged]) => {
    /** @param {Row} row */
    const openEvidence = (row) => {
      const flag = flagged.get(row);
      openReview(row, { at: flag?.moments[0], partner: flag && partnersOf(row, flag)[0] });
    };
    const groups = groupsOf(flagged).map((rows) => studentLinks(rows, openEvidence));
    return [element("dt", "", element("span", "flag", title)), element("dd", "", ...groups)];
  }));
}
