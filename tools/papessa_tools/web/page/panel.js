// What both kinds of panel share: a canvas, its light, and where a finger is on it.
import { element } from "./page.js";

const TRUE_LIGHT = 70; // the default brightness, which shows the art's own colours
const GAMMA = 2.2;

export class Panel {
  canvas = element("panel", HTMLCanvasElement);
  /** The part of the page that the scene's coordinates cover. */
  glass = element("glass", HTMLElement);
  // The scene's size, in its own units.
  width = 1;
  height = 1;

  clear() {
    this.canvas.getContext("2d")?.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** @param {number} percent */
  light(percent) {
    this.canvas.style.opacity = String(Math.min(percent / TRUE_LIGHT, 1) ** (1 / GAMMA));
  }

  /** @param {boolean} flipped */
  flip(flipped) {
    document.body.classList.toggle("flipped", flipped);
  }

  /**
   * The scene's point at a place in the page, which may be off it. The firmware allows for a flip.
   * @param {number} clientX
   * @param {number} clientY
   */
  pixelAt(clientX, clientY) {
    const box = this.glass.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * this.width),
      y: Math.floor(((clientY - box.top) / box.height) * this.height),
    };
  }

  /**
   * Lay an element that is inside the glass over a box of the scene.
   * @param {HTMLElement} part
   * @param {Box} box
   */
  place(part, [x, y, width, height]) {
    const across = (/** @type {number} */ length) => `${(100 * length) / this.width}%`;
    const down = (/** @type {number} */ length) => `${(100 * length) / this.height}%`;
    const place = { left: across(x), top: down(y), width: across(width), height: down(height) };
    Object.assign(part.style, place);
  }
}
