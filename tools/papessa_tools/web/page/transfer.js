// Saves on their way out of the browser and into it. Their contents are the board's to judge.
import { fromHex, toHex } from "./page.js";

const FOLDER = "papessa-saves"; // as on a board
const MOST_FILES = 200;
const MOST_ZIP_BYTES = 1_000_000;
const MOST_SAVE_BYTES = 2048; // as many as a board reads

/** Its message is the key of the words that explain it. */
export class Refusal extends Error {
  /** @param {string} fault */
  constructor(fault, file = "") {
    super(fault);
    this.file = file;
  }
}

/** @param {Files} files */
export function exportSaves(files) {
  const entries = Object.entries(files).map(([name, data]) => [
    `${FOLDER}/${name}`,
    fromHex(data),
  ]);
  const zip = new Blob([fflate.zipSync(Object.fromEntries(entries))], { type: "application/zip" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(zip);
  link.download = `${FOLDER}.zip`;
  link.click();
}

/**
 * The save that a path names, or "" for whatever else lies in a folder of them.
 * Downloading a file may add " (1)" and an ending to its name.
 * @param {string} path
 */
function saveName(path) {
  const file = path.split(/[/\\]/).pop() ?? "";
  const name = file.toLowerCase().replace(/( ?\(\d+\))?(\.bin)?$/, "");
  return /^[a-z][a-z0-9-]*$/.test(name) && name !== "errors" && name !== "draft" ? name : "";
}

/** @param {File} file a zip, or one loose file */
async function unpack(file) {
  if (file.size > MOST_ZIP_BYTES) throw new Refusal("too_large", file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(bytes[0], bytes[1]) !== "PK") return { [file.name]: bytes };
  let count = 0;
  return fflate.unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (++count > MOST_FILES) throw new Refusal("too_large", file.name);
      if (saveName(name) && originalSize > MOST_SAVE_BYTES) throw new Refusal("damaged", name);
      return saveName(name) !== "";
    },
  });
}

/**
 * The saves among the files that a player chose.
 * @param {File[]} chosen
 */
export async function gatherSaves(chosen) {
  if (chosen.length > MOST_FILES) throw new Refusal("too_large", chosen[MOST_FILES].name);
  /** @type {Map<string, string>} */
  const saves = new Map();
  for (const file of chosen) {
    const contents = await unpack(file).catch((error) => {
      throw error instanceof Refusal ? error : new Refusal("damaged", file.name);
    });
    for (const [path, bytes] of Object.entries(contents)) {
      const name = saveName(path);
      if (!name) continue;
      if (bytes.length > MOST_SAVE_BYTES) throw new Refusal("damaged", name);
      const data = toHex(bytes);
      if ((saves.get(name) ?? data) !== data) throw new Refusal("twice", name);
      saves.set(name, data);
    }
  }
  return Object.fromEntries(saves);
}
