// Draws the items of a vector scene on a canvas. graphics/vector/scene.py describes the items.
import { build } from "./page.js";

const GROUP_SPILL = 24; // CSS pixels by which a group's shadows may reach beyond its box
const SHADOW_COLOUR = "rgb(0 0 0 / 0.42)";
const SHADOW_DROP = 0.35; // how far a shadow falls, as a share of its blur
const SIGN_SIZE = 0.76; // the height of a sign in a line of text, as a share of the font's size
const CAPITAL_HEIGHT = 0.71;
const MOST_CACHED_PIXELS = 20e6; // an iPhone refuses canvases beyond a total of its own

/**
 * Load the fonts and the SVG pictures, so that no frame has to wait for one.
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files
 */
export async function loadVectorArt(files) {
  const fonts = build.vector?.faces.map(async (face) => {
    const font = new FontFace(`papessa-${face}`, files[`painter/${face}.woff2`]);
    document.fonts.add(await font.load());
  });
  /** @type {Record<string, string>} */
  const documents = JSON.parse(new TextDecoder().decode(files["painter/pictures.json"]));
  /** @type {Map<string, HTMLImageElement>} */
  const pictures = new Map();
  const loading = Object.entries(documents).map(
    ([name, svg]) =>
      new Promise((resolve, reject) => {
        const image = new Image();
        image.onload = resolve;
        image.onerror = () => reject(new Error(`The picture ${name} cannot be read.`));
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        pictures.set(name, image);
      }),
  );
  await Promise.all([...(fonts ?? []), ...loading]);
  return pictures;
}

/**
 * The left, top, right and bottom beyond which an item paints nothing.
 * @param {Item} item
 * @returns {Bounds}
 */
export function boundsOf(item) {
  const [, x, y, width, height] = item;
  let [spill, angle, scale] = [0, 0, 1];
  if (item[0] === "box") spill = shadowReach(item[12]);
  else if (item[0] === "text") spill = item[8] / 3;
  else if (item[0] === "image") angle = item[7];
  else [spill, angle, scale] = [GROUP_SPILL, item[6], item[7]];
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => Math.abs(ratio(radians(angle))));
  const [halfWidth, halfHeight] = [width / 2 + spill, height / 2 + spill];
  const across = (halfWidth * cos + halfHeight * sin) * scale + 2;
  const down = (halfWidth * sin + halfHeight * cos) * scale + 2;
  const [middle, centre] = [y + height / 2, x + width / 2];
  return [centre - across, middle - down, centre + across, middle + down];
}

/** @param {number} blur */
function shadowReach(blur) {
  return Math.ceil(blur * (1.5 + SHADOW_DROP));
}

/** @param {number} degrees */
function radians(degrees) {
  return (degrees * Math.PI) / 180;
}

/** Canvases by a key, of which those used longest ago are dropped to stay within a budget. */
class RasterCache {
  #canvases = /** @type {Map<string, HTMLCanvasElement>} */ (new Map());
  #pixels = 0;

  /**
   * @param {string} key
   * @param {number} width
   * @param {number} height
   * @param {(pen: CanvasRenderingContext2D) => void} draw
   */
  get(key, width, height, draw) {
    let canvas = this.#canvases.get(key);
    if (!canvas) {
      canvas = Object.assign(document.createElement("canvas"), { width, height });
      draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
      this.#pixels += width * height;
    }
    this.#canvases.delete(key); // a Map keeps its keys in the order that they were set
    this.#canvases.set(key, canvas);
    return canvas;
  }

  /** @param {number} budget in pixels */
  trim(budget) {
    for (const [key, canvas] of this.#canvases) {
      if (this.#pixels <= budget) return;
      this.#pixels -= canvas.width * canvas.height;
      canvas.width = 0; // Safari would otherwise keep its memory until a garbage collection
      this.#canvases.delete(key);
    }
  }
}

/**
 * Whatever is slow to draw (SVG, gradients, shadows and groups) is rasterised once and then copied.
 * In every method, `density` is the number of the pen's pixels to a CSS pixel.
 */
export class Brush {
  /** By number. The key is the same for groups that look the same. */
  #groups = /** @type {Map<number, { items: Item[], key: string }>} */ (new Map());
  #cache = new RasterCache();
  #pictures;
  #signs = new RegExp(`([${Object.keys(build.vector?.signs ?? {}).join("")}])`);

