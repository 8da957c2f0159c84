/** Sends edits and questions to the server, which owns the recipes. */

import { placeText } from "../diagnostics.js";
import { hideNotice, showNotice } from "../notice.js";

/** @import { Diagnostic } from "../feed.js" */
/** @import { Session } from "../session.js" */

/** @typedef {{type: string} & Record<string, unknown>} Request One of editing/requests.py's, without its map. */

const LONGEST_WAIT_MS = 5000;

export class Desk {
  /** How many edits are on their way. */
  pending = 0;
  #session;
  #queue = Promise.resolve(true);
  /** The build that this page's own edit made of each build. @type {Map<string, string>} */
  #successors = new Map();
  /** By the question's type. @type {Map<string, {question: string, build: string, answer?: any}>} */
  #answers = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Says why, if it is refused. @param {Request} edit @returns {Promise<boolean>} Once the picture shows it. */
  async edit(edit) {
    const session = this.#session;
    const request = ["Undo", "Redo"].includes(edit.type) ? edit : { ...edit, map: session.mapName };
    let build = session.build.id;
    this.pending++;
    const made = await (this.#queue = this.#queue.then(async () => {
      while (this.#successors.has(build)) build = /** @type {string} */ (this.#successors.get(build));
      const { answer, refusal } = await post(build, request);
      if (refusal) explain(refusal);
      else hideNotice();
      if (answer && answer.build !== build) this.#successors.set(build, (build = answer.build));
      return !refusal;
    }));
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (BigInt(session.build.id) < BigInt(build) && performance.now() < deadline) {
      await new Promise(requestAnimationFrame);
    }
    this.pending--;
    session.changed = true;
    return made;
  }

  /** Undefined until it arrives. After a build, the earlier answer stands until the new one does.
   * @param {Request} question @returns {any} */
  ask(question) {
    const session = this.#session;
    const [request, build] = [{ ...question, map: session.mapName }, session.build.id];
    const [text, known] = [JSON.stringify(request), this.#answers.get(question.type)];
    if (known?.question === text && known.build === build) return known.answer;
    const asked = { question: text, build, answer: known?.question === text ? known.answer : undefined };
    this.#answers.set(question.type, asked);
    post(build, request).then(({ answer, refusal }) => {
      if (refusal?.rule === "changed-on-disk") return; // it is asked again when that build shows
      if (refusal) explain(refusal);
      asked.answer = answer;
      session.changed = true;
    });
    return asked.answer;
  }
}

/** @param {string} build @param {object} request
 * @returns {Promise<{answer?: any, refusal?: Pick<Diagnostic, "message"> & Partial<Diagnostic>}>} */
async function post(build, request) {
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch("forge/edit", { method: "POST", headers, body: JSON.stringify({ build, request }) });
    return response.ok ? await response.json() : { refusal: { message: await response.text() } };
  } catch {
    return { refusal: { message: "the server does not answer", hint: "is `forge serve --edit` running?" } };
  }
}

/** @param {Pick<Diagnostic, "message"> & Partial<Diagnostic>} refusal */
function explain({ message, hint, position, rule }) {
  const isAboutText = position && ["shared-value", "not-editable"].includes(rule ?? "");
  showNotice(`Not done: ${message}.`, [isAboutText && placeText(position), hint].filter(Boolean).join(" · "), "bad");
}
