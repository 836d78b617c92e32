// Files, coming in and going out. None leaves the machine.

import { element, withAttributes } from "../board/dom.js";

/** @import { NamedFile } from "./types.js" */

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  withAttributes(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Two files of one name, from different folders, must not hide each other.
 * @param {NamedFile[]} files
 */
export function withDistinctPaths(files) {
  const taken = new Set();
  return files.map(({ path, file }) => {
    const plain = path.replaceAll("\n", " ");
    let free = plain;
    for (let copy = 2; taken.has(free); ++copy) free = `${copy}/${plain}`;
    taken.add(free);
    return { path: free, file };
  });
}

/**
 * A button that opens the system's chooser.
 * @param {string} label
 * @param {(files: NamedFile[]) => void} take
 * @param {Record<string, string>} [attributes] Such as "multiple"
 */
export function fileButton(label, take, attributes = {}) {
  const input = withAttributes(element("input", "spoken"), { type: "file", ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length)
      take(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
  });
  return element("label", "file-button", input, label);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<NamedFile[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** A folder comes a hundred entries at a time. @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files;
    for (const inner of some) files.push(...(await filesUnder(inner)));
  }
}

/**
 * The files of a drop, and those inside its folders. Call it before the event is over.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const reads = [...transfer.items]
    .filter(({ kind }) => kind === "file")
    .map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesUnder(entry);
      return file ? [{ path: file.name, file }] : [];
    });
  return (await Promise.all(reads)).flat();
}
