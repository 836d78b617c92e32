// Small helpers for building a page. A string always becomes a text node, so nothing that a user
// wrote is ever read as markup.

/** @typedef {Node | string | false | null | undefined} Child What is false or absent is left out */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {Child[]} children
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  return fill(node, children);
}

/**
 * Replaces a node's children, however many the new ones are.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Iterable<Child>} children
 */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(child);
  return parent;
}

/**
 * @template {Element} Target
 * @param {Target} node
 * @param {Record<string, string | number | boolean>} attributes
 */
export function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return node;
}

/**
 * @param {string} className
 * @param {Child} label
 * @param {() => void} action
 */
export function button(className, label, action) {
  const node = withAttributes(element("button", className, label), { type: "button" });
  node.addEventListener("click", action);
  return node;
}

/**
 * An element that the page is known to have.
 * @param {string} selector
 */
export function find(selector) {
  const node = document.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return node;
}

/**
 * Fills each "{}" or "{0}" of a sentence from the catalogue.
 * @param {string} pattern
 * @param {(string | number)[]} values
 */
export function format(pattern, ...values) {
  let next = 0;
  return pattern.replace(/\{(\d*)\}/g, (_, place) => String(values[place ? +place : next++]));
}
