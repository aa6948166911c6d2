// Fetches the games' files that are not in the WebAssembly module. The service worker caches them as they pass.

import { wake } from "./shell.js";

const PATIENCE_MS = 60_000;

/** @typedef {{ bytes?: Uint8Array, state: "underway" | "fetched" | "kept" | "failed" }} Download */

/** @type {Map<string, Download>} */
const downloads = new Map();

/**
 * Fetches a file, or fetches it again. Bytes that have already arrived stay available.
 * @param {string} name
 * @returns {Download}
 */
function start(name) {
  /** @type {Download} */
  const download = { bytes: downloads.get(name)?.bytes, state: "underway" };
  downloads.set(name, download);
  const passesServiceWorker = Boolean(navigator.serviceWorker?.controller);
  fetch(new URL(name, import.meta.url), { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (response) => {
      // Some hosts answer for a missing file with a page.
      const isPage = response.headers.get("Content-Type")?.includes("text/html");
      if (!response.ok || isPage) throw new Error(`it was answered with ${isPage ? "a page" : response.status}`);
      download.bytes = new Uint8Array(await response.arrayBuffer());
      download.state = passesServiceWorker ? "kept" : "fetched";
    })
    .catch((cause) => {
      console.warn(`${name} was not fetched:`, cause);
      download.state = "failed";
    })
    .finally(wake);
  return download;
}

/**
 * Starts to fetch those of the files that have not been asked for yet.
 * @param {string} names Separated by spaces.
 * @param {boolean} mustBeKept Whether a file counts only once it is in the offline cache.
 * @returns {number | undefined} The share of the files that have arrived, or nothing if one has failed.
 */
export function downloadFiles(names, mustBeKept) {
  const all = names.split(" ").map((name) => downloads.get(name) ?? start(name));
  const missing = all.filter(({ bytes, state }) => (mustBeKept ? state !== "kept" : !bytes));
  return missing.some(({ state }) => state === "failed") ? undefined : 1 - missing.length / all.length;
}

/**
 * @param {string} name
 * @returns {Uint8Array | undefined} The file, once it has arrived. The first call fetches it.
 */
export function readDownload(name) {
  return (downloads.get(name) ?? start(name)).bytes;
}

export function retryDownloads() {
  for (const [name, { state }] of downloads) if (state === "failed") start(name);
}

/** @returns {boolean} Whether this browser, at this address, has an offline cache. */
export function canKeepDownloads() {
  return Boolean(navigator.serviceWorker);
}

addEventListener("online", retryDownloads);
// What was fetched before this release's service worker took over is not in its cache.
navigator.serviceWorker?.addEventListener("controllerchange", () => [...downloads.keys()].forEach(start));