  /** @param {Map<string, HTMLImageElement>} pictures */
  constructor(pictures) {
    this.#pictures = pictures;
  }

  /** @param {Frame} frame */
  prepare({ groups, oldestGroup }) {
    for (const number of this.#groups.keys()) {
      if (number >= oldestGroup) break;
      this.#groups.delete(number);
    }
    for (const [number, items] of groups) {
      this.#groups.set(number, { items, key: JSON.stringify(items) });
    }
    this.#cache.trim(MOST_CACHED_PIXELS);
  }

  forget() {
    this.#groups.clear();
    this.dropRasters();
  }

  dropRasters() {
    this.#cache.trim(0);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Item} item
   * @param {number} density
   */
  draw(pen, item, density) {
    if (item[0] === "box") this.#box(pen, item, density);
    else if (item[0] === "text") this.#text(pen, item, density);
    else if (item[0] === "image") this.#image(pen, item, density);
    else this.#group(pen, item, density);
  }

  /** @type {(pen: CanvasRenderingContext2D, item: BoxItem, density: number) => void} */
  #box(pen, item, density) {
    const [, x, y, width, height, opacity, ...style] = item;
    const [across, down] = [inPixels(width, density), inPixels(height, density)];
    const [, to, , , , , shadow] = style;
    if (!to && !shadow) {
      pen.globalAlpha = opacity;
      paintBox(pen, Math.round(x * density), Math.round(y * density), across, down, item, density);
      pen.globalAlpha = 1;
      return;
    }
    const spill = Math.ceil(shadowReach(shadow) * density);
    const key = `box ${across} ${down} ${density} ${style}`;
    const raster = this.#cache.get(key, across + 2 * spill, down + 2 * spill, (own) =>
      paintBox(own, spill, spill, across, down, item, density),
    );
    stamp(pen, raster, item, spill, density, { opacity });
  }

  /** @type {(pen: CanvasRenderingContext2D, item: TextItem, density: number) => void} */
  #text(pen, [, x, y, width, , string, colour, face, size, ascent], density) {
    const { signs = {}, signWidth = 0 } = build.vector ?? {};
    pen.font = `${size * density}px papessa-${face}, system-ui, sans-serif`;
    pen.textRendering = "geometricPrecision"; // or widths would be rounded to whole pixels
    let left = x;
    for (const piece of string.split(this.#signs).filter(Boolean)) {
      if (Object.hasOwn(signs, piece)) {
        const picture = this.#picture(signs[piece]);
        const high = size * SIGN_SIZE;
        const wide = (high * picture.width) / picture.height;
        const top = y + ascent - (size * CAPITAL_HEIGHT + high) / 2;
        const start = left + (size * signWidth - wide) / 2;
        this.#image(pen, ["image", start, top, wide, high, signs[piece], colour, 0, 1], density);
        left += size * signWidth;
      } else {
        // A system font's letters are narrowed if they need more room than the firmware allowed.
        const room = Math.max(x + width + 1 - left, 1) * density;
        pen.fillStyle = colour;
        pen.fillText(piece, left * density, Math.round((y + ascent) * density), room);
        left += pen.measureText(piece).width / density;
      }
    }
  }

  /** @type {(pen: CanvasRenderingContext2D, item: ImageItem, density: number) => void} */
  #image(pen, item, density) {
    const [, , , width, height, name, colour, angle, opacity] = item;
    const [across, down] = [inPixels(width, density), inPixels(height, density)];
    // A clear pixel all round makes the edges of a turned picture smooth.
    const key = `image ${across} ${down} ${name} ${colour}`;
    const raster = this.#cache.get(key, across + 2, down + 2, (own) => {
      own.drawImage(this.#picture(name), 1, 1, across, down);
      if (!colour) return;
      own.globalCompositeOperation = "source-in";
      own.fillStyle = colour;
      own.fillRect(0, 0, across + 2, down + 2);
    });
    stamp(pen, raster, item, 1, density, { angle, opacity });
  }

  /** @type {(pen: CanvasRenderingContext2D, item: GroupItem, density: number) => void} */
  #group(pen, item, density) {
    const [, , , width, height, number, angle, scale, opacity] = item;
    const group = this.#groups.get(number);
    if (!group) throw new Error(`The scene has no group ${number}.`);
    if (scale <= 0 || opacity <= 0) return;
    // It is rasterised again only for a scale at which it would blur or look ragged.
    const zoom = scale > 1.15 ? Math.ceil(scale) : scale < 0.5 ? 0.5 : 1;
    const own = density * zoom;
    const spill = Math.ceil(spillOf(group.items, width, height) * own);
    const [across, down] = [inPixels(width, own) + 2 * spill, inPixels(height, own) + 2 * spill];
    const raster = this.#cache.get(
      `${across} ${down} ${own} ${group.key}`,
      across,
      down,
      (pen) => {
        pen.translate(spill, spill);
        for (const part of group.items) this.draw(pen, part, own);
      },
    );
    stamp(pen, raster, item, spill, density, { angle, scale: scale / zoom, opacity });
  }

  /** @param {string} name */
  #picture(name) {
    return /** @type {HTMLImageElement} */ (this.#pictures.get(name));
  }
}

