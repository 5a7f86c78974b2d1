// The whole screen as a panel: it paints vector scenes at the device's own resolution.
import { element } from "./page.js";
import { Panel } from "./panel.js";
import { Brush, loadVectorArt } from "./vector_brush.js";
import { boundsOf, isResampled } from "./vector_shapes.js";

// In a window with less room than this, in CSS pixels, the scene is scaled down.
const LEAST_SHORT_SIDE = 320;
const LEAST_LONG_SIDE = 540;
const MOST_PIXELS = 16e6; // an iPad draws nothing on a larger canvas
// From this density up, the eye cannot tell that a moving picture is not smoothed.
const FINE_DENSITY = 2.5;
const SMOOTHED_AT_ONCE = 70e3; // the area that one frame smooths, in the scene's units

export class VectorPanel extends Panel {
  /** How far the screen reaches beyond the safe area: at the top, right, bottom and left. */
  insets = [0, 0, 0, 0];
  #density = 1; // the canvas's pixels to one of the scene's
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  #brush = new Brush(new Map());
  /** The items that the canvas shows, each as JSON. */
  #shown = /** @type {string[]} */ ([]);
  #items = /** @type {Item[]} */ ([]);
  /** The areas that were painted in haste, to be painted again when nothing is moving. */
  #unsmoothed = /** @type {Bounds[]} */ ([]);
  #hasPainted = false;
  #fitted = "";

  /** @param {() => void} onResize called when the scene must be laid out and painted again */
  constructor(onResize) {
    super();
    const refit = () => this.#fit() && onResize();
    this.#fit();
    new ResizeObserver(refit).observe(this.glass);
    addEventListener("resize", refit); // zooming changes the device's pixels
    // A phone that is short of memory may take a hidden canvas's pixels away.
    this.canvas.addEventListener("contextrestored", () => {
      this.#fitted = "";
      this.#brush.dropRasters();
      refit();
    });
  }

  /** @param {Record<string, Uint8Array<ArrayBuffer>>} files */
  async load(files) {
    this.#brush = new Brush(await loadVectorArt(files));
  }

  /** Match the canvas to the screen, and return whether anything has changed. */
  #fit() {
    const [whole, safe] = [this.canvas, this.glass].map((part) => part.getBoundingClientRect());
    const measured = JSON.stringify([whole, safe.width, safe.height, devicePixelRatio]);
    if (measured === this.#fitted || !safe.width || !safe.height) return false;
    this.#fitted = measured;
    const [short, long] = [Math.min, Math.max].map((pick) => pick(safe.width, safe.height));
    const zoom = Math.min(short / LEAST_SHORT_SIDE, long / LEAST_LONG_SIDE, 1);
    const padding = getComputedStyle(element("case", HTMLElement));
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = padding;
    this.insets = [paddingTop, paddingRight, paddingBottom, paddingLeft].map((length) =>
      Math.ceil(Number.parseFloat(length) / zoom),
    );
    this.width = Math.round(safe.width / zoom);
    this.height = Math.round(safe.height / zoom);
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / whole.width / whole.height));
    this.#density = ratio * zoom;
    this.canvas.width = Math.round(whole.width * ratio);
    this.canvas.height = Math.round(whole.height * ratio);
    this.#brush.dropRasters();
    this.#forgetPicture();
    return true;
  }

  /** @param {Frame} frame */
  paint(frame) {
    this.#brush.prepare(frame);
    const keys = frame.items.map((item) => JSON.stringify(item));
    const changed = changedItems(this.#shown, keys).map((key) => boundsOf(JSON.parse(key)));
    [this.#shown, this.#items] = [keys, frame.items];
    if (!changed.length) return;
    this.#hasPainted = true;
    // Without a graphics chip, smoothing a turned picture takes most of a frame's time.
    const smooth = this.#density < FINE_DENSITY;
    const areas = joinOverlapping(changed);
    for (const area of areas) this.#repaint(area, smooth);
    if (smooth) return;
    const resampled = frame.items.filter(isResampled).map(boundsOf);
    const rough = resampled.filter((bounds) => areas.some((area) => boundsOverlap(bounds, area)));
    this.#unsmoothed = joinOverlapping([...this.#unsmoothed, ...rough]);
  }

  /** Call this once a frame. If nothing has moved, it smooths a band of what moved before. */
  finishFrame() {
    const area = this.#hasPainted ? undefined : this.#unsmoothed.pop();
    this.#hasPainted = false;
    if (!area) return;
    const [left, top, right, bottom] = area;
    const end = Math.min(top + SMOOTHED_AT_ONCE / (right - left), bottom);
    if (end < bottom) this.#unsmoothed.push([left, end, right, bottom]);
    this.#repaint([left, top, right, end], true);
  }

  /**
   * @param {Bounds} area
   * @param {boolean} smooth
   */
  #repaint(area, smooth) {
    const [pen, density] = [this.#pen, this.#density];
    const [left, top] = [this.insets[3], this.insets[0]].map((gap) => Math.round(gap * density));
    const [x, y, right, bottom] = area.map((edge) => Math.round(edge * density));
    const behind = this.#backdropBoxes();
    pen.save();
    pen.imageSmoothingEnabled = smooth;
    pen.translate(left, top);
    pen.beginPath();
    pen.rect(x, y, right - x, bottom - y);
    pen.clip();
    pen.drawImage(this.#brush.backdrop(behind, this.canvas, [left, top], density), -left, -top);
    for (const item of this.#items.slice(behind.length)) {
      if (boundsOverlap(boundsOf(item), area)) this.#brush.draw(pen, item, density);
    }
    pen.restore();
  }

  /** The boxes at the back of the scene that each cover a good part of it, such as the table. */
  #backdropBoxes() {
    const boxes = [];
    for (const item of this.#items) {
      if (item[0] !== "box" || item[3] * item[4] < (this.width * this.height) / 3) break;
      boxes.push(item);
    }
    return boxes;
  }

  #forgetPicture() {
    [this.#shown, this.#items, this.#unsmoothed] = [[], [], []];
  }

  clear() {
    super.clear();
    this.#brush.forget();
    this.#forgetPicture();
  }
}

/**
 * The items that have come or gone, or have changed places in the order of painting.
 * @param {string[]} before
 * @param {string[]} after
 */
function changedItems(before, after) {
  const [old, now] = [new Set(before), new Set(after)];
  const changed = [
    ...before.filter((key) => !now.has(key)),
    ...after.filter((key) => !old.has(key)),
  ];
  const [was, is] = [before.filter((key) => now.has(key)), after.filter((key) => old.has(key))];
  for (let index = 0; index < Math.max(was.length, is.length); index++) {
    if (was[index] !== is[index]) changed.push(...[was[index], is[index]].filter(Boolean));
  }
  return changed;
}

/** @type {(one: Bounds, other: Bounds) => boolean} */
function boundsOverlap(one, other) {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

/**
 * Dirty rectangles that cover all of these, and do not overlap each other.
 * @param {Bounds[]} areas
 */
function joinOverlapping(areas) {
  /** @type {Bounds[]} */
  const joined = [];
  for (let area of areas) {
    for (let index = 0; index < joined.length; index++) {
      if (!boundsOverlap(area, joined[index])) continue;
      const [other] = joined.splice(index, 1);
      area = [
        Math.min(area[0], other[0]),
        Math.min(area[1], other[1]),
        Math.max(area[2], other[2]),
        Math.max(area[3], other[3]),
      ];
      index = -1; // it has grown, and may now reach those that it missed
    }
    joined.push(area);
  }
  return joined;
}
