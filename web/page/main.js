// Checks the browser, downloads the game and starts it.

import startGame from "./folkboard.js";
import { watchPads } from "./pads.js";
import { addProgress, canvas, fail } from "./shell.js";
import { hireThinker } from "./thinker.js";

/** @returns {string | undefined} */
function whatIsMissing() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe ? undefined : "WebGL2";
}

/**
 * Counts the bytes as they are unpacked, which is right whatever the host compresses.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name} was answered with ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, onward) {
      addProgress(chunk.byteLength);
      onward.enqueue(chunk);
    },
  });
  // Not every host knows this type, which compiling during the download needs.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The game takes every key that reaches its canvas, so the browser's own are kept from it.
 * @param {KeyboardEvent} event
 */
function leaveToBrowser(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) !== event.altKey && !/^([zy]|control|meta|alt)$/i.test(event.key);
  const isTyped = event.altKey && event.key.length === 1;
  if (event.target === canvas && (/^F\d+$/.test(event.key) || (isShortcut && !isTyped))) event.stopPropagation();
}

async function start() {
  const missing = whatIsMissing();
  if (missing) {
    return fail(
      `Folkboard needs ${missing}, which this browser lacks or has turned off. ` +
        "Turn on hardware acceleration in its settings, or try a current Chrome, Edge, Firefox or Safari.",
    );
  }
  const files = await Promise.all([
    WebAssembly.compileStreaming(download("folkboard_bg.wasm")),
    WebAssembly.compileStreaming(download("worker_bg.wasm")),
    download("worker.js").then((response) => response.text()),
  ]).catch((cause) => fail(`Folkboard could not be loaded (${cause.message}). Check the connection, and reload.`));
  if (!files) return;
  const [game, thinker, thinkerScript] = files;
  hireThinker(thinker, thinkerScript);
  watchPads();
  addEventListener("keydown", leaveToBrowser, true);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop());
  canvas.addEventListener("webglcontextlost", () =>
    fail("The browser took the graphics away from Folkboard. Reload to go on from the last saved move."),
  );
  await startGame({ module_or_path: game });
  // After the download, so that the copy for playing offline comes from the browser's cache.
  await keepOffline().catch((cause) => console.warn("Folkboard will not work offline:", cause));
}

async function keepOffline() {
  await navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" });
}

/** @param {unknown} [cause] */
function stop(cause) {
  if (cause) console.error(cause);
  fail("Folkboard stopped unexpectedly. Reload to go on from the last saved move.");
}

start().catch(stop);
