import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, host, visit } from "./harness.js";

const GAME = "?game=two-eats-one&seed=1";

async function type(player, move) {
  await player.page.keyboard.type(`/${move}\n`);
  await player.rest();
}

test("a bad parameter gets a message and the title, from which keys name a seat and start a game", async (test) => {
  // Reduced motion keeps the title's own board still, so that the game sleeps there.
  const calm = () => localStorage.setItem("folkboard.settings", '{"reduced_motion": true}');
  const player = await visit(test, await host(test), DESKTOP, calm);
  const { page } = player;
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await player.open("?game=go");
  assert.ok(await player.showsTrouble());
  // Play, the first game, no lesson, and on past Rules, six numbers of players and a colour to the first seat.
  await keys("Enter", "Enter", "Escape", ...Array(9).fill("Tab"), "Enter");
  await player.rest();
  await player.choose("Name in this game");
  await page.getByLabel("Name in this game").fill("Cancelled");
  await player.keys("Escape");
  await keys("Enter");
  await page.locator("dialog[open]").waitFor();
  assert.equal(await page.getByLabel("Name in this game").inputValue(), "");
  await page.getByLabel("Name in this game").fill("梅 <b>");
  await keys("Enter");
  await player.until(() => localStorage.getItem("folkboard.settings").includes("梅 <b>"));
  await player.rest();
  await keys("Escape", ...Array(9).fill("Shift+Tab"), "Enter");
  await player.rest();
  assert.ok(!(await player.showsTrouble()));
  await type(player, "n1-m6");
  assert.match(await page.evaluate(() => localStorage.getItem("folkboard.current")), /Seat1 "梅 <b>"/);
  assert.deepEqual(player.faults, []);
});

test("full storage is told of and play goes on, and so is a lost context", async (test) => {
  const fill = () => {
    // Else the game would lower the quality by itself, and find out from saving that.
    localStorage.setItem("folkboard.settings", '{"quality": "low"}');
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // That much did not fit; half may.
      }
    }
  };
  const player = await visit(test, await host(test), DESKTOP, fill);
  await player.open(GAME);
  assert.ok(!(await player.showsTrouble()));
  await type(player, "a2-b2");
  assert.ok(await player.showsTrouble());
  assert.deepEqual(player.faults, []);
  await player.page.$eval("canvas", (canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  assert.match(await player.page.getByRole("alert").textContent(), /took the graphics away/);
});

test("blocked storage is told of at once, and sound waits for a gesture", async (test) => {
  const block = () => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  };
  const player = await visit(test, await host(test), DESKTOP, block);
  await player.open(GAME);
  assert.ok(await player.showsTrouble());
  assert.equal((await player.seen()).sounds, 0);
  await type(player, "a2-b2");
  assert.ok((await player.seen()).sounds > 1);
  assert.deepEqual(player.faults, []);
});

test("a browser without WebGL2 is told so", async (test) => {
  const site = await host(test);
  const player = await visit(test, site, DESKTOP, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.page.goto(site.address);
  assert.match(await player.page.getByRole("alert").textContent(), /needs WebGL2/);
  assert.deepEqual(player.faults, []);
});
