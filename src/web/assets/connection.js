// Talks to the server, and keeps trying until a command has had its answer.
// A command names its turn, so sending it again never counts it twice.

/**
 * @typedef {{ turn: number, do: string, text?: string, pupil?: string }} Command
 * @typedef {{ mode: "typing" | "picking" | "choosing" | "judging", label: string, language: string | null, keeps_text: boolean }} Field
 * @typedef {{ html: string, language: string, notice: string | null, field: Field | null, speaks: boolean,
 *   has_voice: boolean, cheer: "line" | "win" | null, is_lesson: boolean, timer: [number, number] | null }} Page
 * @typedef {{ stage: string, turn: number, serial: number, page: Page }} View
 *
 * @typedef {object} Listener
 * @property {(view: View, isOwnDoing: boolean) => void} show
 * @property {(command: Command | null, cause?: string) => void} wait
 * @property {() => void} stopWaiting
 * @property {(command: Command | null, message?: string) => void} refuse With no message, its turn had passed.
 * @property {(message: string) => void} lockOut
 */

const TIMEOUT_MS = 8000;
/** A reply that takes longer is said to be waited for. */
const SLOW_MS = 1200;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const OUTDATED = 409;
const LOCKED_OUT = ["wrong_key", "too_many_wrong_keys", "foreign_host", "foreign_origin"];
const PENDING = `pending ${location.pathname}${location.search}`;

/**
 * The page's own query says whose seat this is, and in which language.
 * @param {string} route
 * @returns {string}
 */
function address(route) {
  return `api/${route}${route.includes("?") ? location.search.replace("?", "&") : location.search}`;
}

/**
 * @param {string} route
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export function request(route, options) {
  // Under the page's own policy, some browsers would send `Origin: null`.
  return fetch(address(route), { referrerPolicy: "same-origin", signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
}

/**
 * Loads the page again, with that in its query.
 * @param {string} name
 * @param {string} value
 */
export function reloadWith(name, value) {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  location.replace(url);
}

/**
 * @param {Command} command
 * @returns {Promise<Response>}
 */
export function post(command) {
  const headers = { "content-type": "application/json" };
  return request("command?page", { method: "POST", headers, body: JSON.stringify(command) });
}

export class Connection {
  /** @type {Listener} */
  #listener;
  /** @type {Command | null} It is stored too, as a phone may discard the page while it waits. */
  #pending = JSON.parse(localStorage.getItem(PENDING) ?? "null");
  /** Whether an earlier try of that command may have reached the server. */
  #mayHaveArrived = true;
  /** @type {EventSource | null} */
  #events = null;
  /** @type {View | null} The last that the stream has brought. A reply may be older or newer than it. */
  #lastEvent = null;
  #shownSerial = -1;
  #hasCookie = false;
  #isTrying = false;
  /** @type {() => void} */
  #endPause = () => {};

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.catchUp());
    addEventListener("hashchange", () => location.reload());
    // A locked phone loses its stream without a word.
    document.addEventListener("visibilitychange", () => {
      this.#stopListening();
      if (!document.hidden) this.catchUp();
    });
  }

  /**
   * It is dropped if another is still on its way.
   * @param {Command} command
   */
  send(command) {
    if (this.#pending) return;
    this.#pending = command;
    this.#mayHaveArrived = false;
    localStorage.setItem(PENDING, JSON.stringify(command));
    this.catchUp();
  }

  /** Sends the pending command, or else asks for the view, until the server replies. */
  async catchUp() {
    this.#endPause();
    if (this.#isTrying) return;
    this.#isTrying = true;
    for (let pause = FIRST_PAUSE_MS; !(await this.#try()); pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      await new Promise((resolve) => {
        this.#endPause = () => resolve(null);
        setTimeout(resolve, pause);
      });
    }
    this.#isTrying = false;
  }

  /** @returns {Promise<boolean>} Whether there is nothing more to try. */
  async #try() {
    const slow = setTimeout(() => this.#listener.wait(this.#pending), SLOW_MS);
    try {
      await this.#takeCookie();
      const command = this.#pending;
      const response = await (command ? post(command) : request("view?page"));
      return this.#take(response.status, await response.json(), command);
    } catch {
      this.#listener.wait(this.#pending);
      return false;
    } finally {
      this.#mayHaveArrived = true;
      clearTimeout(slow);
    }
  }

  /** Trades the key in the link for a cookie, or renews the cookie. */
  async #takeCookie() {
    if (this.#hasCookie) return;
    const key = /^#(\w+)$/.exec(location.hash)?.[1];
    const response = await request("cookie", { method: "POST", headers: key ? { authorization: `Bearer ${key}` } : {} });
    if (response.status >= 500) throw new Error(response.statusText);
    this.#hasCookie = true;
    history.replaceState(history.state, "", location.pathname + location.search);
  }

  /**
   * @param {number} status
   * @param {View & { error: string, message: string }} body A view, or else a refusal.
   * @param {Command | null} command
   * @returns {boolean} Whether there is nothing more to try.
   */
  #take(status, body, command) {
    if (status >= 500 || status === 408) {
      this.#listener.wait(command, body.message);
      return false;
    }
    this.#listener.stopWaiting();
    if (LOCKED_OUT.includes(body.error)) {
      this.#stopListening();
      this.#listener.lockOut(body.message);
      return true;
    }
    if (command) {
      this.#pending = null;
      localStorage.removeItem(PENDING);
    }
    if (status === OUTDATED && !this.#mayHaveArrived) this.#listener.refuse(command);
    if (body.page) this.#show(body, command !== null);
    else this.#listener.refuse(command, body.message);
    this.#showLastEvent();
    this.#listen();
    return this.#pending === null;
  }

  /**
   * @param {View} view
   * @param {boolean} isOwnDoing
   */
  #show(view, isOwnDoing) {
    this.#shownSerial = view.serial;
    this.#listener.show(view, isOwnDoing);
  }

  /** While a command is on its way, it waits for the reply. */
  #showLastEvent() {
    if (!this.#pending && this.#lastEvent && this.#lastEvent.serial > this.#shownSerial) this.#show(this.#lastEvent, false);
  }

  #listen() {
    if (this.#events || document.hidden) return;
    this.#events = new EventSource(address("events?page"));
    this.#events.onmessage = (event) => {
      this.#lastEvent = JSON.parse(event.data);
      this.#showLastEvent();
    };
    // The browser would not try again after a proxy's 502.
    this.#events.onerror = () => {
      this.#stopListening();
      setTimeout(() => this.catchUp(), SLOW_MS);
    };
  }

  #stopListening() {
    this.#events?.close();
    this.#events = null;
    this.#lastEvent = null;
  }
}
