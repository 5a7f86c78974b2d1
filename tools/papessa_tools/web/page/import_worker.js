// Works out what an import would change, in a MicroPython of its own on another thread.
// Thousands of matches take many seconds, during which the page must go on answering.
import { bootMicroPython, unpackFiles } from "./runtime.js";

/**
 * This runs in the worker, which is made from its source. So it can use only its arguments.
 * @param {typeof bootMicroPython} boot
 */
function answerInWorker(boot) {
  addEventListener("message", async ({ data: [files, chosen, own] }) => {
    try {
      const { import_verdict } = (await boot(files)).pyimport("papessa_tools.web.device.imports");
      postMessage({ verdict: import_verdict(chosen, own) });
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  });
}

/**
 * @param {ChosenFile[]} chosen
 * @param {Files} own the saves that are already here
 * @param {AbortSignal} signal stops the work, and the answer is then null
 * @returns {Promise<Verdict | null>}
 */
export async function judgeImport(chosen, own, signal) {
  const files = await unpackFiles();
  const source = new Blob([`(${answerInWorker})(${bootMicroPython})`], {
    type: "text/javascript",
  });
  const worker = new Worker(URL.createObjectURL(source));
  /** @type {Promise<Verdict | null>} */
  const answer = new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }) =>
      data.failure ? reject(new Error(data.failure)) : resolve(JSON.parse(data.verdict));
    if (signal.aborted) resolve(null);
    signal.addEventListener("abort", () => resolve(null));
    worker.postMessage([files, JSON.stringify(chosen), JSON.stringify(own)]);
  });
  return answer.finally(() => worker.terminate());
}
