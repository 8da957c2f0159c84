/**
 * Rings when the server has news. A browser allows a host six connections, so of all its windows
 * one listens to the server, and tells the others.
 */

const NAME = "forge-events";

export class Bell {
  #others = new BroadcastChannel(NAME);
  /** @type {AbortController | undefined} */
  #listening;
  #hasRung = false;
  #wake = () => {};

  constructor() {
    this.#others.onmessage = () => this.#ring();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#listening?.abort(); // a tab out of sight may be frozen
      else this.#ring();
    });
  }

  /** Queues for the connection, unless this window already has it or waits for it. */
  listen() {
    if (this.#listening || document.hidden) return;
    const { signal } = (this.#listening = new AbortController());
    navigator.locks
      .request(NAME, { signal }, () => this.#relay(signal))
      .catch(() => {}) // hidden while it waited
      .finally(() => (this.#listening = undefined));
  }

  /** Waits for a ring since the last call, but no longer than this. @param {number} ms */
  async rung(ms) {
    if (!this.#hasRung) {
      await new Promise((resolve) => setTimeout((this.#wake = () => resolve(null)), ms));
    }
    this.#hasRung = false;
  }

  /** Until the connection fails or is given up. @param {AbortSignal} signal */
  async #relay(signal) {
    const events = new EventSource("forge/events");
    events.onmessage = () => {
      this.#ring();
      this.#others.postMessage(null);
    };
    await new Promise((resolve) => (events.onerror = signal.onabort = resolve));
    events.close();
  }

  #ring() {
    this.#hasRung = true;
    this.#wake();
  }
}
