// Local storage, which a browser may refuse at any time.

/**
 * @template T
 * @param {(storage: Storage) => T} read
 * @returns {T | undefined}
 */
function attempt(read) {
  try {
    return read(localStorage);
  } catch {
    return undefined;
  }
}

/** @type {boolean | undefined} */
let isPersistent;
let hasAsked = false;

// Persistent storage may have been granted on an earlier visit.
Promise.resolve(navigator.storage?.persisted?.()).then(
  (isGranted) => (isPersistent ??= Boolean(isGranted)),
  () => (isPersistent ??= false),
);

/** Requests persistent storage. Some browsers prompt the player, so this is called only once a game is saved. */
export function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  Promise.resolve(navigator.storage?.persist?.()).then(
    (isGranted) => (isPersistent = Boolean(isGranted)),
    () => (isPersistent = false),
  );
}

/** @returns {boolean} */
export function mayBeDeleted() {
  return isPersistent === false;
}

/** @returns {boolean} */
export function isBlocked() {
  return attempt((storage) => storage.getItem("folkboard.current")) === undefined;
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function readItem(key) {
  return attempt((storage) => storage.getItem(key)) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {"full" | "blocked" | undefined} Why it was not written.
 */
export function writeItem(key, text) {
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    return isFull ? "full" : "blocked";
  }
}

/** @param {string} key */
export function removeItem(key) {
  attempt((storage) => storage.removeItem(key));
}

/** @returns {string[]} */
export function itemKeys() {
  return attempt((storage) => Object.keys(storage)) ?? [];
}
