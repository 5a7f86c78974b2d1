// The page's own menu and notices. The game stands still behind them.
import { judgeImport } from "./import_worker.js";
import { build, dropFocus, element } from "./page.js";
import { exportSaves, gatherFiles, TooLarge } from "./transfer.js";
import { word } from "./words.js";

/** @import { Voice } from "./sound.js" */
/** @import { Store } from "./store.js" */

const menu = element("menu", HTMLDialogElement);
const notice = element("notice", HTMLDialogElement);
const progress = element("progress", HTMLProgressElement);
/** It is aborted when the notice that is showing is closed or replaced. */
let showing = new AbortController();
notice.addEventListener("close", () => notice.open || showing.abort());

export function dialogIsOpen() {
  return menu.open || notice.open;
}

/**
 * Show a message in place of any other.
 * @param {string} message
 * @param {{ label: string, act: () => void, only?: boolean, cancellable?: boolean }} [offer] With
 *   `only` the message cannot be closed. With `cancellable` it is a question, and starts on Cancel.
 */
export function tell(message, offer) {
  showing.abort();
  showing = new AbortController();
  progress.hidden = true;
  const agree = element("agree", HTMLButtonElement);
  const decline = element("decline", HTMLButtonElement);
  element("message", HTMLElement).textContent = message;
  decline.hidden = offer?.only ?? false;
  decline.textContent = word(offer?.cancellable ? "cancel" : "close");
  agree.hidden = !offer;
  agree.textContent = offer?.label ?? "";
  agree.onclick = (event) => {
    event.preventDefault();
    closeDialogs();
    offer?.act();
  };
  notice.onclose = offer?.only ? () => notice.open || notice.showModal() : null;
  menu.close();
  if (!notice.open) openDialog(notice);
  if (offer?.cancellable) decline.focus();
}

/**
 * Say that something is under way, and return a signal that it has been cancelled.
 * @param {string} message
 */
function tellWorking(message) {
  tell(message);
  element("decline", HTMLButtonElement).textContent = word("cancel");
  progress.hidden = false;
  return showing.signal;
}

/** @param {HTMLDialogElement} dialog */
function openDialog(dialog) {
  // Closing gives the focus back, and Enter would then open the dialog again instead of playing.
  dropFocus();
  dialog.showModal();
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
  more.onclick = () => {
    leave();
    openDialog(menu);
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
    if (!chosen.length) return;
    const cancelled = tellWorking(word("import_reading"));
    try {
      const files = await gatherFiles(chosen);
      // An import restarts the game, which would lose any saves that are only in its memory.
      if (!board()?.flush_saves()) return refuseImport(word("no_room"));
      const verdict = await judgeImport(files, store.files, cancelled);
      if (verdict) offerImport(verdict);
    } catch (error) {
      if (!(error instanceof TooLarge)) return refuseImport(word("import_failed", String(error)));
      const { files, bytes } = build.limits;
      const limits = word("import_limits", String(files), String(bytes / 1e6));
      refuseImport(word("too_large", error.message), limits);
    } finally {
      chooser.value = ""; // so that the same file can be chosen again
    }
  };

  /** @param {string[]} reasons */
  function refuseImport(...reasons) {
    if (store.owned) tell([...reasons, word("unchanged")].join("\n"));
  }

  /** @param {Verdict} verdict */
  function offerImport({ changes, news, faults }) {
    const trouble = faults.map(([key, value]) => word(key, value));
    if (!news.length) return refuseImport(...trouble);
    const list = news.map(([key, value]) => `• ${word(key, value)}`);
    // These come first, because a long list has to be scrolled.
    const leftOut = trouble.length ? [word("import_left_out"), ...trouble, ""] : [];
    tell([...leftOut, word("import_question"), ...list].join("\n"), {
      label: word("import"),
      cancellable: true,
      act() {
        if (store.write(Object.fromEntries(changes))) restart();
        else refuseImport(word("no_room"));
      },
    });
  }
}
