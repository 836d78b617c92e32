// The C++ engine, on a thread of its own, so that a search never freezes the page.

import { find } from "../board/dom.js";
import { tr } from "./language.js";

/** @import { NamedFile, Progress } from "./types.js" */

/** Its message is for the user. */
export class Refusal extends Error {}
/** The thread was stopped, or it failed: the next request meets a fresh engine. */
export class EngineEnded extends Refusal {}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const text = atob(find("#engine-module").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export class Engine {
  /** Told null when the work is over. @type {(progress: Progress | null) => void} */
  onProgress = () => {};

  /** @type {Promise<Worker> | null} */
  #worker = null;
  /** @type {{resolve: (answer: unknown) => void, reject: (reason: Error) => void}[]} */
  #waiting = [];

  /**
   * Makes a request of web/engine/requests.cpp. Answers come in the order of the requests.
   * @template Answer
   * @param {string[]} request
   * @param {NamedFile[]} [files] For the request to read
   * @returns {Promise<Answer>}
   */
  ask(request, files) {
    this.#worker ??= this.#start();
    this.#worker.then((worker) => worker.postMessage({ words: request, files }));
    if (this.#waiting.length === 0) this.onProgress({ label: "", done: 0, total: 0 });
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve: (answer) => resolve(/** @type {Answer} */ (answer)), reject });
    });
  }

  get isRunning() {
    return this.#worker !== null;
  }

  /** A page opened from a file cannot signal to a thread, so it ends it. */
  stop(reason = tr("Stopped. Nothing has changed.")) {
    this.#worker?.then((worker) => worker.terminate());
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(new EngineEnded(reason));
    this.onProgress(null);
  }

  async #start() {
    const source = new Blob([find("#engine-worker").textContent ?? ""], {
      type: "text/javascript",
    });
    const worker = new Worker(URL.createObjectURL(source));
    worker.addEventListener("message", ({ data }) => this.#hear(data));
    // As on a host whose own policy forbids workers.
    worker.addEventListener("error", ({ message }) =>
      this.stop(tr("This browser cannot run jogo: {}", message ?? "Worker")),
    );
    compiled ??= compile();
    try {
      worker.postMessage({ compiled: await compiled });
    } catch (failure) {
      this.stop(tr("This browser cannot run jogo: {}", String(failure)));
    }
    return worker;
  }

  /** @param {{progress?: Progress, crash?: string, answer?: {refusal?: string} | null}} message */
  #hear({ progress, crash, answer }) {
    if (progress) return this.onProgress(progress);
    if (crash) return this.stop(tr("That was too much for this browser: {}", crash));
    const request = this.#waiting.shift();
    if (this.#waiting.length === 0) this.onProgress(null);
    if (answer?.refusal) request?.reject(new Refusal(answer.refusal));
    else request?.resolve(answer);
  }
}
