// WebSockets to a Folkboard server. A hidden tab draws no frames, so reconnecting and marking the tab's title are done
// here and not in the game.

import { wake } from "./shell.js";
import { say } from "./words.js";

/** The server sends something every 15 s, so a socket that misses two is taken for dead. */
const SILENCE_MS = 35_000;
/** How long a connection may take to open, or to answer once the tab is shown again. */
const ANSWER_MS = 8_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8_000;
const TITLE = document.title;

/** A WebSocket that reconnects until it is closed. */
class Socket {
  /** @type {string[]} Messages for the game, between the words "opened" and "closed". */
  events = [];
  /** Whether a room waits for this player. */
  awaitsPlayer = false;
  /** @type {WebSocket | undefined} */
  #connection;
  #retryMs = FIRST_RETRY_MS;
  #connectedAt = 0;
  /** Fires when the connection has been silent for too long, or when it is time to try again. */
  #timer = 0;

  /**
   * @param {string} url
   * @param {string} hello The first message of every connection.
   */
  constructor(url, hello) {
    this.url = url;
    this.hello = hello;
    this.#connect();
  }

  #connect() {
    this.#connectedAt = Date.now();
    this.#after(ANSWER_MS, () => this.#retry());
    try {
      this.#connection = new WebSocket(this.url);
    } catch {
      // An HTTPS page may not open a plain socket. It is reported later, since this may be within the game's frame.
      return this.#after(0, () => this.#retry());
    }
    this.#connection.onopen = () => {
      this.send(this.hello);
      this.#report("opened");
    };
    this.#connection.onmessage = ({ data }) => this.#receive(String(data));
    this.#connection.onclose = () => this.#retry();
  }

  /** @param {string} text */
  #receive(text) {
    this.#after(SILENCE_MS, () => this.#retry());
    if (text === '"Heartbeat"') return;
    this.awaitsPlayer = awaitsPlayer(text) ?? this.awaitsPlayer;
    markTitle();
    this.#report(text);
  }

  #retry() {
    this.close();
    if (this.events.at(-1) !== "closed") this.#report("closed");
    const hasLasted = Date.now() - this.#connectedAt > ANSWER_MS + LONGEST_RETRY_MS;
    this.#retryMs = hasLasted ? FIRST_RETRY_MS : Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    // Jitter keeps a restarted server's clients from all returning at once.
    this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => this.#connect());
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {string} event */
  #report(event) {
    this.events.push(event);
    wake();
  }

  /** @param {string} text */
  send(text) {
    if (this.#connection?.readyState === WebSocket.OPEN) this.#connection.send(text);
  }

  /** After a sleep, a socket may be dead without knowing it, and the clocks that it brought are stale. */
  refresh() {
    if (!this.#connection) return this.#connect();
    this.send('"Resync"');
    this.#after(ANSWER_MS, () => this.#retry());
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#connection) Object.assign(this.#connection, { onopen: null, onmessage: null, onclose: null }).close();
    this.#connection = undefined;
  }
}

/** @type {Map<number, Socket>} */
const sockets = new Map();
let lastId = 0;

/**
 * @param {string} text A message from the server.
 * @returns {boolean | undefined} Whether it says that a room waits for this player, if it says either way.
 */
function awaitsPlayer(text) {
  try {
    /** @type {{Snapshot?: {awaits_you: boolean}, Changes?: {awaits_you: boolean}, Rooms?: {awaits_you: boolean}[]}} */
    const message = JSON.parse(text);
    return (message.Snapshot ?? message.Changes)?.awaits_you ?? message.Rooms?.some((room) => room.awaits_you);
  } catch {
    // The game reports a message that cannot be read.
    return undefined;
  }
}

function markTitle() {
  const isAwaited = document.hidden && [...sockets.values()].some((socket) => socket.awaitsPlayer);
  document.title = isAwaited ? say("yourMove", TITLE) : TITLE;
}

function refreshAll() {
  for (const socket of sockets.values()) socket.refresh();
}

addEventListener("online", refreshAll);
document.addEventListener("visibilitychange", () => {
  markTitle();
  if (!document.hidden) refreshAll();
});

/**
 * @param {string} url
 * @param {string} hello
 * @returns {number} The socket's id.
 */
export function openSocket(url, hello) {
  sockets.set(++lastId, new Socket(url, hello));
  return lastId;
}

/**
 * @param {number} id
 * @param {string} hello
 */
export function setHello(id, hello) {
  const socket = sockets.get(id);
  if (socket) socket.hello = hello;
}

/**
 * @param {number} id
 * @param {string} text
 */
export function send(id, text) {
  sockets.get(id)?.send(text);
}

/**
 * @param {number} id
 * @returns {string | undefined}
 */
export function takeEvent(id) {
  return sockets.get(id)?.events.shift();
}

/** @param {number} id */
export function closeSocket(id) {
  sockets.get(id)?.close();
  sockets.delete(id);
  markTitle();
}
