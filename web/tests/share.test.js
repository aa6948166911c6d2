import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, host, visit } from "./harness.js";

const FRAGMENT = new URL(readFileSync(new URL("../../tests/data/link-1.txt", import.meta.url), "utf8")).hash;
const BETWEEN_PEOPLE = '[Game "two-eats-one"] [Seat1 "<b>Mei</b>"] a2-b2';

const library = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("folkboard.game."))
      .map((key) => localStorage.getItem(key).split("\n\n")[1].trim())
      .sort(),
  );

function carry(page, kind, text, isFile) {
  return page.evaluate(
    ([kind, text, isFile]) => {
      const data = new DataTransfer();
      if (isFile) data.items.add(new File([Uint8Array.from(text, (byte) => byte.charCodeAt(0))], "game.folk"));
      else data.setData("text/plain", text);
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      window.game.dispatchEvent(kind === "drop" ? new DragEvent(kind, init) : new ClipboardEvent(kind, init));
    },
    [kind, text, isFile],
  );
}

test("a link, a paste and a drop each open a game, and a reply goes back as a link", async (test) => {
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const player = await visit(test, await host(test), device);
  const { page } = player;
  await player.open(FRAGMENT);
  assert.deepEqual(await library(page), ["1. n1-m6 d1-e6 {a comment} 2. o3-m7 (n4-m8 d4-e8) c3-e7"]);
  assert.equal(page.url(), player.site.address);

  await carry(page, "paste", "https://example.org/" + FRAGMENT.slice(0, 60));
  await player.hears("damaged or cut short");
  await carry(page, "drop", `${BETWEEN_PEOPLE}\na1-a4`, true);
  await player.hears("move 2");
  await player.rest();
  await player.keys("Enter");
  assert.equal((await library(page))[0], "1. a2-b2");

  // The menu, on past Rules, Settings, the draw and Resign to Share, and Copy link.
  await player.keys("Escape", ...Array(5).fill("Tab"), "Enter", "Enter");
  await player.hears("The link is copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${player.site.address}#folk=1.`), link);
  await page.goto(link);
  await player.hears("<b>Mei</b> played a2-b2");
  await page.keyboard.type("/a3-b3\n");
  await player.hears("send it to the next player");
  await player.rest();
  await player.keys("Enter");
  assert.notEqual(await page.evaluate(() => navigator.clipboard.readText()), link);

  // Another tab's game becomes the one in progress, and yet a reload resumes this tab's.
  await page.evaluate(() => localStorage.setItem("folkboard.current", '[Game "peg-solitaire"]\n\n1. 46-44'));
  await player.reload();
  await page.keyboard.type("/d2-c2\n");
  await player.hears("Open their link when it comes");
  await player.keys("Escape");
  await player.choose("Play on here");
  await page.keyboard.type("/d2-c2\n");
  await player.savedMoves(3);
  assert.deepEqual((await library(page)).slice(0, 2), ["1. 46-44", "1. a2-b2 a3-b3 2. d2-c2"]);

  // A name in GBK, and a whole record in UTF-16.
  for (const [bytes, part] of [
    ['[Game "two-eats-one"] [Seat1 "\xba\xec"] a2-b2', '[Seat1 "红"]'],
    ["\xff\xfe" + '[Game "pong-hau-ki"] a1-b2'.replace(/./g, "$&\0"), "1. a1-b2"],
  ]) {
    await carry(page, "drop", bytes, true);
    await player.until((part) => Object.values(localStorage).some((text) => text.includes(part)), part);
  }
  assert.deepEqual(player.faults, []);
});
