// Asks the browser not to erase the saves, and tells the player if it will not promise that.
// Safari erases a site's storage after seven days without a visit, unless it is on the Home Screen.
import { tell } from "./dialogs.js";
import { element } from "./page.js";
import { exportSaves } from "./transfer.js";
import { word } from "./words.js";

/** @import { Store } from "./store.js" */

const EXPLAINED_KEY = "papessa-storage-explained";
const NOT_WORTH_ASKING_FOR = ["settings", "errors"];

export class Keeper {
  #store;
  #asked = false;
  #refused = false;
  #inMatch = false;
  /** Lies over a case's title. Without a case, the menu's button has a mark instead. */
  #reminder = document.getElementById("reminder");
  #menuRow = element("keep-saves", HTMLButtonElement);

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#menuRow.onclick = () => this.#explain();
    this.#reminder?.addEventListener("click", () => this.#explain());
  }

  /**
   * Call this whenever the game may have saved something, or entered or left a match.
   * @param {boolean} inMatch
   */
  update(inMatch) {
    this.#inMatch = inMatch;
    const names = this.#asked ? [] : this.#store.names;
    if (names.some((name) => !NOT_WORTH_ASKING_FOR.includes(name))) this.#ask();
    this.#menuRow.hidden = !this.#refused;
    const due = this.#refused && !inMatch && !wasExplained();
    if (this.#reminder) this.#reminder.hidden = !due;
    else element("more", HTMLElement).classList.toggle("reminding", due);
    this.#menuRow.classList.toggle("reminding", due);
  }

  /** Once a visit, because a browser that refused may agree when it knows the site better. */
  async #ask() {
    this.#asked = true;
    // Plain HTTP has no such request.
    this.#refused = !(await navigator.storage?.persist?.().catch(() => false));
    this.update(this.#inMatch);
  }

  #explain() {
    try {
      localStorage.setItem(EXPLAINED_KEY, "yes");
    } catch {
      // Storage is full, so the reminder stays.
    }
    this.update(this.#inMatch);
    const installed = matchMedia("(display-mode: standalone)").matches;
    const installable = document.querySelector("link[rel=manifest]") && !installed;
    const paragraphs = installable ? ["may_erase", "home_screen"] : ["may_erase"];
    const offer = { label: word("export"), act: () => exportSaves(this.#store.files) };
    tell(paragraphs.map((key) => word(key)).join("\n\n"), offer);
  }
}

function wasExplained() {
  try {
    return localStorage.getItem(EXPLAINED_KEY) !== null;
  } catch {
    return true; // storage is refused, and the game has said that it cannot save
  }
}
