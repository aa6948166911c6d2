// Import and export of records and armies, through files, the clipboard and the URL.

import { chooseFile, showBox } from "./dialogs.js";
import { wake } from "./shell.js";
import { say } from "./words.js";

/** @type {Uint8Array[]} */
const received = [];
let mostBytes = 0;
let isCopied = false;
let middleClickedAt = -Infinity;
/** On Linux a middle click pastes the selection within this time. In the game it resets the view. */
const MIDDLE_PASTE_MS = 200;

/** @param {Uint8Array} bytes */
function arrive(bytes) {
  received.push(bytes);
  wake();
}

/** @param {string} text */
function takeText(text) {
  arrive(new TextEncoder().encode(text.slice(0, mostBytes)));
}

/** @param {File | undefined} file */
async function readFile(file) {
  // A file that cannot be read counts as an empty one, which the game refuses.
  const start = await file
    ?.slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  if (start) arrive(new Uint8Array(start));
}

/** @param {DataTransfer | null} carried */
function takeCarried(carried) {
  if (carried?.files[0]) void readFile(carried.files[0]);
  else takeText(carried?.getData("text/plain") ?? "");
}

function takeFragment() {
  if (location.hash.startsWith("#folk=")) takeText(location.hash);
  if (location.hash.startsWith("#room=")) takeText(location.href);
}

/** @param {number} limit The most bytes to read from any file or text. */
export function watchFiles(limit) {
  mostBytes = limit;
  takeFragment();
  addEventListener("hashchange", takeFragment);
  addEventListener("pointerup", (event) => event.button === 1 && (middleClickedAt = event.timeStamp), true);
  addEventListener("paste", (event) => {
    const isByMiddleClick = event.timeStamp - middleClickedAt < MIDDLE_PASTE_MS;
    if (!isByMiddleClick && !document.querySelector("dialog[open]")) takeCarried(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    takeCarried(event.dataTransfer);
  });
}

/** @returns {Uint8Array | undefined} */
export function takeFile() {
  return received.shift();
}

/** @param {string} extension */
export function askForFile(extension) {
  chooseFile(extension, readFile);
}

export function paste() {
  Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => showBox(say("pasteHere"), ""))
    .then((text) => text !== undefined && takeText(text));
}

/** @param {string} text */
export function copy(text) {
  isCopied = false;
  const write = async () => {
    await navigator.clipboard.writeText(text);
    isCopied = true;
    wake();
  };
  // A page without HTTPS has no clipboard object, but can still copy what is selected.
  const writeInGesture = () => write().catch(() => document.execCommand("copy"));
  write().catch(() => showBox(say("copyThis"), text, writeInGesture));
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
