// The page round the game: its cover, its address and its window.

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

let hasFailed = false;
let ring = () => {};

/** Asks a sleeping game for a frame. */
export function wake() {
  if (!hasFailed) ring();
}

/** @param {() => void} bell */
export function onWake(bell) {
  ring = bell;
}

/** @param {number} bytes */
export function addProgress(bytes) {
  progress.value += bytes;
  const percent = Math.floor((100 * progress.value) / progress.max);
  if (!hasFailed) status.textContent = percent < 100 ? `Loading… ${percent}%` : "Setting the table…";
}

export function showGame() {
  if (hasFailed) return;
  cover.classList.add("lifted");
  canvas.focus();
}

/**
 * Covers the game with why it cannot go on. Only the first cause is told, since the rest follow from it.
 * @param {string} message
 */
export function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  cover.classList.remove("lifted");
  progress.hidden = true;
  status.setAttribute("role", "alert");
  status.textContent = message;
  reload.hidden = false;
  reload.onclick = () => location.reload();
  reload.focus();
}

/** For a pad, which the page's own buttons do not hear. */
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

/** @returns {boolean} */
export function wasAtSavedGame() {
  return history.state?.isAtSavedGame === true;
}

/**
 * Tells a reload whether to resume the saved game. The link that began a game must not begin it again.
 * @param {boolean} isAtSavedGame
 */
export function setAtSavedGame(isAtSavedGame) {
  if (isAtSavedGame && wasAtSavedGame()) return;
  const view = new URLSearchParams(location.search).get("view");
  const kept = view === "2d" || view === "3d" ? `?view=${view}` : "";
  history.replaceState({ isAtSavedGame }, "", location.pathname + kept);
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
