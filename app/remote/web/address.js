// Each screen has an address after the #, so that Back, a reload and a bookmark work.

/** @param {(string | number)[]} parts @returns {string} */
export function addressOf(...parts) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** @returns {string[]} */
export function addressParts() {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** Leaves a form that is done with, so that Back does not return to it. Does nothing if the user has left it already.
 * @param {string} form @param {string} address @returns {void} */
export function leave(form, address) {
  if (addressOf(...addressParts()) === form) {
    location.replace(address);
  }
}
