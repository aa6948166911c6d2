// Records and armies, in and out: by file, by the clipboard, and by the address.

import { showBox } from "./dialogs.js";
import { wake } from "./shell.js";
import { say } from "./words.js";

/** @type {Uint8Array[]} */
const arrivals = [];
let mostBytes = 0;
let isCopied = false;

/** @param {Uint8Array} bytes */
function arrive(bytes) {
  arrivals.push(bytes);
  wake();
}

/** @param {string} text */
function takeText(text) {
  arrive(new TextEncoder().encode(text.slice(0, mostBytes)));
}

/** @param {File | undefined} file */
async function takeFile(file) {
  // A file that cannot be read counts as an empty one, which the game refuses.
  const start = await file
    ?.slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  if (start) arrive(new Uint8Array(start));
}

/** @param {DataTransfer | null} carried */
function takeCarried(carried) {
  if (carried?.files[0]) void takeFile(carried.files[0]);
  else takeText(carried?.getData("text/plain") ?? "");
}

function takeFragment() {
  if (location.hash.startsWith("#folk=")) takeText(location.hash);
}

/** @param {number} limit The most bytes to read of anything. */
export function watchArrivals(limit) {
  mostBytes = limit;
  takeFragment();
  addEventListener("hashchange", takeFragment);
  addEventListener("paste", (event) => document.querySelector("dialog[open]") ?? takeCarried(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    takeCarried(event.dataTransfer);
  });
}

/** @returns {Uint8Array | undefined} */
export function takeArrival() {
  return arrivals.shift();
}

/** @param {string} extension */
export function askForFile(extension) {
  // A phone greys out every file whose type it does not know.
  const accept = matchMedia("(pointer: coarse)").matches ? "" : `.${extension},.txt`;
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.onchange = () => takeFile(picker.files?.[0]);
  picker.click();
}

export function paste() {
  Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => showBox(say("pasteHere"), ""))
    .then(takeText);
}

/** @param {string} text */
export function copy(text) {
  isCopied = false;
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => {
        isCopied = true;
        wake();
      },
      () => showBox(say("copyThis"), text),
    );
}

/** @returns {boolean} */
export function hasCopied() {
  return isCopied;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
