import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, host, visit } from "./harness.js";

test("a Chinese browser gets Chinese, and a game can be played by ear", async (test) => {
  const player = await visit(test, await host(test), { ...DESKTOP, locale: "zh-CN" });
  const { page } = player;
  await player.open("?game=two-eats-one&position=...2/..../1.2./.1..+1&option=lone%3Dloses");
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
  for (const [keys, words] of [
    ["d", "白方的棋子：a2, b1。"],
    ["/b1-c2\n", "那个位置已有棋子"],
    ["hh", "b1-b2：一步获胜。"],
    ["/b1-b2\n", "你赢了！"],
  ]) {
    await page.keyboard.type(keys);
    await player.hears(words);
  }
  assert.deepEqual(player.faults, []);
});

test("the worker sets a puzzle, and the large font is fetched only for a name that needs it", async (test) => {
  const seats = ["red", "blue", "yellow", "green", "violet", "white"].map((colour) => ({
    name: "赵鑫",
    colour,
    player: "human",
  }));
  const settings = JSON.stringify({ reduced_motion: true, games: { "chinese-checkers": { seats } } });
  const player = await visit(
    test,
    await host(test),
    DESKTOP,
    `localStorage.setItem("folkboard.settings", '${settings}')`,
  );
  const { page } = player;
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const fonts = [];
  page.context().on("request", (request) => request.url().includes("Names") && fonts.push(request));
  await player.open("?lang=en");
  await player.choose("Puzzles");
  await keys("Enter", "Enter");
  await player.hears("steps on your rival");
  assert.equal(fonts.length, 0);
  const fetched = page.waitForResponse(/Names/);
  await player.keys(...Array(4).fill("Escape"));
  await player.choose("Play");
  await keys("Enter", "Escape");
  assert.ok((await fetched).ok());
  await player.rest();
  assert.deepEqual(player.faults, []);
});
