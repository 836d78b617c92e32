// What the engine asks of the page: see page.h and stand_ins.cpp.
/* global fflate */

/** @param {Uint8Array} bytes */
const textOf = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

/** @type {Record<string, (bytes: Uint8Array, number: number) => Uint8Array | string>} */
const SERVICES = {
  progress(bytes) {
    postMessage({ progress: JSON.parse(textOf(bytes)) });
    return "";
  },
  compose: (bytes) => textOf(bytes).normalize("NFC"),
  // JavaScript has no case folding. Up and then down comes to the same, but for a final sigma.
  decomposeAndFold: (bytes) =>
    textOf(bytes)
      .normalize("NFKD")
      .toUpperCase()
      .toLowerCase()
      .replace(/\u03c2/g, "\u03c3")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, ""),
  listZip(bytes) {
    let fields = "";
    fflate.unzipSync(bytes, {
      filter({ name, originalSize, size }) {
        fields += `${name.replaceAll("\0", "")}\0${originalSize}\0${size}\0`;
        return false;
      },
    });
    return fields;
  },
  unzip(bytes, index) {
    let place = 0;
    return Object.values(fflate.unzipSync(bytes, { filter: () => place++ === index }))[0];
  },
};

/**
 * Nothing if the service fails, as on a damaged zip.
 * @param {string} service
 * @param {Uint8Array} bytes
 * @param {number} number
 */
export function serve(service, bytes, number) {
  try {
    const answer = SERVICES[service](bytes, number);
    return typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
  } catch {
    return null;
  }
}
