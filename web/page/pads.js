// Gamepads. Browsers fire no event for a press, so the pads are polled, and each change is queued for the game.

import { reloadIfFailed, wake } from "./shell.js";
import { unlock } from "./sound.js";

// A change is a pad, a control and a value. The controls are the standard mapping's buttons, then its axes.
const BUTTONS = 16;
const AXES = 4;
const D_PAD = 12;
const RIGHT_STICK = BUTTONS + 2;
const IS_CONNECTED = BUTTONS + AXES;
/** The sticks' dead zone, so that drift does not keep the game awake. */
const DEAD_ZONE = 0.15;
const POLL_MS = 12;
const SEARCH_MS = 100;

/** @type {Map<number, number[]>} */
const known = new Map();
/** @type {number[]} */
let changes = [];

/** @returns {Gamepad[]} */
function connected() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad && pad.connected !== false ? [pad] : []));
  } catch {
    // The Gamepad API is refused to a page in an iframe, or without HTTPS.
    return [];
  }
}

/**
 * The D-pad of a pad that the browser has no mapping for, as up, down, left and right.
 * @param {readonly number[]} axes
 * @returns {boolean[] | undefined}
 */
function hatOf(axes) {
  if (axes.length >= 10) {
    // One axis goes from -1 to 1 through eight directions, clockwise from up. At rest it lies on none of them.
    const eighths = (axes[9] + 1) * 3.5;
    const direction = Math.abs(eighths - Math.round(eighths)) < 0.1 ? Math.round(eighths) : NaN;
    const sides = [
      [7, 0, 1],
      [3, 4, 5],
      [5, 6, 7],
      [1, 2, 3],
    ];
    return sides.map((side) => side.includes(direction));
  }
  // Linux reports the D-pad as the last two axes.
  const [x, y] = axes.slice(-2);
  return axes.length >= 7 ? [y < -0.5, y > 0.5, x < -0.5, x > 0.5] : undefined;
}

/**
 * @param {Gamepad} pad
 * @returns {number[]}
 */
function controlsOf({ buttons, axes, mapping }) {
  const button = (/** @type {number} */ index) => buttons[index]?.value || Number(buttons[index]?.pressed ?? 0);
  const axis = (/** @type {number} */ index) => (Math.abs(axes[index] ?? 0) < DEAD_ZONE ? 0 : axes[index]);
  const controls = Array.from({ length: BUTTONS + AXES }, (_, index) =>
    index < BUTTONS ? button(index) : axis(index - BUTTONS),
  );
  if (mapping !== "standard") {
    // Only the left stick has a known place. The next axes may be triggers, which rest at -1.
    controls.fill(0, RIGHT_STICK);
    hatOf(axes)?.forEach((isPressed, side) => (controls[D_PAD + side] = Number(isPressed)));
  }
  return controls;
}

/**
 * The maker's USB id, which Chromium and Firefox each put in the pad's name in their own way, or else 1.
 * @param {Gamepad} pad
 * @returns {number}
 */
function vendorOf({ id }) {
  const [, hex] = /(?:Vendor: |^)([\da-f]{1,4})(?: Product|-)/.exec(id) ?? [];
  return parseInt(hex, 16) || 1;
}

function poll() {
  const pads = connected();
  for (const index of known.keys()) {
    if (pads.every((pad) => pad.index !== index)) {
      known.delete(index);
      changes.push(index, IS_CONNECTED, 0);
    }
  }
  for (const pad of pads) {
    const [before, now] = [known.get(pad.index), controlsOf(pad)];
    if (!before) changes.push(pad.index, IS_CONNECTED, vendorOf(pad));
    known.set(pad.index, now);
    now.forEach((value, control) => {
      if (value === (before?.[control] ?? 0)) return;
      changes.push(pad.index, control, value);
      if (control < BUTTONS && value === 1) {
        unlock();
        reloadIfFailed();
      }
    });
  }
}

export function watchPads() {
  poll();
  if (changes.length > 0) wake();
  setTimeout(watchPads, known.size > 0 ? POLL_MS : SEARCH_MS);
}

/** @returns {Float32Array} */
export function takeChanges() {
  poll();
  const taken = Float32Array.from(changes);
  changes = [];
  return taken;
}

/**
 * @param {number} index
 * @param {number} strength
 * @param {number} duration In milliseconds.
 */
export function rumble(index, strength, duration) {
  const motor = connected().find((pad) => pad.index === index)?.vibrationActuator;
  motor?.playEffect?.("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength })?.catch(() => {});
}
