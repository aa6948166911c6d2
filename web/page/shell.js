// The page round the game: its loading and error overlay, its URL and its window.

import { say } from "./words.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const canvas = element("game", HTMLCanvasElement);
const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const reload = element("reload", HTMLButtonElement);

const announcements = element("announcements", HTMLElement);
const KEPT_ANNOUNCEMENTS = 20;

/** @type {Uint8Array | "coming" | undefined} */
let font;
let hasFailed = false;
let wakeGame = () => {};
let drawOneFrame = () => {};
let timer = 0;

/** Wakes the game's event loop for a frame. */
export function wake() {
  if (!hasFailed) wakeGame();
}

/** @param {() => void} callback */
export function onWake(callback) {
  wakeGame = callback;
}

/** @param {() => void} callback */
export function onTimer(callback) {
  drawOneFrame = callback;
}

/** @param {number | undefined} milliseconds When to draw one frame. It replaces the last such request. */
export function setTimer(milliseconds) {
  clearTimeout(timer);
  if (milliseconds !== undefined) timer = setTimeout(() => hasFailed || drawOneFrame(), Math.ceil(milliseconds));
}

export function reloadPage() {
  location.reload();
}

/** @param {number} bytes */
export function addProgress(bytes) {
  progress.value += bytes;
  const percent = Math.floor((100 * progress.value) / progress.max);
  if (!hasFailed) status.textContent = percent < 100 ? say("loading", percent) : say("settingUp");
}

export function showGame() {
  if (hasFailed) return;
  cover.classList.add("lifted");
  canvas.focus();
}

/**
 * Shows a fatal error over the game. Only the first error is shown, since the rest follow from it.
 * @param {string} message
 */
export function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  cover.classList.remove("lifted");
  progress.hidden = true;
  status.setAttribute("role", "alert");
  status.textContent = message;
  reload.textContent = say("reload");
  reload.hidden = false;
  reload.onclick = () => location.reload();
  reload.focus();
}

/** Reloads after a fatal error. A pad calls this, since it cannot press the page's Reload button. */
export function reloadIfFailed() {
  if (hasFailed) location.reload();
}

/** @returns {string} */
export function query() {
  return location.search;
}

/** @returns {Float32Array} */
export function windowSize() {
  return Float32Array.of(innerWidth, innerHeight);
}

/** @returns {boolean} */
export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @returns {string} The page's URL, as the base of shared links. */
export function site() {
  return location.origin + location.pathname;
}

/** @returns {boolean} */
export function canGoFullScreen() {
  return Boolean(document.fullscreenEnabled);
}

/** @returns {boolean} */
export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} isFull */
export function setFullScreen(isFull) {
  const change = isFull ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.then(wake, wake);
}

/**
 * Has a screen reader say something.
 * @param {string} words
 */
export function announce(words) {
  announcements.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (announcements.childElementCount > KEPT_ANNOUNCEMENTS) announcements.firstElementChild?.remove();
}

/** @returns {Uint8Array | undefined} The font for Chinese names, once it has arrived. The first call fetches it. */
export function largeFont() {
  if (font) return font === "coming" ? undefined : font;
  font = "coming";
  fetch(new URL("FolkboardKai-Names.ttf", import.meta.url))
    .then(async (response) => {
      const bytes = new Uint8Array(await response.arrayBuffer());
      // Some hosts answer for a missing file with a page. A TrueType font begins with its version, 1.0.
      if (new DataView(bytes.buffer).getUint32(0) === 0x10000) font = bytes;
      wake();
    })
    .catch((cause) => console.warn("Some names will not be drawn:", cause));
  return undefined;
}
