// The computer's worker. It is asked one question at a time, and stopped by being replaced.

import { fail, wake } from "./shell.js";

/** @type {() => Worker} */
let hire;
/** @type {Worker} */
let worker;
/** @type {{ number: number, answer?: string } | undefined} */
let open;
let asked = 0;

/**
 * The script is held in memory, since a new release may take it off the host while this page is open.
 * @param {WebAssembly.Module} module
 * @param {string} script
 */
export function hireThinker(module, script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  hire = () => {
    const hired = new Worker(address);
    hired.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      if (open && hired === worker) open.answer = data;
      wake();
    };
    hired.onerror = () => {
      if (hired === worker) fail("The computer player stopped unexpectedly. Reload to go on from the last saved move.");
    };
    hired.postMessage(module);
    return hired;
  };
  worker = hire();
}

/**
 * @param {string} question
 * @returns {number} What to ask for its answer by.
 */
export function ask(question) {
  if (open) withdraw(open.number);
  open = { number: ++asked };
  worker.postMessage(question);
  return asked;
}

/**
 * @param {number} number
 * @returns {string | undefined}
 */
export function answerTo(number) {
  return open?.number === number ? open.answer : undefined;
}

/** @param {number} number */
export function withdraw(number) {
  if (open?.number !== number) return;
  if (open.answer === undefined) {
    worker.terminate();
    worker = hire();
  }
  open = undefined;
}
