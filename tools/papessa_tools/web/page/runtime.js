// Starts MicroPython, with the firmware and its art in its file system.
import { element } from "./page.js";

/** @type {Record<string, Uint8Array<ArrayBuffer>> | undefined} */
let unpacked;

/** The files that the builder put in the page, by their paths. */
export async function unpackFiles() {
  if (!unpacked) {
    const contents = element("contents", HTMLScriptElement);
    unpacked = fflate.unzipSync(fflate.gunzipSync(fflate.strToU8(atob(contents.text), true)));
    contents.remove();
  }
  return unpacked;
}

/**
 * A worker runs this from its source too, so it can use only its argument.
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files
 * @returns {Promise<MicroPython>}
 */
export async function bootMicroPython(files) {
  const { "micropython.mjs": script, "micropython.wasm": wasm, ...flash } = files;
  const { loadMicroPython } = await import(
    URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
  );
  /** @type {MicroPython} */
  const micropython = await loadMicroPython({
    url: URL.createObjectURL(new Blob([wasm], { type: "application/wasm" })),
    heapsize: 2 << 20,
    pystack: 8192,
  });
  for (const [path, data] of Object.entries(flash)) {
    if (path.startsWith("painter/")) continue;
    micropython.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    micropython.FS.writeFile(`/${path}`, data);
  }
  // By default it collects garbage after every 16 KB, which is in every other frame.
  micropython.pyimport("gc").threshold(256 << 10);
  // The console is this board's REPL: micropython.runPython("import gc; print(gc.mem_alloc())")
  Object.assign(globalThis, { micropython });
  return micropython;
}
