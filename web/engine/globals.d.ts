// What the build puts before the worker's code: fflate, and Emscripten's loader.

declare const fflate: typeof import("fflate");
declare function loadEngine(settings: object): Promise<EngineModule>;

interface EngineModule {
  _answer_request(...texts: number[]): number;
  _free(pointer: number): void;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  FS: {
    mkdir(path: string): void;
    chdir(path: string): void;
    mount(type: object, options: object, path: string): void;
    filesystems: { WORKERFS: object };
  };
}

// What imports.js sees inside that loader.

declare const Module: { serve: typeof import("./services.js").serve; answer: Uint8Array | null };
declare const HEAPU8: Uint8Array;
declare const LibraryManager: { library: object };
declare function UTF8ToString(pointer: number): string;
declare function mergeInto(library: object, functions: object): void;
