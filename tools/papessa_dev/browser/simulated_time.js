// Runs before the page's scripts. Frames and time then come only when they are asked for.
(() => {
  const realNow = performance.now.bind(performance);
  let now = 0;
  let waiting = [];
  let strips = 0;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);

  const canvas = CanvasRenderingContext2D.prototype;
  const putImageData = canvas.putImageData;
  canvas.putImageData = function (...values) {
    strips++;
    putImageData.apply(this, values);
  };

  /** The real milliseconds of each frame that painted anything. */
  const frameTimes = [];

  function timed(work) {
    const [before, start] = [strips, realNow()];
    work();
    if (strips > before) frameTimes.push(realNow() - start);
  }

  function pass(milliseconds, step) {
    for (let left = milliseconds; left > 0; left -= step) {
      now += Math.min(step, left);
      const callbacks = waiting;
      waiting = [];
      for (const callback of callbacks) timed(() => callback(now));
    }
  }

  function settle(step) {
    const limit = now + 3_600_000;
    while (document.getElementById("panel").ariaBusy === "true") {
      if (now > limit) throw new Error("The game is still busy after an hour.");
      pass(step, step);
    }
    return document.getElementById("words").textContent;
  }

  globalThis.simulated = { pass, settle, timed, frameTimes };
})();
