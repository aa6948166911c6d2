import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, visit } from "./harness.js";
import { playInTerminal, room, serve } from "./server.js";

/** Reduced motion keeps the title's own board still, so that the game sleeps there. */
function settle() {
  if (!localStorage.getItem("folkboard.settings")) {
    localStorage.setItem("folkboard.settings", '{"reduced_motion": true, "view": "2d"}');
  }
}

async function sitDown(player, link, name) {
  await player.open(new URL(link).hash);
  await player.hears("You are invited");
  await player.choose("Your name");
  await player.page.locator("#text").fill(name);
  await player.keys("Enter");
  await player.choose("Take a seat");
}

async function untilTurnOf(link, seat) {
  while (room("show", link).to_move !== seat) await sleep(200);
}

/** Types a legal move for the seat, and waits until the server has it. */
async function move(player, link, seat) {
  await untilTurnOf(link, seat);
  await player.rest();
  const { moves, position } = room("show", link);
  await player.page.keyboard.type(`/${moves[0]}\n`);
  while (room("show", link).position === position) await sleep(200);
}

async function resign(player) {
  await player.keys("Escape");
  await player.choose("Resign");
  await player.choose("Resign as");
}

const library = (player) =>
  player.until(() => Object.entries(localStorage).find(([key]) => key.startsWith("folkboard.game."))?.[1]);

test(
  "two browsers and a terminal play one game, through a reload and a restart",
  { timeout: 900_000 },
  async (test) => {
    const server = await serve(test);
    const { link } = room("new", "chinese-checkers", "--option", "players=3", "--server", server.address);
    const laptop = await visit(test, server, DESKTOP, settle);
    const phone = await visit(test, server, PHONE, settle);
    await sitDown(laptop, link, "Mei");
    await sitDown(phone, link, "<b>Tom</b>");
    const terminal = playInTerminal(test, link);
    await laptop.hears("Your turn");
    await move(laptop, link, 1);
    await phone.hears("Mei");
    await move(phone, link, 2);

    await phone.reload();
    await move(laptop, link, 1);
    await phone.hears("Your turn");
    await move(phone, link, 2);
    await untilTurnOf(link, 1);

    // A hidden tab reconnects without a frame, and says in its title when the turn has come.
    await phone.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await server.kill();
    await laptop.hears("Reconnecting");
    await server.start();
    assert.equal(await phone.page.title(), "Folkboard");
    await move(laptop, link, 1);
    await phone.until(() => document.title.includes("Your move"));
    await phone.page.evaluate(() => {
      delete document.hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.equal(await phone.page.title(), "Folkboard");
    await move(phone, link, 2);
    await untilTurnOf(link, 1);

    await resign(phone);
    await resign(laptop);
    assert.equal(await terminal, 0);
    assert.deepEqual(room("show", link).result.winners, [3]);
    for (const player of [laptop, phone]) {
      const record = await (await library(player)).jsonValue();
      assert.match(record, /\[Seat2 "<b>Tom<\/b>"\]/);
      assert.equal(record.split("\n\n")[1].match(/\w+-[\w-]+/g).length, 9);
      assert.deepEqual(
        player.faults.filter((fault) => !fault.includes("WebSocket connection")),
        [],
      );
    }
  },
);
