// A screen is a function that returns a tree of tags. `patch` makes the page match that tree, and keeps every element
// that it can, so that focus, typing and scrolling outlive a redraw. Text only ever enters the page as text.

/**
 * @typedef {Partial<GlobalEventHandlers> & Record<string, unknown>} Properties Attributes and handlers. `key` tells an
 *   element from its siblings where their order changes.
 * @typedef {{tag: string, properties: Properties, children: Child[]}} Tree
 * @typedef {Tree | string | false | null | undefined | unknown[]} Child An array holds more children.
 * @typedef {{key: string, child: Tree | string}} Keyed
 */

const SVG_TAGS = ["svg", "path"];

/** @type {WeakMap<Node, Keyed>} */
const drawn = new WeakMap();

/** @param {string} tag @param {Properties} properties @param {Child[]} children @returns {Tree} */
export function h(tag, properties = {}, ...children) {
  return { tag, properties, children };
}

/** A child that is left out keeps its place, so that the keys of the others stay the same.
 * @param {unknown[]} children @param {string} prefix @returns {Keyed[]} */
function flatten(children, prefix) {
  return /** @type {Child[]} */ (children).flatMap((child, index) => {
    if (Array.isArray(child)) {
      return flatten(child, `${prefix}${index}/`);
    }
    if (!child) {
      return [];
    }
    return { key: prefix + (typeof child === "string" ? index : `${child.tag} ${child.properties.key ?? index}`), child };
  });
}

/** @param {Tree | string} child @returns {Node} */
function create(child) {
  if (typeof child === "string") {
    return new Text();
  }
  const { tag } = child;
  return SVG_TAGS.includes(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value @param {unknown} before @returns {void} */
function setProperty(element, name, value, before) {
  if (name.startsWith("on") || name === "value" || name === "checked") {
    // These are compared with the element itself, since the user changes them too.
    if (Reflect.get(element, name) !== value) {
      Reflect.set(element, name, value);
    }
  } else if (value === before || name === "key") {
    return;
  } else if (name === "style") {
    element.style.cssText = String(value); // The content security policy forbids the attribute.
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

/** @param {Node} node @param {Keyed} keyed @returns {void} */
function update(node, keyed) {
  const { child } = keyed;
  const before = drawn.get(node)?.child;
  drawn.set(node, keyed);
  if (typeof child !== "string") {
    const element = /** @type {HTMLElement} */ (node);
    const old = typeof before === "object" ? before.properties : {};
    patch(element, ...child.children);
    for (const name of Object.keys({ ...child.properties, ...old })) {
      setProperty(element, name, child.properties[name], old[name]);
    }
  } else if (child !== before) {
    node.textContent = child;
  }
}

/** @param {Element} parent @param {Child[]} children @returns {void} */
export function patch(parent, ...children) {
  const spare = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  const nodes = flatten(children, "").map((keyed) => {
    const node = spare.get(keyed.key) ?? create(keyed.child);
    spare.delete(keyed.key);
    update(node, keyed);
    return node;
  });
  spare.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) {
      next = next.nextSibling;
    } else {
      parent.insertBefore(node, next);
    }
  }
}

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Event} event @returns {HTMLInputElement} */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}
