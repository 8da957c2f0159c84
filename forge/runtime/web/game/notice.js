/** An error that the game does not handle, shown over its page. */

const STYLE = `position: fixed; inset: 0 0 auto; z-index: 2147483647; padding: 12px 16px; white-space: pre-wrap;
  background: #7a1f24; color: #fff; font: 15px/1.4 system-ui, sans-serif`;

/** @param {Error} error @returns {HTMLElement} Remove it once all is well. */
export function showNotice(error) {
  const text = `forge: ${error.message}`;
  console.error(text);
  const notice = Object.assign(document.createElement("div"), { role: "alert", textContent: text });
  notice.style.cssText = STYLE;
  return document.body.appendChild(notice);
}
