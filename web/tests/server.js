// Runs the real server and the terminal client, which `scripts/test-web` builds.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

function program(name) {
  return join(process.env.FOLKBOARD_PROGRAMS ?? assert.fail("run this test with scripts/test-web"), name);
}

export async function serve(test) {
  const folder = mkdtempSync(join(tmpdir(), "folkboard-"));
  let child;
  const server = {
    async start() {
      const listen = server.address ? new URL(server.address).host : "127.0.0.1:0";
      const flags = ["--listen", listen, "--database", join(folder, "rooms.sqlite"), "--site", DIST];
      child = spawn(program("folkboard-server"), flags, { stdio: ["ignore", "pipe", "ignore"] });
      const [line] = await once(createInterface(child.stdout), "line");
      server.address = `${line.split(" ").at(-1)}/`;
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await server.start();
  test.after(async () => {
    await server.kill();
    rmSync(folder, { recursive: true });
  });
  return server;
}

/** Runs `folkboard-cli room`, and gives what it prints as JSON. */
export function room(...words) {
  return JSON.parse(execFileSync(program("folkboard-cli"), ["room", ...words, "--json"], { encoding: "utf8" }));
}

/** Has the terminal client play a seat to the end. Gives its exit status. */
export async function playInTerminal(test, link) {
  const child = spawn(program("folkboard-cli"), ["room", "play", link, "--player", "level1"], { stdio: "ignore" });
  test.after(() => child.kill());
  return (await once(child, "exit"))[0];
}
