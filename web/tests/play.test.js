import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, host, visit } from "./harness.js";

const GAME = "?game=chinese-checkers&seed=1&player=human&player=level1";
// Where the holes are in the 2D view, which a small screen starts in.
const ON_DESKTOP = { n1: [289, 268], m6: [299, 250], n4: [350, 268], m8: [340, 250], n2: [310, 268], m7: [320, 250] };
const ON_PHONE = { n1: [148, 445], m6: [159, 426], n4: [212, 445], m8: [201, 426] };
const [SOUTH, WEST, BUMPER, UP] = [0, 2, 5, 12];

test("a mouse plays, a reload resumes, and it goes on offline and in a new release", async (test) => {
  const site = await host(test);
  const player = await visit(test, site, DESKTOP);
  const { page } = player;
  const move = async (...holes) => {
    for (const hole of holes) await page.mouse.click(...ON_DESKTOP[hole]);
  };
  // The computer player is held back until after the first move, as on a slow connection.
  const workerRequest = new Promise((resolve) => page.route("**/worker_bg.wasm", resolve, { times: 1 }));
  await player.open(GAME);
  assert.match(await page.title(), /Folkboard/);
  assert.equal(await page.$eval("progress", (bar) => bar.position), 1);
  await move("n1", "m6");
  await player.savedMoves(1);
  assert.equal(page.workers().length, 0);
  await (await workerRequest).continue();
  const [first, reply] = await player.savedMoves(2);
  assert.equal(first, "n1-m6");
  assert.equal(page.workers().length, 1);

  const cached = () => page.evaluate(() => caches.keys());
  await player.until(() => navigator.serviceWorker.controller);
  const [firstRelease] = await cached();
  site.isUp = false;
  await page.context().setOffline(true);
  await player.reload();
  await move("n4", "m8");
  assert.deepEqual((await player.savedMoves(4)).slice(0, 3), [first, reply, "n4-m8"]);

  Object.assign(site, { isUp: true, suffix: "b" });
  await page.context().setOffline(false);
  await player.reload();
  assert.match(await page.getAttribute("script", "src"), /^release-\d+b\//);
  while (String(await cached()) !== `${firstRelease}b`) await page.waitForTimeout(200);
  await move("n2", "m7");
  assert.equal((await player.savedMoves(6))[4], "n2-m7");
  assert.deepEqual(player.faults, []);
});

test("a finger taps and drags on a phone, whose canvas follows its size and pixel ratio", async (test) => {
  const player = await visit(test, await host(test), { ...PHONE, deviceScaleFactor: 1.5 });
  const { page } = player;
  const hasSize = (size) =>
    player.until((size) => String([window.game.width, window.game.height]) === size, String(size));
  await player.open(GAME);
  await hasSize([540, 1110]);
  for (const hole of ["n1", "m6"]) await page.touchscreen.tap(...ON_PHONE[hole]);
  assert.equal((await player.savedMoves(2))[0], "n1-m6");
  await player.rest();

  const chromium = await page.context().newCDPSession(page);
  for (const [type, ...holes] of [["touchStart", "n4"], ["touchMove", "m8"], ["touchEnd"]]) {
    const touchPoints = holes.map((hole) => ({ x: ON_PHONE[hole][0], y: ON_PHONE[hole][1] }));
    await chromium.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  assert.equal((await player.savedMoves(4))[2], "n4-m8");
  await page.setViewportSize({ width: 400, height: 320 });
  await hasSize([600, 480]);
  assert.deepEqual(player.faults, []);
});

test("a pad wakes the game and plays, and Undo stops the computer's thinking", async (test) => {
  const player = await visit(test, await host(test), DESKTOP);
  const { page } = player;
  await player.open(GAME);
  await page.evaluate(() => (window.pad.connected = true));
  await player.until(() => window.seen.frames > (window.before ??= window.seen.frames));
  await player.rest();
  await player.press(BUMPER, SOUTH, BUMPER, SOUTH);
  const firstRound = await player.savedMoves(2);
  await player.rest();

  await page.evaluate(() => (window.thinksForEver = true));
  await player.press(BUMPER, SOUTH, BUMPER, SOUTH);
  await player.until(() => window.seen.waiting === 1);
  await player.press(WEST);
  assert.deepEqual(await player.savedMoves(2), firstRound);
  assert.equal((await player.seen()).stoppedWorkers, 1);
  await page.evaluate(() => (window.thinksForEver = false));
  await player.press(BUMPER, SOUTH, BUMPER, SOUTH);
  await player.savedMoves(4);
  await player.rest();

  // The far corner holds the other seat's marbles, which are refused.
  await player.press(...Array(14).fill(UP), SOUTH);
  await player.until(() => window.seen.rumbles === 1);
  assert.deepEqual(player.faults, []);
});
