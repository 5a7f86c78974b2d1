// A board's panel: a canvas that takes strips of pixels, as a display's controller does.
import { build, element } from "./page.js";
import { Panel } from "./panel.js";

export class PixelPanel extends Panel {
  #context;

  constructor() {
    super();
    const { width, height } = build.board;
    Object.assign(this, { width, height });
    Object.assign(this.canvas, { width, height });
    this.#context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    document.documentElement.style.setProperty("--aspect", String(width / height));
    const stage = element("stage", HTMLElement);
    this.#fit(stage);
    new ResizeObserver(() => this.#fit(stage)).observe(stage);
    addEventListener("resize", () => this.#fit(stage)); // zooming changes the device's pixels
  }

  /**
   * Each pixel is a whole number of the device's own, or its edges would blur.
   * @param {HTMLElement} stage
   */
  #fit(stage) {
    const { width, height } = this.canvas;
    const room = stage.getBoundingClientRect();
    const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
    const scale = (Math.floor(most + 0.001) || most) / devicePixelRatio;
    const style = document.documentElement.style;
    style.setProperty("--panel-width", `${width * scale}px`);
    style.setProperty("--panel-height", `${height * scale}px`);
  }

  /**
   * @param {Uint8Array} strip big-endian RGB565; or pages of eight lines, a byte a column
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  show(strip, x, y, width, height) {
    const image = new ImageData(width, height);
    const rgba = image.data.fill(255);
    const colour = build.board.colour;
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (colour) {
        const ink = (strip[2 * pixel] << 8) | strip[2 * pixel + 1];
        rgba[4 * pixel] = Math.floor(((ink >> 11) * 255) / 31);
        rgba[4 * pixel + 1] = Math.floor((((ink >> 5) & 63) * 255) / 63);
        rgba[4 * pixel + 2] = Math.floor(((ink & 31) * 255) / 31);
      } else {
        const line = Math.floor(pixel / width);
        const lit = (strip[(line >> 3) * width + (pixel % width)] >> (line & 7)) & 1;
        if (!lit) rgba.fill(0, 4 * pixel, 4 * pixel + 3);
      }
    }
    this.#context.putImageData(image, x, y);
  }
}
