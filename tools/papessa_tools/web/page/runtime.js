// Starts MicroPython, with the firmware and its art in its file system.
import { element } from "./page.js";

const HEAP_BYTES = 2 << 20;

/** The files that the builder put in the page, by their paths. */
export async function unpackFiles() {
  const contents = element("contents", HTMLScriptElement);
  const unzipped = fflate.unzipSync(fflate.gunzipSync(fflate.strToU8(atob(contents.text), true)));
  contents.remove();
  return unzipped;
}

/**
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files
 * @returns {Promise<MicroPython>}
 */
export async function startMicroPython(files) {
  const { "micropython.mjs": script, "micropython.wasm": wasm, ...flash } = files;
  const { loadMicroPython } = await import(
    URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
  );
  /** @type {MicroPython} */
  const micropython = await loadMicroPython({
    url: URL.createObjectURL(new Blob([wasm], { type: "application/wasm" })),
    heapsize: HEAP_BYTES,
    pystack: 8192,
  });
  for (const [path, data] of Object.entries(flash)) {
    if (path.startsWith("painter/")) continue;
    micropython.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    micropython.FS.writeFile(`/${path}`, data);
  }
  // The console is this board's REPL: micropython.runPython("import gc; print(gc.mem_alloc())")
  Object.assign(globalThis, { micropython });
  return micropython;
}