/** @type {(length: number, density: number) => number} */
function inPixels(length, density) {
  return Math.max(Math.round(length * density), 1);
}

/**
 * How far a group's items reach beyond its box.
 * @type {(items: Item[], width: number, height: number) => number}
 */
function spillOf(items, width, height) {
  let spill = 1;
  for (const [left, top, right, bottom] of items.map(boundsOf)) {
    spill = Math.max(spill, -left, -top, right - width, bottom - height);
  }
  return Math.min(spill, GROUP_SPILL);
}

/**
 * Copy a raster to an item's place. Unless it is turned or scaled, it lands on whole pixels.
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLCanvasElement} raster
 * @param {Item} item
 * @param {number} spill the raster's pixels on each side of the item's own box
 * @param {number} density
 * @param {{ angle?: number, scale?: number, opacity: number }} pose
 */
function stamp(pen, raster, [, x, y, width, height], spill, density, pose) {
  const { angle = 0, scale = 1, opacity } = pose;
  pen.save();
  pen.globalAlpha = Math.min(Math.max(opacity, 0), 1);
  if (angle === 0 && scale === 1 && raster.width - 2 * spill === inPixels(width, density)) {
    pen.drawImage(raster, Math.round(x * density) - spill, Math.round(y * density) - spill);
  } else {
    pen.translate((x + width / 2) * density, (y + height / 2) * density);
    pen.rotate(radians(angle));
    pen.scale(scale, scale);
    pen.drawImage(raster, -raster.width / 2, -raster.height / 2);
  }
  pen.restore();
}

/**
 * The place and the size are in the pen's pixels.
 * @type {(pen: CanvasRenderingContext2D, x: number, y: number, width: number, height: number,
 *   item: BoxItem, density: number) => void}
 */
function paintBox(pen, x, y, width, height, item, density) {
  const [, , , , , , fill, to, radial, corner, edge, edgeWidth, shadow] = item;
  const radius = Math.max(Math.min(corner * density, width / 2, height / 2), 0);
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  if (shadow) {
    // The shape itself is drawn off the canvas, so that only its shadow shows.
    const away = pen.canvas.height;
    pen.save();
    pen.shadowColor = SHADOW_COLOUR;
    pen.shadowBlur = shadow * density;
    pen.shadowOffsetY = away + shadow * density * SHADOW_DROP;
    const shape = new Path2D();
    shape.roundRect(x, y - away, width, height, radius);
    pen.fill(shape);
    pen.restore();
  }
  if (to) {
    // The path is already in place, so this transform stretches only the gradient.
    pen.transform(width / 2, 0, 0, height / 2, x + width / 2, y + height / 2);
    const gradient = radial
      ? pen.createRadialGradient(0, 0, 0, 0, 0, 1)
      : pen.createLinearGradient(0, -1, 0, 1);
    gradient.addColorStop(0, fill || "transparent");
    gradient.addColorStop(1, to);
    pen.fillStyle = gradient;
    pen.fill();
  } else if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  pen.restore();
  const line = edgeWidth * density;
  if (!edge || line <= 0) return;
  pen.beginPath();
  const inner = Math.max(radius - line / 2, 0);
  pen.roundRect(x + line / 2, y + line / 2, width - line, height - line, inner);
  pen.strokeStyle = edge;
  pen.lineWidth = line;
  pen.stroke();
}
