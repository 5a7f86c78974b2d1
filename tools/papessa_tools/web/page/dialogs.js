// The page's own menu and notices. The game stands still behind them.
import { element } from "./page.js";
import { exportSaves, gatherSaves, Refusal } from "./transfer.js";
import { word } from "./words.js";

/** @import { Voice } from "./sound.js" */
/** @import { Store } from "./store.js" */

const menu = element("menu", HTMLDialogElement);
const notice = element("notice", HTMLDialogElement);

export function dialogIsOpen() {
  return menu.open || notice.open;
}

/**
 * Show a message in place of any other.
 * @param {string} message
 * @param {{ label: string, act: () => void, only?: boolean }} [offer] `only` leaves no other way
 */
export function tell(message, offer) {
  const agree = element("agree", HTMLButtonElement);
  element("message", HTMLElement).textContent = message;
  element("decline", HTMLElement).hidden = offer?.only ?? false;
  agree.hidden = !offer;
  agree.textContent = offer?.label ?? "";
  agree.onclick = (event) => {
    event.preventDefault();
    closeDialogs();
    offer?.act();
  };
  notice.onclose = offer?.only ? () => notice.open || notice.showModal() : null;
  menu.close();
  if (!notice.open) notice.showModal();
}

export function closeDialogs() {
  notice.onclose = null;
  notice.close();
  menu.close();
}

/**
 * @param {{ store: Store, voice: Voice, board: () => Board | undefined, leave: () => void,
 *   restart: () => void }} game
 */
export function connectMenu({ store, voice, board, leave, restart }) {
  const more = element("more", HTMLButtonElement);
  more.onclick = (event) => {
    // Closing gives the focus back, and Enter would then open the menu again instead of playing.
    if (event.detail) more.blur();
    leave();
    menu.showModal();
  };

  const speaks = element("voice", HTMLInputElement);
  speaks.checked = voice.on;
  speaks.disabled = !voice.available;
  speaks.onchange = () => {
    voice.on = speaks.checked;
  };

  const fullScreen = element("full-screen", HTMLButtonElement);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = () => {
    menu.close();
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => {});
  };

  element("export", HTMLButtonElement).onclick = () => {
    if (Object.keys(store.files).length) exportSaves(store.files);
    else tell(word("nothing_saved"));
  };

  const chooser = element("files", HTMLInputElement);
  element("import", HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    const chosen = [...(chooser.files ?? [])];
    try {
      if (chosen.length) offerImport(await gatherSaves(chosen));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(`${word(error.message, error.file)}\n${word("unchanged")}`);
    }
    chooser.value = ""; // so that the same file can be chosen again
  };

  /** @param {Files} files */
  function offerImport(files) {
    const answer = board()?.judge_import(JSON.stringify(files));
    if (!answer) return;
    /** @type {{ fault: string, name: string } | { remove: string[] }} */
    const verdict = JSON.parse(answer);
    if ("fault" in verdict) throw new Refusal(verdict.fault, verdict.name);
    const removals = Object.fromEntries(verdict.remove.map((name) => [name, null]));
    tell(word("replace", Object.keys(files).sort().join(", ")), {
      label: word("import"),
      act() {
        if (store.write({ ...files, ...removals })) restart();
        else tell(`${word("no_room")}\n${word("unchanged")}`);
      },
    });
  }
}
