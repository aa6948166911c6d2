// The boardgame.io server that `scripts/bench-server` measures: a toy game with no rules, kept in memory.

import { createRequire } from "node:module";

// The package's `server` entry is a folder, which `import` cannot load.
/** @type {typeof import("boardgame.io/dist/types/packages/server.js")} */
const { Server } = createRequire(import.meta.url)("boardgame.io/server");

/** @type {import("boardgame.io").Game<{ cells: (string | null)[] }>} */
const toy = {
  name: "toy",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark: ({ G, playerID }, cell) => {
      G.cells[cell] = playerID;
    },
  },
  // Otherwise it would keep and copy a stack of earlier states.
  disableUndo: true,
};

// It passes `port` on to Node's `listen`, which also takes a host. Without one it would listen on every interface.
const port = /** @type {any} */ ({ host: "127.0.0.1", port: 0 });
const { appServer } = await Server({ games: [toy], origins: false }).run({ port });
const address = /** @type {import("node:net").AddressInfo} */ (appServer.address());
console.log(`boardgame.io is at http://${address.address}:${address.port}`);
