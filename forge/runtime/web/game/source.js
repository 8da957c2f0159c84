/** A bundle at an address, which may be loaded again after each build. */

import { loadBundle } from "../bundle.js";

/** @import { Bundle } from "../types.js" */

/** @typedef {{watch?: boolean, request?: RequestInit}} LoadOptions `request` goes to every `fetch`. */

const WATCH_MS = 500;

export class BundleSource {
  /** The last one that loaded. @type {Bundle | undefined} */
  bundle;
  /** Why the last load failed. @type {Error | undefined} */
  error;
  #url;
  #options;
  #version = "";

  /** @param {string | URL} url @param {LoadOptions} options */
  constructor(url, options = {}) {
    this.#url = url;
    this.#options = options;
  }

  /** It never rejects. */
  async load() {
    const { watch, request } = this.#options;
    if (watch) this.#version = await this.#currentVersion();
    try {
      this.bundle = await loadBundle(this.#url, watch ? { ...request, cache: "no-cache" } : request);
      this.error = undefined;
    } catch (error) {
      this.error = /** @type {Error} */ (error);
    }
  }

  /** With `watch`, loads each new build and then calls `changed`. @param {() => void} changed @param {AbortSignal} stop */
  async follow(changed, stop) {
    while (this.#options.watch && !stop.aborted) {
      const { bundle, error } = this;
      await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
      // An image may be missing only because a build is under way, so a failure is tried again.
      if (this.error || (await this.#currentVersion()) !== this.#version) await this.load();
      if (!stop.aborted && (this.bundle !== bundle || this.error?.message !== error?.message)) changed();
    }
  }

  /** town.json holds its images' checksums, so it changes with any of them. */
  async #currentVersion() {
    const ask = (/** @type {string} */ method) => fetch(this.#url, { ...this.#options.request, method, cache: "no-cache" });
    try {
      return (await ask("HEAD")).headers.get("ETag") ?? (await (await ask("GET")).text());
    } catch {
      return this.#version; // the server is restarting
    }
  }
}
