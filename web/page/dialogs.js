// What only the page can ask the player for: typed text.

import { canvas, element, wake } from "./shell.js";
import { say } from "./words.js";

const dialog = element("text-dialog", HTMLDialogElement);
const field = element("text", HTMLInputElement);

/** @type {string | undefined} */
let typed;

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
 * For a browser that keeps the clipboard from the page: the player copies `text`, or pastes, by hand.
 * @param {string} title
 * @param {string} text
 * @returns {Promise<string>} What the box held when it was closed.
 */
export function showBox(title, text) {
  const [frame, box] = [element("box-dialog", HTMLDialogElement), element("box", HTMLTextAreaElement)];
  element("box-title", HTMLElement).textContent = title;
  element("box-done", HTMLElement).textContent = say("done");
  Object.assign(box, { value: text, readOnly: text !== "" });
  frame.showModal();
  box.select();
  return new Promise((resolve) => {
    frame.onclose = () => {
      canvas.focus();
      resolve(box.value);
    };
  });
}
