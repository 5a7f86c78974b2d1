// Fingers, the mouse and the keyboard, as buttons that go down and come up.
import { dialogIsOpen } from "./dialogs.js";
import { build, element } from "./page.js";

/** @import { Panel } from "./panel.js" */

/** @type {Record<string, string | undefined>} */
const KEYBOARD = {
  ArrowLeft: "prev",
  ArrowRight: "next",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "ok",
  " ": "ok",
  Escape: "back",
  Backspace: "back",
};
const LONGEST_HOLD = 1200; // milliseconds that open any cover

export class Controls {
  /** The key that each finger or keyboard key is holding down. */
  #held = /** @type {Map<number | string, string>} */ (new Map());
  #buttons = /** @type {Map<string, HTMLElement>} */ (new Map());
  #form = element("naming", HTMLFormElement);
  #field = element("name", HTMLInputElement);
  #wantsKeyboard = false;
  #name = "";
  /** What kind of input the board is answering. */
  #input = /** @type {"none" | "plain" | "composing"} */ ("none");
  #board;

  /**
   * @param {Panel} panel
   * @param {() => Board | undefined} board the board, with its clock brought up to now
   */
  constructor(panel, board) {
    this.#board = board;
    for (const button of document.querySelectorAll("button")) {
      const key = button.dataset.key;
      if (key && build.board.keys.includes(key)) this.#connectButton(button, key);
      else if (key) button.remove();
    }
    panel.canvas.addEventListener("pointerup", (event) => {
      const { x, y } = panel.pixelAt(event);
      if (event.isPrimary && event.button === 0 && !this.#held.size) board()?.tap(x, y);
    });
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#lift(event.code));
    addEventListener("blur", () => this.liftAll()); // the releases will go to another window
    // A long press would bring up a menu, and Safari zooms on a pinch whatever the style says.
    for (const name of ["contextmenu", "gesturestart"]) {
      addEventListener(name, (event) => event.target === this.#field || event.preventDefault());
    }
    this.#connectField();
  }

  liftAll() {
    for (const source of [...this.#held.keys()]) this.#lift(source);
  }

  /** @param {string | null} typed the name so far, on a screen that takes one */
  showTyped(typed) {
    if (typed !== null && this.#form.hidden) this.#wantsKeyboard = true;
    if (typed === null) this.#field.blur();
    this.#form.hidden = typed === null;
    // Changing the field under an input method would break the word that it is composing.
    const name = typed ?? "";
    const due = this.#input === "plain" || (this.#input === "none" && name !== this.#name);
    if (due && this.#field.value !== name) this.#field.value = name;
    this.#name = name;
  }

  /**
   * @param {number | string} source
   * @param {string} key
   */
  #press(source, key) {
    this.#lift(source);
    const shared = [...this.#held.values()].includes(key);
    this.#held.set(source, key);
    this.#buttons.get(key)?.classList.add("down");
    if (!shared) this.#board()?.push(key);
  }

  /** @param {number | string} source */
  #lift(source) {
    const key = this.#held.get(source);
    this.#held.delete(source);
    if (!key || [...this.#held.values()].includes(key)) return;
    this.#buttons.get(key)?.classList.remove("down");
    this.#board()?.release(key);
  }

  /**
   * @param {HTMLElement} button
   * @param {string} key
   */
  #connectButton(button, key) {
    this.#buttons.set(key, button);
    const label = build.board.labels[key];
    if (label)
      button.prepend(Object.assign(document.createElement("span"), { textContent: label }));
    let pointed = false;
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pointed = true;
      button.setPointerCapture(event.pointerId); // a hold outlasts a finger that slides
      this.#press(event.pointerId, key);
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      button.addEventListener(name, (event) => this.#lift(event.pointerId));
    }
    button.addEventListener("mousedown", (event) => event.preventDefault()); // it takes no focus
    // A screen reader or a switch only clicks. It cannot hold, so its `ok` is held for it.
    let timer = 0;
    button.addEventListener("click", (event) => {
      if (!(pointed && event.detail)) {
        clearTimeout(timer);
        this.#press(key, key);
        timer = setTimeout(() => this.#lift(key), key === "ok" ? LONGEST_HOLD : 0);
      }
      pointed = false;
    });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const key = KEYBOARD[event.key];
    if (dialogIsOpen() || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
      return;
    if (key === "ok" && event.target instanceof HTMLButtonElement) return; // reached with Tab
    if (!key && event.key.length === 1 && !this.#form.hidden) this.#field.focus();
    if (!key || (event.target === this.#field && this.#isForField(event))) return;
    event.preventDefault();
    if (!event.repeat) this.#press(event.code, key); // the firmware does its own repeating
    this.#offerKeyboard();
  }

  /** @param {KeyboardEvent} event */
  #isForField(event) {
    // A phone's Enter finishes the name. A computer's is `ok`, as in the desktop's window.
    if (event.key === "Enter") return matchMedia("(pointer: coarse)").matches;
    return event.key === " " || (event.key === "Backspace" && this.#field.value !== "");
  }

  #connectField() {
    const type = (/** @type {boolean} */ composing) => {
      const text = this.#field.value.normalize().replaceAll("’", "'");
      const board = this.#board();
      this.#input = composing ? "composing" : "plain";
      board?.type(text);
      this.#input = "none";
    };
    this.#field.addEventListener("input", (event) => {
      type(event instanceof InputEvent && event.isComposing);
    });
    this.#field.addEventListener("compositionend", () => type(false));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      type(false);
      this.#press("form", "ok");
      this.#lift("form");
    });
    addEventListener("click", () => this.#offerKeyboard());
  }

  /** A phone shows its keyboard only for a field that is focused during a touch. */
  #offerKeyboard() {
    if (this.#wantsKeyboard && !this.#form.hidden) this.#field.focus({ preventScroll: true });
    this.#wantsKeyboard = false;
  }
}
