// The browser's history. It has an entry for each screen below the title, so that Back goes up one screen, and it
// stores the game or the room that a reload resumes.

import { wake } from "./shell.js";

/** @type {string | undefined} */
let game = typeof history.state?.game === "string" ? history.state.game : undefined;
let wantedDepth = 0;
/** Whether the page is going back by itself, to drop the entries of screens that the game has left. */
let isRewinding = false;
let backPresses = 0;

/** @returns {number} */
function depth() {
  return Number(history.state?.depth) || 0;
}

/** @returns {string} The address without the link that began a game, which must not begin it again. */
function bareAddress() {
  const pairs = location.search.slice(1).split("&");
  const kept = pairs.filter((pair) => /^(view=[23]d|lang=(en|zh))$/.test(pair)).join("&");
  return location.pathname + (kept && `?${kept}`);
}

function keepGame() {
  history.replaceState({ game, depth: depth() }, "", bareAddress());
}

function reachWantedDepth() {
  if (isRewinding) return;
  while (depth() < wantedDepth) {
    // Until its game is saved, a link stays in the newest entry, for a reload.
    const address = location.href;
    keepGame();
    history.pushState({ game, depth: depth() + 1 }, "", address);
  }
  if (depth() > wantedDepth) {
    isRewinding = true;
    history.go(wantedDepth - depth());
  }
}

addEventListener("popstate", () => {
  // A link to a game or a room that is opened in this tab also fires `popstate`.
  if (/^#(folk|room)=/.test(location.hash)) return reachWantedDepth();
  const isBackPress = !isRewinding && depth() < wantedDepth;
  isRewinding = false;
  keepGame();
  if (isBackPress) {
    backPresses++;
    wake();
  } else {
    reachWantedDepth();
  }
});

/** @param {number} screens The number of Back presses that lead to the title screen. */
export function setDepth(screens) {
  wantedDepth = screens;
  reachWantedDepth();
}

/** @returns {boolean} */
export function takeBackPress() {
  if (backPresses === 0) return false;
  backPresses--;
  return true;
}

/** @returns {string | undefined} */
export function resumedGame() {
  return game;
}

/**
 * Tells a reload what to resume: a game of the library by its name, or a room by its link.
 * @param {string | undefined} name
 */
export function setResumedGame(name) {
  const isKept = name === game && name === history.state?.game && !location.hash;
  game = name;
  // Safari allows only so many changes to the history, and this is called after every move.
  if (!isKept || name === undefined) keepGame();
}
