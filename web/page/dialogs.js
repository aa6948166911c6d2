// HTML dialogs for what the canvas cannot do: text entry, picking a file, and copying or pasting by hand.

import { canvas, element, wake } from "./shell.js";
import { say } from "./words.js";

/** @type {string | undefined} */
let typed;

/**
 * @param {string} id
 * @returns {Promise<string>} The value of the button that closed it. It is empty after Esc.
 */
function showDialog(id) {
  const dialog = element(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      canvas.focus();
      resolve(dialog.returnValue);
    };
  });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {number} limit
 */
export function askForText(title, text, limit) {
  const field = element("text", HTMLInputElement);
  element("text-title", HTMLElement).textContent = title;
  Object.assign(field, { value: text, maxLength: limit });
  element("text-done", HTMLElement).textContent = say("done");
  typed = undefined;
  // Deferred, so that the canvas's blur event does not fire within the game's frame.
  setTimeout(async () => {
    const closed = showDialog("text-dialog");
    field.select();
    typed = (await closed) === "done" ? field.value : text;
    wake();
  });
}

/** @returns {string | undefined} The text, once the player has finished. */
export function takeText() {
  return typed;
}

export function closeText() {
  const dialog = element("text-dialog", HTMLDialogElement);
  if (dialog.open) setTimeout(() => dialog.close());
}

/**
 * Shows a text box in which the player copies `text` or pastes, for a browser that denies the game the clipboard.
 * @param {string} title
 * @param {string} text
 * @param {() => void} [onDone] Runs within the press of the button, which is when Safari allows the clipboard.
 * @returns {Promise<string | undefined>} What the box held, unless it was cancelled.
 */
export async function showBox(title, text, onDone) {
  const box = element("box", HTMLTextAreaElement);
  element("box-title", HTMLElement).textContent = title;
  const done = element("box-done", HTMLElement);
  Object.assign(done, { textContent: say(onDone ? "copy" : "done"), onclick: onDone ?? null });
  Object.assign(box, { value: text, readOnly: text !== "" });
  const closed = showDialog("box-dialog");
  box.select();
  return (await closed) === "done" ? box.value : undefined;
}

/**
 * Opens the file picker. Its input is in the document, since iOS garbage-collects a detached one while it is open.
 * @param {string} extension
 * @param {(file: File | undefined) => void} onChosen
 */
export function chooseFile(extension, onChosen) {
  const picker = element("file", HTMLInputElement);
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  // A phone greys out every file whose type it does not know.
  Object.assign(picker, { accept: isTouchScreen ? "" : `.${extension},.txt,.pgn,.fen,.jgs`, value: "" });
  picker.onchange = () => {
    element("file-dialog", HTMLDialogElement).close();
    onChosen(picker.files?.[0]);
  };
  if (!isTouchScreen && navigator.userActivation?.isActive) return picker.click();
  // iOS opens its picker only within a tap, and the game learns of a tap a frame later. A pad's press is no gesture.
  element("file-title", HTMLElement).textContent = say("chooseFile");
  element("file-cancel", HTMLElement).textContent = say("cancel");
  setTimeout(() => showDialog("file-dialog"));
}
