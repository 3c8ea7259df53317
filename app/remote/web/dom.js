// Small helpers for the page. Text only ever enters it as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {() => unknown} act What it throws is shown.
 * @param {(Node | string)[]} children
 * @returns {HTMLButtonElement}
 */
export function button(act, ...children) {
  return make("button", { type: "button", onclick: () => attempt(act) }, ...children);
}

/**
 * @param {Element} element
 * @param {boolean} chosen
 * @returns {void}
 */
export function markChosen(element, chosen) {
  element.setAttribute("aria-pressed", String(chosen));
}

/**
 * @param {string[]} colours
 * @returns {HTMLElement}
 */
export function swatch(colours) {
  const strip = make("span", { className: "swatch" });
  strip.style.background = `linear-gradient(90deg, ${[colours[0], ...colours].join(", ")})`;
  return strip;
}

/**
 * @param {HTMLElement} list
 * @param {[string, string][]} facts Each is a name and a value.
 * @returns {void}
 */
export function showFacts(list, facts) {
  rebuild(list, facts, () => facts.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
}

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/**
 * Leaves the element alone while its data is the same, so that a press or a selection in it is not lost.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Node[]} build
 * @returns {void}
 */
export function rebuild(element, data, build) {
  const print = JSON.stringify(data);
  if (builtFrom.get(element) !== print) {
    builtFrom.set(element, print);
    element.replaceChildren(...build());
  }
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

let toastTimer = 0;

/**
 * @param {string} message
 * @param {boolean} failed
 * @returns {void}
 */
export function toast(message, failed = false) {
  const note = Object.assign(byId("toast"), { textContent: message, hidden: false, className: failed ? "failed" : "" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (note.hidden = true), failed ? 9000 : 3000);
}

/**
 * @param {() => unknown} act
 * @returns {Promise<void>}
 */
export async function attempt(act) {
  try {
    await act();
  } catch (error) {
    toast(messageOf(error), true);
  }
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
