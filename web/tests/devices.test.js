// Browsers and devices that are not at hand, each played by a stand-in that behaves as its documentation says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, host, visit } from "./harness.js";

const GAME = "?game=two-eats-one&seed=1&player=human&player=human";
const SOUTH = 0;

test("a link from WeChat opens, storage is asked to persist, and Back goes up one screen at a time", async (test) => {
  const safari = () => {
    // The test ends on a blank page, which has no storage.
    if (location.href === "about:blank") return;
    // Reduced motion keeps the title's own board still, so that the game sleeps there.
    localStorage.setItem("folkboard.settings", '{"reduced_motion": true}');
    navigator.storage.persist = async () => !(window.wasAskedToPersist = true);
  };
  const player = await visit(test, await host(test), DESKTOP, safari);
  const { page } = player;
  const depth = () => page.evaluate(() => history.state.depth);
  const back = async () => {
    await page.goBack();
    await player.rest();
  };
  await player.open(`${GAME}&from=singlemessage&isappinstalled=0`);
  assert.ok(!(await player.showsTrouble()));
  await page.keyboard.type("/a2-b2\n");
  await player.savedMoves(1);
  await player.until(() => window.wasAskedToPersist);

  // On Linux a middle click pastes the selection.
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "some selected words");
    window.game.dispatchEvent(new PointerEvent("pointerup", { button: 1, bubbles: true }));
    window.game.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await player.rest();
  assert.ok(!(await player.showsTrouble()));

  await player.keys("Escape");
  assert.equal(await depth(), 2);
  await back();
  await page.keyboard.type("/a3-b3\n");
  await player.savedMoves(2);
  await player.reload();
  assert.equal(await depth(), 1);
  await back();
  await player.keys("Tab", "Shift+Tab");
  await player.hears("Continue");
  await page.goBack();
  assert.equal(page.url(), "about:blank");
  assert.deepEqual(player.faults, []);
});

test("an unmapped pad's resting triggers turn nothing, and its D-pad points", async (test) => {
  const player = await visit(test, await host(test), DESKTOP);
  const { page } = player;
  await player.open(`${GAME}&view=3d`);
  // As on Linux: two sticks, two triggers that rest at -1, and the D-pad last.
  await page.evaluate(() =>
    Object.assign(window.pad, { connected: true, mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0] }),
  );
  await player.until(() => window.seen.frames > (window.before ??= window.seen.frames));
  // A board that turned would never rest.
  await player.rest();
  const push = async (x, y) => {
    for (const hat of [
      [x, y],
      [0, 0],
    ]) {
      await page.evaluate(async (hat) => {
        window.pad.axes.splice(6, 2, ...hat);
        await new Promise((resolve) => (window.onPoll = resolve));
      }, hat);
    }
    await player.rest();
  };
  for (let step = 0; step < 4; step++) await push(-1, 0);
  for (let step = 0; step < 4; step++) await push(0, 1);
  await push(0, -1);
  await player.press(SOUTH);
  await player.rest();
  await push(1, 0);
  await player.press(SOUTH);
  assert.deepEqual(await player.savedMoves(1), ["a2-b2"]);
  assert.deepEqual(player.faults, []);
});

test("on iOS a file is picked, and a link copied, within a tap of their own", async (test) => {
  const iPhone = () => {
    Object.defineProperty(document, "fullscreenEnabled", { value: false });
    navigator.clipboard.writeText = async (text) => {
      if (window.event?.type !== "click") throw new DOMException("not within a gesture", "NotAllowedError");
      window.copied = text;
    };
  };
  const player = await visit(test, await host(test), PHONE, iPhone);
  const { page } = player;
  await player.open(GAME);
  await player.keys("Escape");
  await player.choose("Share");
  await player.choose("Copy link");
  await page.getByRole("button", { name: "Copy" }).tap();
  await player.hears("The link is copied.");
  assert.match(await page.evaluate(() => window.copied), /#folk=1\./);

  await player.keys("Escape");
  await player.choose("Library");
  await player.choose("Open a file");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#file").tap()]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from("[Game pong-hau-ki] a1-b2") });
  await player.until(() => Object.values(localStorage).some((text) => text.includes("1. a1-b2")));
  assert.equal(await page.locator("dialog[open]").count(), 0);
  assert.deepEqual(player.faults, []);
});

test("a browser without <dialog> is told so", async (test) => {
  const site = await host(test);
  const player = await visit(test, site, DESKTOP, () => delete window.HTMLDialogElement);
  await player.page.goto(site.address);
  assert.match(await player.page.getByRole("alert").textContent(), /needs <dialog>/);
  assert.deepEqual(player.faults, []);
});
