// Passes one finger, or the mouse, to the firmware, which decides what is a tap, a drag or a hold.

/** @import { Panel } from "./panel.js" */

const WHEEL_PAGE = 40; // CSS pixels of scrolling that turn a page
const WHEEL_REST = 250; // milliseconds between pages, because a touchpad sends a flood of events

export class Finger {
  /** The pointer's id or the keyboard's key that is down on the panel. */
  #source = /** @type {number | string | null} */ (null);
  /** A finger that lands on the part of a button beyond the panel is moved onto the panel. */
  #shift = { x: 0, y: 0 };
  #panel;
  #board;

  /**
   * @param {Panel} panel
   * @param {() => Board | undefined} board the board, with its clock brought up to now
   */
  constructor(panel, board) {
    this.#panel = panel;
    this.#board = board;
    const { glass } = panel;
    glass.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || event.target instanceof HTMLInputElement) return;
      this.land(event.pointerId, event.clientX, event.clientY);
    });
    glass.addEventListener("mousedown", (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault(); // it takes no focus
    });
    addEventListener("pointermove", (event) => {
      if (event.pointerId === this.#source) this.#moveTo(event.clientX, event.clientY);
    });
    addEventListener("pointerup", (event) => this.lift(event.pointerId));
    addEventListener(
      "pointercancel",
      (event) => event.pointerId === this.#source && this.cancel(),
    );
    addEventListener("keyup", (event) => this.lift(event.code));
    addEventListener("resize", () => this.cancel()); // the panel has moved under the finger
    this.#connectWheel(glass);
  }

  /**
   * A second finger ends the first one's gesture and starts none.
   * @param {number | string} source
   * @param {number} clientX
   * @param {number} clientY
   */
  land(source, clientX, clientY) {
    if (this.#source !== null) return this.cancel();
    const { x, y } = this.#panel.pixelAt(clientX, clientY);
    const { width, height } = this.#panel;
    this.#shift = {
      x: Math.max(0, Math.min(x, width - 1)) - x,
      y: Math.max(0, Math.min(y, height - 1)) - y,
    };
    this.#source = source;
    this.#moveTo(clientX, clientY);
  }

  /** @param {number | string} source */
  lift(source) {
    if (source !== this.#source) return;
    this.#source = null;
    this.#board()?.lift_finger();
  }

  cancel() {
    if (this.#source === null) return;
    this.#source = null;
    this.#board()?.cancel_finger();
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   */
  #moveTo(clientX, clientY) {
    const { x, y } = this.#panel.pixelAt(clientX, clientY);
    this.#board()?.put_finger(x + this.#shift.x, y + this.#shift.y);
  }

  /** @param {HTMLElement} glass */
  #connectWheel(glass) {
    let travel = 0;
    let turnedAt = Number.NEGATIVE_INFINITY;
    const turn = (/** @type {WheelEvent} */ event) => {
      if (event.ctrlKey || performance.now() - turnedAt < WHEEL_REST) return; // Ctrl zooms
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      travel += event.deltaY * (inPixels ? 1 : WHEEL_PAGE);
      if (Math.abs(travel) < WHEEL_PAGE) return;
      this.#board()?.turn_wheel(Math.sign(travel));
      travel = 0;
      turnedAt = performance.now();
    };
    glass.addEventListener("wheel", turn, { passive: true });
  }
}
