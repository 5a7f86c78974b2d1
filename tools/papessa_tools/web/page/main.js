// Wires the page to the board, and turns the board's loop once a frame.
import { askAgainToStayAwake, stayAwake } from "./awake.js";
import { Controls } from "./controls.js";
import { closeDialogs, connectMenu, dialogIsOpen, tell } from "./dialogs.js";
import { Finger } from "./finger.js";
import { BackGesture } from "./history.js";
import { Keeper } from "./keeping.js";
import { build, element, toHex } from "./page.js";
import { PixelPanel } from "./pixel_panel.js";
import { bootMicroPython, unpackFiles } from "./runtime.js";
import { Piezo, Voice } from "./sound.js";
import { noteOpenMatch, openMatch, Store } from "./store.js";
import { Targets } from "./targets.js";
import { VectorPanel } from "./vector_panel.js";
import { browserLanguage, useLanguage, word } from "./words.js";

const LONGEST_TURN = 250; // milliseconds: a page that was held up does not skip ahead

/** @type {Board | undefined} */
let board;
let turnedAt = 0;
let inMatch = false;
let atTitle = true;

const panel = build.vector ? new VectorPanel(resize) : new PixelPanel();
const piezo = new Piezo();
const voice = new Voice();
const controls = new Controls(turn);
const finger = new Finger(panel, turn);
const targets = new Targets(panel, finger, turn);
const backGesture = new BackGesture(goBack);
const store = new Store(showElsewhere);
const keeper = new Keeper(store);
const liveWords = element("words", HTMLElement);
const starting = unpackFiles().then(async (files) => {
  const art = panel instanceof VectorPanel && panel.load(files);
  const [micropython] = await Promise.all([bootMicroPython(files), art]);
  return micropython;
});

/** @param {string} resume the file of a match to go straight back to */
async function powerOn(resume) {
  const micropython = await starting;
  if (!store.owned) return;
  /** `Page` in device/parts.py. */
  const page = {
    /** @type {(address: number, x: number, y: number, width: number, height: number) => void} */
    show: (address, ...place) => {
      const strip = micropython._module.HEAPU8.subarray(address);
      if (panel instanceof PixelPanel) panel.show(strip, ...place);
    },
    paint: (/** @type {string} */ frame) => {
      if (panel instanceof VectorPanel) panel.paint(JSON.parse(frame));
    },
    light: panel.light.bind(panel),
    flip: panel.flip.bind(panel),
    tone: piezo.tone.bind(piezo),
    entropy: (/** @type {number} */ count) => toHex(crypto.getRandomValues(new Uint8Array(count))),
    names: () => Object.keys(store.files).join("/"),
    /** @param {string} name */
    read: (name, start = 0, size = Infinity) =>
      store.read(name)?.slice(2 * start, 2 * (start + size)) ?? null,
    /** @type {(name: string, data: string | null) => boolean} */
    write: (name, data) => store.write({ [name]: data }),
    report: (/** @type {string} */ status) => follow(JSON.parse(status)),
  };
  const seed = new URLSearchParams(location.search).get("seed")?.match(/^-?\d{1,30}$/)?.[0] ?? "";
  const description = {
    ...build.board,
    ...sceneSize(),
    language: browserLanguage(),
    seed,
    resume,
  };
  const { Look } = micropython.pyimport(`papessa.looks.${build.board.look}`);
  const { Board } = micropython.pyimport("papessa_tools.web.device.board");
  closeDialogs();
  board = /** @type {Board} */ (Board(page, Look, JSON.stringify(description)));
  turnedAt = Math.floor(performance.now());
}

function sceneSize() {
  const insets = panel instanceof VectorPanel ? panel.insets : null;
  return { width: panel.width, height: panel.height, insets };
}

function resize() {
  finger.cancel();
  board?.resize(JSON.stringify(sceneSize()));
}

/** @param {string} resume */
function start(resume) {
  powerOn(resume).catch(showFailure);
}

/** @param {Status} status */
function follow(status) {
  const words = status.words.join("\n");
  if (liveWords.textContent !== words) liveWords.textContent = words;
  panel.canvas.setAttribute("aria-busy", String(status.busy));
  useLanguage(status.language);
  targets.show(status.targets, status.call !== null);
  atTitle = status.atTitle;
  if (!atTitle) backGesture.intercept();
  if (status.nameBox) panel.place(element("naming", HTMLElement), status.nameBox);
  controls.showTyped(status.typed);
  if (status.call !== null) {
    voice.call(status.call);
    noteOpenMatch(status.match ?? "");
  }
  inMatch = status.match !== null;
  keeper.update(inMatch);
  stayAwake(inMatch && !document.hidden);
}

/** Bring the board up to the present, and return it. */
function turn() {
  const now = Math.floor(performance.now());
  const paused = document.hidden || dialogIsOpen() || voice.unfinished;
  board?.step(paused ? 0 : Math.min(now - turnedAt, LONGEST_TURN));
  turnedAt = now;
  return board;
}

function frame() {
  requestAnimationFrame(frame);
  turn();
  if (panel instanceof VectorPanel) panel.finishFrame();
}

/** Answer the browser's Back, and return false if it should leave the site. */
function goBack() {
  if (!board) return false;
  if (dialogIsOpen()) closeDialogs();
  else if (atTitle) return false;
  else controls.click("back");
  return true;
}

/** The player has looked away. */
function leave() {
  controls.liftAll();
  finger.cancel();
  board?.conceal();
  piezo.tone(0);
  voice.hush();
}

/** Do what browsers allow only during a touch or a key. */
function useGesture() {
  voice.prime();
  piezo.wake();
  askAgainToStayAwake();
}

function powerOff() {
  board = undefined;
  leave();
  panel.clear();
  liveWords.textContent = "";
  targets.show([], true);
  inMatch = false;
  stayAwake(false);
}

function showElsewhere() {
  powerOff();
  const act = () => store.claim(true, () => start(openMatch()));
  tell(word("elsewhere"), { label: word("play_here"), act, only: true });
}

/** @param {unknown} error */
function showFailure(error) {
  powerOff();
  const offer = { label: word("reload"), act: () => location.reload(), only: true };
  tell(word("failed", String(error)), offer);
}

useLanguage(browserLanguage());
connectMenu({ store, voice, board: () => board, leave, restart: () => start("") });
addEventListener("error", (event) => event.error && showFailure(event.error));
addEventListener("pagehide", leave);
addEventListener("blur", leave);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) leave();
  stayAwake(inMatch && !document.hidden);
});
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, useGesture, true);
store.claim(false, () => start(openMatch()));

// Neither of these may compete with the start.
starting.then(() => {
  requestAnimationFrame(frame);
  if (document.querySelector("link[rel=manifest]")) {
    // Where it is refused, as on plain HTTP, the game needs the network to start.
    setTimeout(() => navigator.serviceWorker?.register("worker.js").catch(() => {}));
  }
}, showFailure);
