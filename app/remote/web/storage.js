// The browser's storage, which all tabs share and which outlives a reload. A browser that refuses to store gets a map.

/** @type {Map<string, string | null>} */
const unstored = new Map();

/** @param {string} name @returns {string | null} */
export function stored(name) {
  try {
    return unstored.has(name) ? (unstored.get(name) ?? null) : localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string | null} text Null removes it. @returns {void} */
export function store(name, text) {
  try {
    if (text === null) {
      localStorage.removeItem(name);
    } else {
      localStorage.setItem(name, text);
    }
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}

/** @returns {string[]} */
export function storedNames() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unstored.keys()])];
  } catch {
    return [...unstored.keys()];
  }
}
