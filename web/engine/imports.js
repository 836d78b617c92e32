// The two functions that web/engine/page.cpp imports. Emscripten copies them into its own code.
/* global mergeInto, LibraryManager, Module, HEAPU8, UTF8ToString */

mergeInto(LibraryManager.library, {
  /** @type {(service: number, bytes: number, size: number, number: number) => number} */
  page_call: function (service, bytes, size, number) {
    const question = HEAPU8.subarray(bytes, bytes + size);
    Module.answer = Module.serve(UTF8ToString(service), question, number);
    return Module.answer ? Module.answer.length : -1;
  },
  /** @param {number} into */
  page_take_answer: function (into) {
    if (Module.answer) HEAPU8.set(Module.answer, into);
  },
});
