/** What site.py writes into the page. */
interface Build {
  board: {
    width: number;
    height: number;
    colour: boolean;
    look: string;
    keys: string[];
    labels: Record<string, string>;
    assets: string;
  };
  /** Only for the large look. `signs` are characters that are drawn as the pictures named. */
  vector?: { faces: string[]; signs: Record<string, string>; signWidth: number };
  /** By language code, then by key without its `web_`. English is first. */
  words: Record<string, Record<string, string>>;
  /** Of one import. */
  limits: { files: number; bytes: number };
}

/** `Board` in device/board.py. */
interface Board {
  step(elapsed: number): void;
  resize(size: string): void;
  push(key: string): void;
  release(key: string): void;
  put_finger(x: number, y: number): void;
  lift_finger(): void;
  cancel_finger(): void;
  turn_wheel(pages: number): void;
  open_cover(): void;
  type(text: string): void;
  conceal(): void;
  flush_saves(): boolean;
}

/** In the scene's units. */
type Box = [x: number, y: number, width: number, height: number];
type Bounds = [left: number, top: number, right: number, bottom: number];

/** graphics/vector/scene.py describes the fields of these. */
type BoxItem = ["box", ...Box, number, string, string, boolean, number, string, number, number];
type TextItem = ["text", ...Box, string, string, string, number, number];
type ImageItem = ["image", ...Box, string, string, number, number];
type GroupItem = ["group", ...Box, number, number, number, number];
type Item = BoxItem | TextItem | ImageItem | GroupItem;

/** What `VectorDisplay` in device/parts.py sends. */
interface Frame {
  items: Item[];
  /** The groups that have been made since the last frame, each after its number. */
  groups: [number, Item[]][];
  /** No group with a lower number will be used again. */
  oldestGroup: number;
}

/** Something on the panel that can be chosen. */
interface Target {
  /** Unique on its screen. It is the key's name for a target that stands for a key. */
  id: string;
  box: Box;
  label: string;
  selected: boolean;
  /** Whether it must be held. */
  hold: boolean;
}

/** What the board reports. */
interface Status {
  words: string[];
  targets: Target[];
  atTitle: boolean;
  busy: boolean;
  /** What to say aloud, which may be nothing. It is null unless the screen is new. */
  call: string | null;
  /** The name so far, on a screen that takes one. */
  typed: string | null;
  /** Where the field for that name goes, if the look has a place for it. */
  nameBox: Box | null;
  language: string;
  /** The file of the match in play; empty if it has none, and null outside a match. */
  match: string | null;
}

interface Navigator {
  /** Only WebKit has this. */
  audioSession?: { type: string };
}

/** Saved files, from name to hexadecimal. */
type Files = Record<string, string>;

/** A path and its contents in hexadecimal, or null if it could not be read or unpacked. */
type ChosenFile = [string, string | null];

/** What an import would do. `news` and `faults` hold the key of a sentence, and its value. */
interface Verdict {
  /** Each file's name and its new contents in hexadecimal, or null to remove it. */
  changes: [string, string | null][];
  news: [string, string][];
  faults: [string, string][];
}

/** The parts of MicroPython's and fflate's interfaces that the page uses. */
interface MicroPython {
  _module: { HEAPU8: Uint8Array };
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  pyimport(name: string): Record<string, (...values: unknown[]) => unknown>;
}

declare const fflate: {
  gunzipSync(gzip: Uint8Array): Uint8Array;
  strToU8(text: string, latin1: boolean): Uint8Array;
  zipSync(files: Record<string, Uint8Array>): Uint8Array<ArrayBuffer>;
  unzipSync(
    zip: Uint8Array,
    options?: { filter(file: { name: string; originalSize: number }): boolean },
  ): Record<string, Uint8Array<ArrayBuffer>>;
};
