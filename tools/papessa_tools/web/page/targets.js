// A real button over each target of the screen, for keyboards, screen readers and switches.
import { tell } from "./dialogs.js";
import { element, onClickAlone } from "./page.js";
import { word } from "./words.js";

/** @import { Finger } from "./finger.js" */
/** @import { Panel } from "./panel.js" */

export class Targets {
  #layer = element("targets", HTMLElement);
  #noHold = element("no-hold", HTMLButtonElement);
  /** By the target's id. A button that is kept from one report to the next keeps the focus. */
  #buttons = /** @type {Map<string, HTMLButtonElement>} */ (new Map());
  #panel;
  #finger;
  #board;

  /**
   * @param {Panel} panel
   * @param {Finger} finger
   * @param {() => Board | undefined} board
   */
  constructor(panel, finger, board) {
    this.#panel = panel;
    this.#finger = finger;
    this.#board = board;
    this.#noHold.onclick = () => this.#offerToOpen();
    // Enter and Space are a finger for as long as they are down, so a cover needs them held.
    this.#layer.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) this.#landOn(event.target, event.code);
    });
    onClickAlone(this.#layer, (button) => {
      if (button instanceof HTMLElement && button.dataset.hold) return this.#offerToOpen();
      this.#landOn(button, "click");
      finger.lift("click");
    });
  }

  /**
   * @param {Target[]} targets
   * @param {boolean} newScreen
   */
  show(targets, newScreen) {
    const focused = this.#layer.querySelector(":focus");
    this.#buttons = new Map(targets.map((target) => [target.id, this.#buttonFor(target)]));
    const buttons = [...this.#buttons.values()];
    const shown = [...this.#layer.children];
    if (shown.length !== buttons.length || shown.some((each, index) => each !== buttons[index])) {
      this.#layer.replaceChildren(...buttons);
    }
    this.#noHold.hidden = !targets.some((target) => target.hold);
    if (!focused) return;
    const start = this.#buttons.get(targets.find((target) => target.selected)?.id ?? "ok");
    const kept = newScreen ? undefined : buttons.find((button) => button === focused);
    (kept ?? start ?? buttons[0])?.focus({ preventScroll: true });
  }

  /** @param {Target} target */
  #buttonFor({ id, box, label, selected, hold }) {
    const button = this.#buttons.get(id) ?? document.createElement("button");
    this.#panel.place(button, box);
    button.type = "button";
    button.classList.toggle("at-foot", box[1] + box[3] >= this.#panel.height);
    button.setAttribute("aria-label", id === "prev" || id === "next" ? word(id) : label);
    button.setAttribute("aria-current", String(selected));
    button.dataset.id = id;
    button.dataset.hold = hold ? "yes" : "";
    return button;
  }

  /**
   * @param {EventTarget | null} button
   * @param {string} source
   */
  #landOn(button, source) {
    if (!(button instanceof HTMLButtonElement)) return;
    const { x, y, width, height } = button.getBoundingClientRect();
    this.#finger.land(source, x + width / 2, y + height / 2);
  }

  /** A screen reader cannot hold, and one click must not open a hand. So it is asked again. */
  #offerToOpen() {
    const act = () => this.#board()?.open_cover();
    tell(word("open_question"), { label: word("open"), act, cancellable: true });
  }
}
