// The client of the AI's web worker. The worker answers requests in order, and a request is cancelled by terminating
// the worker and starting another.

import { fail, wake } from "./shell.js";
import { say } from "./words.js";

/** @type {() => Worker} */
let startWorker;
/** @type {Worker | undefined} Undefined until it has been downloaded. */
let worker;
/** @type {Map<number, { question: string, answer?: string }>} */
const open = new Map();
let asked = 0;

function unanswered() {
  return [...open.values()].filter(({ answer }) => answer === undefined);
}

/**
 * Starts the worker. Its script is held in memory, since a new release may remove it from the host during a visit.
 * @param {WebAssembly.Module} module
 * @param {string} script
 */
export function startAiWorker(module, script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  startWorker = () => {
    const started = new Worker(address);
    started.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      const [oldest] = unanswered();
      if (oldest && started === worker) oldest.answer = data;
      wake();
    };
    started.onerror = () => {
      if (started === worker) fail(say("workerStopped"));
    };
    started.postMessage(module);
    for (const { question } of unanswered()) started.postMessage(question);
    return started;
  };
  worker = startWorker();
}

/**
 * @param {string} question
 * @returns {number} The request's id, for `answerTo` and `cancel`.
 */
export function ask(question) {
  open.set(++asked, { question });
  worker?.postMessage(question);
  return asked;
}

/**
 * @param {number} number
 * @returns {string | undefined}
 */
export function answerTo(number) {
  return open.get(number)?.answer;
}

/** @param {number} number */
export function cancel(number) {
  const wasAnswered = answerTo(number) !== undefined;
  if (open.delete(number) && !wasAnswered && worker) {
    worker.terminate();
    worker = startWorker();
  }
}
