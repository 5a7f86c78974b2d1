// Keeps the phone's screen on during a match.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} wanted the browser lets go when the page is hidden, so say so then too */
export function stayAwake(wanted) {
  if (wanted) {
    // Plain HTTP has no such lock, and a phone that is saving its battery refuses it.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
