/** Finds and makes elements. Strings only ever become text, so no recipe can inject markup. */

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/**
 * @param {string} tag A tag's name, with classes after dots: "p.muted".
 * @param {...(Node | string | false | null | undefined)} children
 */
export function make(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} label @param {() => void} action */
export function button(label, action) {
  const element = make("button", label);
  element.addEventListener("click", action);
  return element;
}

/** Leaves an unchanged text alone, which spares layout and screen readers.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function contextSized(canvas, width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Shows what stands between backticks as code. @param {string} text */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", part) : part));
}
