import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { DESKTOP, host, visit } from "./harness.js";

const GAMES = readdirSync(new URL("../../assets/games", import.meta.url));
const EMBEDDED_GAMES = 7;
const FILES_PER_GAME = 4;
const FAILURE = "could not be downloaded";

async function cachedGameFiles(page) {
  const addresses = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map((request) => request.url);
  });
  return addresses.filter((address) => address.includes("/game-"));
}

test("a later game's Book is fetched when needed, a failure is told, and the first games need nothing", async (test) => {
  const site = await host(test);
  const player = await visit(test, site, DESKTOP);
  const { page } = player;
  await player.open("?lang=en&game=ox-horn&player=human&player=human");
  await player.until(() => navigator.serviceWorker.controller);
  while ((await cachedGameFiles(page)).length < 3) await page.waitForTimeout(200);
  assert.ok((await cachedGameFiles(page)).every((address) => address.includes("game-ox-horn-")));
  assert.deepEqual(player.faults, []);

  site.isUp = false;
  for (const game of ["ox-horn", "pong-hau-ki"]) {
    await player.open(`?lang=en&game=${game}&player=human&player=human`);
    await player.keys("b");
    // The Book has its tabs only once its pages are there.
    await player.choose("Controls");
    assert.equal(await page.locator("#announcements p", { hasText: FAILURE }).count(), 0);
  }
  await player.open("?lang=en&game=wolves-and-sheep&player=human&player=human");
  await player.keys("b");
  await player.hears(FAILURE);
  site.isUp = true;
  await player.choose("Try again");
  await player.choose("Controls");
});

test("a setting keeps every game for offline play", async (test) => {
  const settings = JSON.stringify({ reduced_motion: true, keeps_all_games: true });
  const setUp = `localStorage.setItem("folkboard.settings", '${settings}')`;
  const player = await visit(test, await host(test), DESKTOP, setUp);
  await player.open("?lang=en");
  await player.choose("Settings");
  await player.hears("Every game is ready for offline play");
  assert.equal((await cachedGameFiles(player.page)).length, (GAMES.length - EMBEDDED_GAMES) * FILES_PER_GAME);
  assert.deepEqual(player.faults, []);
});
