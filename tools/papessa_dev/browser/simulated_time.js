// Runs before the page's scripts. Frames and time then come only when they are asked for.
(() => {
  const realNow = performance.now.bind(performance);
  let now = 0;
  let waiting = [];
  let paintings = 0;
  let timing = false;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);

  // A board's panel is painted in strips of pixels, and the large look in clipped rectangles.
  for (const name of ["putImageData", "clip"]) {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      paintings++;
      original.apply(this, values);
    };
  }

  /** The real milliseconds of each frame that painted anything. */
  const frameTimes = [];

  function timeFrames(wanted) {
    timing = wanted;
  }

  function timed(work) {
    const [before, start] = [paintings, realNow()];
    work();
    if (!timing || paintings === before) return;
    // A canvas only records its calls. Reading a pixel makes it rasterise them within this frame.
    document.getElementById("panel").getContext("2d").getImageData(0, 0, 1, 1);
    frameTimes.push(realNow() - start);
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

  globalThis.simulated = { pass, settle, timed, timeFrames, frameTimes };
})();
