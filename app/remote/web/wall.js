// Sends requests to the wall. The token is read from the storage each time, so that all tabs agree.
import { store, stored } from "./storage.js";

// The wall itself gives up after 30 s of work, or 30 minutes of a transfer. The page must not do so before it.
const TIMEOUT_MS = 35000;
const TRANSFER_TIMEOUT_MS = 1800000;

/** The wall has refused a request. A status of 0 means that it has not answered at all. */
export class WallError extends Error {
  /** @param {string} message @param {number} status @param {object} answer All that the wall has said. */
  constructor(message, status, answer = {}) {
    super(message);
    this.status = status;
    this.answer = answer;
  }
}

/** @returns {boolean} */
export function isSignedIn() {
  return Boolean(stored("token"));
}

/** @returns {boolean} Whether the last token was dropped because the wall refused it. */
export function wasRefused() {
  return stored("token") === "";
}

/** @param {string | null} token Null signs out. @returns {void} */
export function useToken(token) {
  store("token", token);
}

/** @param {string} method @param {string} path @param {object | Blob | undefined} body @param {number} timeout
 * @returns {Promise<{content: Blob, headers: Headers}>} */
async function exchange(method, path, body, timeout) {
  const token = stored("token") ?? "";
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  try {
    const response = await fetch(path, {
      method,
      headers: { Authorization: `Bearer ${encodeURIComponent(token)}` },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (response.status === 401) {
      // Another tab may have brought a new token meanwhile, which must stay.
      if (stored("token") === token) {
        store("token", "");
      }
      throw new WallError("This phone was signed out.", 401);
    }
    if (!response.ok) {
      const answer = await response.json();
      throw new WallError(answer.for_screen, response.status, answer);
    }
    return { content: await response.blob(), headers: response.headers };
  } catch (error) {
    throw error instanceof WallError ? error : new WallError("The wall does not answer.", 0);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} method @param {string} path @param {object | Blob} [body] @param {number} [timeout] @returns {Promise<Blob>} */
export async function request(method, path, body, timeout = body instanceof Blob ? TRANSFER_TIMEOUT_MS : TIMEOUT_MS) {
  return (await exchange(method, path, body, timeout)).content;
}

/** @param {string} route @param {string} name @returns {string} */
export function pathOf(route, name) {
  return `api/${route}/${encodeURIComponent(name)}`;
}

/** Hands one of the wall's answers to the browser, as a file to save.
 * @param {string} path @param {string} name @returns {Promise<string[]>} What the wall has left out of it. */
export async function download(path, name) {
  const { content, headers } = await exchange("GET", path, undefined, TRANSFER_TIMEOUT_MS);
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TRANSFER_TIMEOUT_MS);
  return decodeURIComponent(headers.get("Gravwall-Left-Out") ?? "").split("\n").filter(Boolean);
}
