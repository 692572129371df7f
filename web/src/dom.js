// Finding and making elements. Text only ever enters the page as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  /** @type {Element | null} */
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Sets an attribute, or removes it if the value is empty. Like setText, it leaves alone what is
 * already so, which spares the layout and keeps screen readers from repeating themselves.
 * @type {(target: Element, name: string, value: string | undefined) => void}
 */
export function setAttribute(target, name, value) {
  if (!value) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/**
 * Hands numbers to the style sheet, as custom properties.
 * @type {<T extends HTMLElement>(target: T, numbers: Record<string, number>) => T}
 */
export function setNumbers(target, numbers) {
  for (const [name, number] of Object.entries(numbers))
    target.style.setProperty(`--${name}`, String(number));
  return target;
}

/** @type {(target: Element, text: string) => void} */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Shows the engine's sentences, in which a chain takes a line for each link.
 * @type {(id: string, text: string) => void}
 */
export function setProse(id, text) {
  const target = byId(id);
  if (target.textContent === text) return;
  target.textContent = text;
  target.scrollTop = 0;
  target.classList.toggle("lines", text.includes("\n"));
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @type {(id: string, enabled: boolean) => void}
 */
export const enable = (id, enabled) =>
  setAttribute(byId(id), "aria-disabled", enabled ? "" : "true");

/** @type {(id: string, action: () => unknown) => void} */
export function onClick(id, action) {
  const target = byId(id);
  target.addEventListener("click", () => target.hasAttribute("aria-disabled") || action());
}

/** @typedef {{label: string, run: () => unknown}} Action */

/** @param {Action} action */
export function buttonFor({ label, run }) {
  const button = element("button", {}, label);
  button.addEventListener("click", () => run());
  return button;
}
