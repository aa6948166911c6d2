// Checks the browser, downloads the game and starts it.

import startGame from "./folkboard.js";
import { watchPads } from "./pads.js";
import { addProgress, canvas, fail } from "./shell.js";
import { startAiWorker } from "./ai-worker.js";
import { say } from "./words.js";

/** @returns {string | undefined} */
function whatIsMissing() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (typeof HTMLDialogElement !== "function") return "<dialog>";
  // A module with one SIMD instruction, as a feature test. The AI needs SIMD.
  const vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  if (!WebAssembly.validate(Uint8Array.from(vectors))) return "WebAssembly SIMD";
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe ? undefined : "WebGL2";
}

/**
 * Downloads and compiles a WebAssembly module.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Given decompressed bytes, which are right however the host compresses.
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(name, onProgress) {
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, onward) {
      onProgress?.(chunk.byteLength);
      onward.enqueue(chunk);
    },
  });
  const body = (await download(name)).body?.pipeThrough(counter);
  // Streaming compilation needs this MIME type, which not every host sends.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} was answered with ${response.status}`);
  return response;
}

/** Fetches the computer player. The game does not wait for it: its requests queue until the worker has started. */
async function loadAiWorker() {
  const script = download("worker.js").then((response) => response.text());
  startAiWorker(...(await Promise.all([compile("worker_bg.wasm"), script])));
}

/**
 * Keeps the browser's own shortcuts from reaching the canvas, where the game would consume them.
 * @param {KeyboardEvent} event
 */
function leaveToBrowser(event) {
  // On a non-Latin layout, such as Russian or Greek, a shortcut goes by the physical key.
  const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
  const isShortcut = (event.ctrlKey || event.metaKey) !== event.altKey && !/^([zy]|shift|control|meta|alt)$/i.test(key);
  const isTyped = event.altKey && event.key.length === 1;
  if (event.target === canvas && (/^F\d+$/.test(event.key) || (isShortcut && !isTyped))) event.stopPropagation();
}

/**
 * Hides `devicePixelContentBoxSize` under device emulation, where it is in the real screen's pixels. The game then
 * sizes its canvas by the pixel ratio, which is right under emulation and at most a pixel out anywhere.
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry} */
  const box = await new Promise((resolve) =>
    new ResizeObserver(([entry], observer) => {
      observer.disconnect();
      resolve(entry);
    }).observe(document.documentElement),
  );
  const reported = box.devicePixelContentBoxSize?.[0]?.inlineSize ?? 0;
  if (Math.abs(reported - box.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

async function start() {
  addProgress(0);
  const missing = whatIsMissing();
  if (missing) return fail(say("missing", missing));
  const game = await compile("folkboard_bg.wasm", addProgress).catch(notLoaded);
  if (!game) return;
  const aiWorker = loadAiWorker().catch(notLoaded);
  watchPads();
  addEventListener("keydown", leaveToBrowser, true);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop());
  canvas.addEventListener("webglcontextlost", () => fail(say("graphicsLost")));
  await distrustEmulatedPixels();
  await startGame({ module_or_path: game });
  await aiWorker;
  // This comes after the downloads, so that the offline copy is filled from the browser's HTTP cache.
  await keepOffline().catch((cause) => console.warn("Folkboard will not work offline:", cause));
}

async function keepOffline() {
  await navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" });
}

/** @param {Error} cause */
function notLoaded(cause) {
  fail(say("notLoaded", cause.message));
}

/** @param {unknown} [cause] */
function stop(cause) {
  if (cause) console.error(cause);
  fail(say("stopped"));
}

start().catch(stop);
