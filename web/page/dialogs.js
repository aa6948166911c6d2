// What only the page can ask the player for: typed text, and files.

import { canvas, element, wake } from "./shell.js";
import { say } from "./words.js";

const dialog = element("text-dialog", HTMLDialogElement);
const field = element("text", HTMLInputElement);

/** @type {string | undefined} */
let typed;
/** @type {Uint8Array | undefined} */
let chosen;

dialog.addEventListener("close", () => {
  typed = field.value;
  canvas.focus();
  wake();
});

/**
 * @param {string} title
 * @param {string} text
 * @param {number} limit
 */
export function askForText(title, text, limit) {
  element("text-title", HTMLElement).textContent = title;
  Object.assign(field, { value: text, maxLength: limit });
  element("text-done", HTMLElement).textContent = say("done");
  typed = undefined;
  // Not within the game's frame, which would be told of the canvas losing its focus.
  setTimeout(() => {
    dialog.showModal();
    field.select();
  });
}

/** @returns {string | undefined} The text, once the player has finished. */
export function takeText() {
  return typed;
}

export function closeText() {
  if (dialog.open) setTimeout(() => dialog.close());
}

/**
 * @param {string} ending
 * @param {number} limit The most bytes to read.
 */
export function askForFile(ending, limit) {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ending });
  picker.onchange = async () => {
    // A file that cannot be read counts as an empty one, which the game refuses.
    const start = await picker.files?.[0]
      ?.slice(0, limit)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    chosen = start && new Uint8Array(start);
    wake();
  };
  picker.click();
}

/** @returns {Uint8Array | undefined} */
export function takeFile() {
  const taken = chosen;
  chosen = undefined;
  return taken;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
