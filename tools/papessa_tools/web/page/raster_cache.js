// Keeps what has been rasterised, within a budget of memory.

/** Canvases by a key, of which those used longest ago are dropped to stay within a budget. */
export class RasterCache {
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
