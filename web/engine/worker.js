// The engine's thread. The first message is the compiled module; each later one is a request of
// requests.cpp, and gets one answer.
/* global loadEngine */

import { serve } from "./services.js";

/** @import { NamedFile } from "../play/types.js" */

/** @type {Promise<EngineModule>} */
let engine;
let folders = 0;

/** @param {unknown} failure */
const crash = (failure) => postMessage({ crash: String(failure) });

/** @param {WebAssembly.Module} compiled */
function load(compiled) {
  return loadEngine({
    serve,
    /** @type {(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) => {}} */
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(compiled, imports).then(done, crash);
      return {};
    },
  });
}

/**
 * Makes the files those of the current folder. They are read in place, so a huge one costs nothing.
 * @param {EngineModule["FS"]} system
 * @param {NamedFile[]} files
 */
function mount(system, files) {
  const folder = `/files-${++folders}`;
  system.mkdir(folder);
  const blobs = files.map(({ path, file }) => ({ name: path, data: file }));
  system.mount(system.filesystems.WORKERFS, { blobs }, folder);
  system.chdir(folder);
}

/**
 * @param {EngineModule} module
 * @param {string[]} words
 */
function answer(module, [request, first = "", second = ""]) {
  // C would take a NUL for the end of the text.
  const texts = [request, first, second].map((text) =>
    module.allocateUTF8(text.replaceAll("\0", "\ufffd")),
  );
  const json = module.UTF8ToString(module._answer_request(...texts));
  for (const text of texts) module._free(text);
  return JSON.parse(json);
}

addEventListener("message", async ({ data }) => {
  if (data.compiled) {
    engine = load(data.compiled);
    return;
  }
  try {
    const module = await engine;
    if (data.files) mount(module.FS, data.files);
    postMessage({ answer: answer(module, data.words) });
  } catch (failure) {
    crash(failure);
  }
});
