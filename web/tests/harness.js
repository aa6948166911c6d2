// Serves `dist/` from a sub-folder, as a bare static host would, and opens it in Chromium.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/games/folk%20board/";
// No type for .wasm, since some hosts have none.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// Only keeps a failure from hanging: without a graphics card, a frame can take seconds.
const PATIENCE_MS = 180_000;
const HAS_MESA = existsSync("/usr/share/glvnd/egl_vendor.d/50_mesa.json");

export const DESKTOP = { viewport: { width: 640, height: 360 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function host(test) {
  const site = { isUp: true, suffix: "" };
  const server = createServer((request, response) => {
    if (!site.isUp) return request.socket.destroy();
    const path = request.url.split("?")[0];
    const name = path.slice(FOLDER.length).replace(/^(release-\d+)[^/]*/, "$1") || "index.html";
    const file = new URL(name, DIST);
    if (!path.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
    // A suffix makes it a new release of the same files.
    const bytes = readFileSync(file);
    const body = name.includes("/") ? bytes : bytes.toString().replace(/release-\d+/g, `$&${site.suffix}`);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  test.after(() => server.close().closeAllConnections());
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${FOLDER}` });
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("no Chromium on PATH, and CHROMIUM is not set");
}

// Runs in the page before anything else, to see what the game does and to stand in for a pad.
function spy() {
  const seen = (window.seen = { frames: 0, waiting: 0, sounds: 0, rumbles: 0, stoppedWorkers: 0 });
  const request = window.requestAnimationFrame.bind(window);
  window.nextFrame = () => new Promise(request);
  window.requestAnimationFrame = (draw) => {
    seen.frames++;
    return request(draw);
  };
  const count = (kind, method, tally) => {
    const original = kind.prototype[method];
    kind.prototype[method] = function (...values) {
      seen[tally]++;
      return original.apply(this, values);
    };
  };
  count(AudioBufferSourceNode, "start", "sounds");
  count(Worker, "terminate", "stoppedWorkers");
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (window.thinksForEver && typeof message === "string") seen.waiting++;
    else post.call(this, message);
  };
  window.pad = {
    index: 0,
    connected: false,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    vibrationActuator: { playEffect: async () => seen.rumbles++ },
  };
  navigator.getGamepads = () => {
    window.onPoll?.();
    return [window.pad.connected ? window.pad : null];
  };
}

export async function visit(test, site, device, setUp = () => {}) {
  // Mesa draws twice as fast as Chromium's own software.
  const drawing = HAS_MESA
    ? ["--use-angle=gl-egl", "--enable-gpu", "--ignore-gpu-blocklist"]
    : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const env = { ...process.env, EGL_PLATFORM: "surfaceless" };
  const browser = await chromium.launch({ executablePath: findChromium(), args: [...drawing, "--disable-quic"], env });
  test.after(() => browser.close());
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(spy);
  await context.addInitScript(setUp);
  const page = await context.newPage();
  const faults = [];
  // Bevy's errors arrive as ordinary lines.
  page.on(
    "console",
    (line) => (line.type() === "error" || /ERROR|panicked/.test(line.text())) && faults.push(line.text()),
  );
  page.on("pageerror", (error) => faults.push(error.message));
  context.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(site.address) && !address.startsWith("blob:")) faults.push(`a request for ${address}`);
  });
  return new Visit(page, site, faults);
}

class Visit {
  constructor(page, site, faults) {
    Object.assign(this, { page, site, faults });
  }

  async open(query = "") {
    await this.page.goto(this.site.address + query);
    await this.rest();
  }

  async reload() {
    await this.page.reload();
    await this.rest();
  }

  until(condition, value) {
    return this.page.waitForFunction(condition, value, { polling: 100 });
  }

  /** Waits until the game is shown and asks for no more frames. */
  async rest() {
    await this.until(() => document.querySelector("#cover.lifted, #cover [role=alert]"));
    assert.equal(await this.page.locator("[role=alert]").allTextContents().then(String), "", this.faults.join("\n"));
    for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(200)) {
      const drew = await this.page.evaluate(async () => {
        const before = window.seen.frames;
        for (let count = 0; count < 4; count++) await window.nextFrame();
        return window.seen.frames > before;
      });
      if (!drew) return;
    }
    assert.fail("the game never went to sleep");
  }

  /** Presses keys, and waits for the game to rest. */
  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
    await this.rest();
  }

  /** Waits until a screen reader has been told `words`. */
  hears(words) {
    return this.page.locator("#announcements p", { hasText: words }).first().waitFor({ state: "attached" });
  }

  /** Moves the focus to the control that a screen reader calls `label`, and presses it. */
  async choose(label) {
    for (let presses = 0; presses < 40; presses++) {
      await this.keys("Tab");
      const focused = await this.page.locator("#announcements p").last().textContent();
      if (focused.startsWith(label)) return this.keys("Enter");
    }
    assert.fail(`no control is called ${label}`);
  }

  seen() {
    return this.page.evaluate(() => window.seen);
  }

  async savedMoves(count) {
    const moves = await this.until((count) => {
      const moves =
        localStorage
          .getItem("folkboard.current")
          ?.split("\n\n")[1]
          ?.match(/\w+-[\w-]+/g) ?? [];
      return moves.length === count && moves;
    }, count);
    return moves.jsonValue();
  }

  /** Holds each just until the page has polled it, which may be less than a frame. */
  press(...buttons) {
    return this.page.evaluate(async (buttons) => {
      for (const [button, value] of buttons.flatMap((button) => [
        [button, 1],
        [button, 0],
      ])) {
        window.pad.buttons[button] = { pressed: value === 1, value };
        await new Promise((resolve) => (window.onPoll = resolve));
      }
    }, buttons);
  }

  /** Whether the game shows a line in the colour that it keeps for trouble. */
  async showsTrouble() {
    const { width, height } = this.page.viewportSize();
    const picture = await this.page.screenshot({ clip: { x: 0, y: height - 70, width, height: 70 } });
    return this.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const painter = new OffscreenCanvas(image.width, image.height).getContext("2d");
        painter.drawImage(image, 0, 0);
        const { data } = painter.getImageData(0, 0, image.width, image.height);
        const isEmber = (at) =>
          at % 4 === 0 &&
          data[at] > 170 &&
          Math.abs(data[at + 2] / data[at] - 0.52) < 0.04 &&
          Math.abs(data[at + 1] / data[at] - 0.63) < 0.04;
        return data.filter((_, at) => isEmber(at)).length > 150;
      },
      [...picture],
    );
  }
}
