// A game at a glance: a bar for each moment, as tall as the thought before it.

import { svgElement } from "../../board/arrows.js";
import { element, fill, withAttributes } from "../../board/dom.js";
import { report } from "../class/class_data.js";
import { texts } from "../data.js";

/** @import { Moment } from "../class/class_data.js" */

const FULL_BAR_SECONDS = 60;

/** Under a bar, for those who cannot tell its colour. */
const SIGNS = { mistake: "×", unsupported: "!" };

/** @param {Moment} moment */
export const toneOf = ({ basis, kind }) =>
  basis || (kind === "hint" || kind === "why" ? "hint" : "other");

/** @param {Moment} moment */
const signOf = ({ verdict, basis }) =>
  (verdict === "mistake" && SIGNS.mistake) || (basis === "unsupported" && SIGNS.unsupported);

/** A legend of the tones and signs that these moments have. @param {Moment[]} moments */
export function toneLegend(moments) {
  const [tones, signs] = [new Set(moments.map(toneOf)), new Set(moments.map(signOf))];
  return [
    ...[...Object.keys(report.bases), "hint", "other"].map((tone) => tones.has(tone) &&
      element("li", `tone-${tone}`, element("i"), report.bases[tone]?.title ?? texts[tone],
        tone === "unsupported" && signs.has(SIGNS.unsupported) && ` (${SIGNS.unsupported})`)),
    signs.has(SIGNS.mistake) &&
      element("li", "", element("b", "", SIGNS.mistake), report.verdicts.mistake.title),
  ];
}

export class Timeline {
  #node;
  #cursor = element("span", "cursor");
  #length = 1;

  /**
   * @param {HTMLElement} node
   * @param {(at: number) => void} onScrub
   */
  constructor(node, onScrub) {
    this.#node = withAttributes(node, { "aria-label": texts.timeline });
    /** @param {PointerEvent} event */
    const scrub = (event) => {
      if (event.buttons !== 1) return;
      const box = node.getBoundingClientRect();
      onScrub(Math.floor(((event.clientX - box.left) / box.width) * this.#length));
    };
    node.addEventListener("pointerdown", scrub);
    node.addEventListener("pointermove", scrub);
  }

  /** Each tone is one path, so a game of any length fits any width. @param {Moment[]} moments */
  draw(moments) {
    this.#length = moments.length;
    const width = moments.length > 120 ? 1 : 0.8;
    /** @type {Map<string, string>} */
    const paths = new Map();
    moments.forEach((moment, at) => {
      const height = 22 + 78 * Math.min(Math.sqrt(moment.seconds / FULL_BAR_SECONDS), 1);
      const bar = `M${at + (1 - width) / 2} 100v${-Math.round(height)}h${width}V100z`;
      paths.set(toneOf(moment), (paths.get(toneOf(moment)) ?? "") + bar);
    });
    const chart = fill(
      svgElement("svg", { viewBox: `0 0 ${moments.length} 100`, preserveAspectRatio: "none" }),
      [...paths].map(([tone, d]) => svgElement("path", { d, class: `tone-${tone}` })));
    const signs = moments.map((moment, at) => {
      const sign = signOf(moment);
      return sign && this.#placed(element("b", "", sign), at);
    });
    fill(this.#node, [chart, ...signs, this.#cursor]);
    withAttributes(this.#node, { "aria-valuemax": moments.length });
  }

  /**
   * @param {number} at
   * @param {string} spoken
   */
  pointAt(at, spoken) {
    this.#placed(this.#cursor, at);
    withAttributes(this.#node, { "aria-valuenow": at + 1, "aria-valuetext": spoken });
  }

  /**
   * @param {HTMLElement} node
   * @param {number} at
   */
  #placed(node, at) {
    node.style.left = `${(100 * (at + 0.5)) / this.#length}%`;
    return node;
  }
}
