/** Shows errors and findings as forge prints them: place, rule, source line and hint. */

import { button, counted, find, make, withCode } from "./dom.js";

/** @import { Diagnostic, Position } from "./feed.js" */
/** @import { Finding } from "./notes.js" */

const MOST_LISTED = 100;
const MOST_OPEN_NOTES = 2;
const EXCERPT_REACH = 60;

/** @param {Finding[]} findings @param {(finding: Finding) => void} goTo */
export function showFindings(findings, goTo) {
  const title = findings.length ? counted(findings.length, "finding") : "No findings";
  const listed = findings.slice(0, MOST_LISTED).map((finding) => {
    const label = finding.cells.length ? `Show ${finding.cells[0].join(", ")}` : "";
    return entry(finding.diagnostic, label && button(label, () => goTo(finding)));
  });
  find("finding-list", HTMLElement).replaceChildren(
    make("p.lead", make("b", title), make("span.muted", "from forge check")),
    ...listed,
    ...remainder(findings.length - listed.length),
  );
}

/** @param {{file: string, line: number, column: number}} position */
export function placeText({ file, line, column }) {
  return [file, line, line && column].filter(Boolean).join(":");
}

/** @param {number} count */
export function remainder(count) {
  const text = `${count} more: forge check --format json lists them all.`;
  return count > 0 ? [make("p.diagnostic.muted", text)] : [];
}

/** @param {Diagnostic} found @param {HTMLElement | ""} [action] */
export function entry({ severity, rule, message, position, hint, notes }, action) {
  return make(
    `article.diagnostic.${severity}`,
    make("p.where", make("code.rule", `${severity}[${rule}]`), place(position), action),
    make("p.message", ...withCode(message)),
    excerpt(position),
    ...noted(notes),
    hint && make("p.hint", make("b", "hint"), ...withCode(hint)),
  );
}

/** A long list is folded, so that it does not bury the next finding. @param {Diagnostic["notes"]} notes */
function noted(notes) {
  const lines = notes.flatMap((note) => [
    make("p.where", make("span", ...withCode(`note: ${note.message}`)), place(note.position)),
    excerpt(note.position),
  ]);
  if (notes.length <= MOST_OPEN_NOTES) return lines;
  return [make("details", make("summary.muted", counted(notes.length, "note")), ...lines)];
}

/** @param {Position | null} position */
function place(position) {
  return position && make("code.muted", placeText(position));
}

/** @param {Position | null} position */
function excerpt(position) {
  if (!position?.source_line.trim()) return null;
  const letters = [...position.source_line]; // columns count characters, not UTF-16 units
  const at = Math.max(position.column - 1, 0);
  const [start, end] = [Math.max(at - EXCERPT_REACH, 0), at + EXCERPT_REACH];
  return make(
    "pre",
    make("span.muted", String(position.line)),
    (start ? "…" : "") + letters.slice(start, at).join(""),
    make("mark", letters[at] ?? " "),
    letters.slice(at + 1, end).join("") + (end < letters.length ? "…" : ""),
  );
}
