// Draws the items of a vector scene on a canvas. graphics/vector/scene.py describes the items.
import { build } from "./page.js";
import { RasterCache } from "./raster_cache.js";
import { boundsOf, GROUP_SPILL, paintBox, radians, shadowReach } from "./vector_shapes.js";

const SIGN_SIZE = 0.76; // the height of a sign in a line of text, as a share of the font's size
const CAPITAL_HEIGHT = 0.71;
const MOST_CACHED_PIXELS = 30e6; // an iPhone refuses canvases beyond a total of its own
const LARGE_PICTURE = 250e3; // pixels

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
 * Whatever is slow to draw (SVG, shadows and groups) is rasterised once and then copied.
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

  /**
   * Return a raster of the whole screen, with the large boxes that lie behind everything else.
   * @param {BoxItem[]} boxes
   * @param {HTMLCanvasElement} screen
   * @param {[number, number]} origin where the scene's (0, 0) is on the screen
   * @param {number} density
   */
  backdrop(boxes, { width, height }, [left, top], density) {
    return this.#cache.get(`backdrop ${boxes}`, width, height, (pen) => {
      pen.translate(left, top);
      for (const box of boxes) paintBoxInPlace(pen, box, density);
    });
  }

  /** @type {(pen: CanvasRenderingContext2D, item: BoxItem, density: number) => void} */
  #box(pen, item, density) {
    const [, , , width, height, opacity, ...style] = item;
    const shadow = item[12];
    if (!shadow) return paintBoxInPlace(pen, item, density);
    const [across, down] = [inPixels(width, density), inPixels(height, density)];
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
    const [, x, y, width, height, name, colour, angle, opacity] = item;
    const [across, down] = [inPixels(width, density), inPixels(height, density)];
    if (!colour && !angle && across * down > LARGE_PICTURE && !pen.canvas.isConnected) {
      // The group that it is in is being cached, and a second copy would only take memory.
      pen.globalAlpha = opacity;
      pen.drawImage(this.#picture(name), x * density, y * density, across, down);
      pen.globalAlpha = 1;
      return;
    }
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
    // It is rasterised larger if it would blur: when it grows, or turns on a coarse screen.
    const least = angle && density < 1.5 ? 2 : 1;
    const zoom = Math.max(scale > 1.15 ? Math.ceil(scale) : 1, least);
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

/** @type {(pen: CanvasRenderingContext2D, item: BoxItem, density: number) => void} */
function paintBoxInPlace(pen, item, density) {
  const [, x, y, width, height, opacity] = item;
  const [across, down] = [inPixels(width, density), inPixels(height, density)];
  pen.globalAlpha = opacity;
  paintBox(pen, Math.round(x * density), Math.round(y * density), across, down, item, density);
  pen.globalAlpha = 1;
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
