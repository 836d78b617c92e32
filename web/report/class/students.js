// Students' names, as links to their games.

import { button, element, fill, format } from "../../board/dom.js";
import { texts } from "../data.js";
import { openReview } from "../review/review.js";

/** @import { Row } from "./class_data.js" */

const MOST_NAMES = 6;

/**
 * A long list opens when asked.
 * @param {Row[]} rows
 * @param {(row: Row) => void} [open]
 */
export function studentLinks(rows, open = openReview) {
  const list = element("span", "students");
  /** @type {(count: number) => HTMLElement[]} */
  const links = (count) => rows.slice(0, count).map((row) => {
    const name = row.assignment ? `${row.student} (${row.assignment})` : row.student;
    return button("link", name, () => open(row));
  });
  if (rows.length <= MOST_NAMES + 1) return fill(list, links(rows.length));
  const more = button("link more", format(texts.andMore, rows.length - MOST_NAMES), () => {
    const all = links(rows.length);
    fill(list, all);
    all[MOST_NAMES].focus();
  });
  return fill(list, [...links(MOST_NAMES), more]);
}
