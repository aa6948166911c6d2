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

// An earlier visit may have been granted it.
Promise.resolve(navigator.storage?.persisted?.()).then(
  (isGranted) => (isPersistent ??= Boolean(isGranted)),
  () => (isPersistent ??= false),
);

/** Asks the browser not to delete what is stored. Some ask the player, so this waits until there is a game to keep. */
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
