/** A bundle at an address, which may be loaded again after each build. */

import { loadBundle, loadedMapUrls } from "../bundle.js";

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
  /** @type {Map<string, string>} By address. */
  #versions = new Map();

  /** @param {string | URL} url @param {LoadOptions} options */
  constructor(url, options = {}) {
    this.#url = url;
    this.#options = options;
  }

  /** It never rejects. */
  async load() {
    const { watch, request } = this.#options;
    if (watch) await this.#noteChanges();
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
      if (this.error || (await this.#noteChanges())) await this.load();
      if (!stop.aborted && (this.bundle !== bundle || this.error?.message !== error?.message)) changed();
    }
  }

  /** Whether a file is not as it last was. town.json and the maps' files hold their images' checksums. */
  async #noteChanges() {
    const urls = [this.#url, ...(this.bundle ? loadedMapUrls(this.bundle.town) : [])].map(String);
    const loaded = [undefined, ...Object.values(this.bundle?.town.maps ?? {})];
    const changes = urls.map(async (url, at) => {
      const before = this.#versions.get(url);
      const now = (await this.#versionOf(url)) ?? before;
      if (now !== undefined) this.#versions.set(url, now);
      if (before !== undefined) return now !== before;
      // A map may have been saved between its loading and this first look.
      const record = loaded[at] && (await this.#ask(url, "GET").then((response) => response.json()).catch(() => undefined));
      return Boolean(record) && JSON.stringify(record) !== JSON.stringify(loaded[at]);
    });
    return (await Promise.all(changes)).includes(true);
  }

  /** @param {string} url */
  async #versionOf(url) {
    try {
      return (await this.#ask(url, "HEAD")).headers.get("ETag") ?? (await (await this.#ask(url, "GET")).text());
    } catch {
      return undefined; // the server is restarting
    }
  }

  /** @param {string} url @param {string} method */
  #ask(url, method) {
    return fetch(url, { ...this.#options.request, method, cache: "no-cache" });
  }
}
