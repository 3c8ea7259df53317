// Talks to the wall, as openapi.yaml describes.

/**
 * @typedef {number | string | boolean | string[] | number[]} Value
 * @typedef {Record<string, Value>} Values
 * @typedef {{value: Value, label: string, colours?: string[]}} Choice
 * @typedef {{key: string, kind: string, group: string, label: string, help: string, unit: string, allowed: string,
 *   unset: Value, locked: string, choices: Choice[], stops?: number[], allows_auto?: boolean}} Setting
 * @typedef {{name: string, title: string, settings: Setting[]}} Page
 * @typedef {{may_change: boolean, host: string, pages: Page[]}} Table
 * @typedef {{faults: string[], remarks: string[], overridden: string[], resting: boolean, held: string | null,
 *   openness: {open: boolean, reason: "hours" | "today" | "hold"},
 *   attended: boolean, cleaning: boolean, attracting: boolean, hands: number, fps: number, particles: number,
 *   preset: string | null, undoable: string | null, undoable_step: number | null, undoable_remotely: boolean,
 *   version: string, clock: string, uptime_seconds: number,
 *   next_opening: string | null, last_touch: string | null, live: Values}} Status
 */

const TIMEOUT_MS = 12000;
const UPLOAD_TIMEOUT_MS = 300000;

/** The wall has refused a request. A status of 0 means that it has not answered at all. */
export class WallError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Fires "changed" after each request that may have changed the wall. */
export const events = new EventTarget();

let token = "";

/**
 * @param {string | null} next The token to use, or null for the one that this browser has kept.
 * @returns {boolean} Whether there is a token.
 */
export function useToken(next) {
  token = next ?? "";
  try {
    token = next ?? localStorage.getItem("token") ?? "";
    localStorage.setItem("token", token);
  } catch {
    // A browser that stores nothing stays signed in until the page is closed.
  }
  return token !== "";
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 * @param {number} [timeout] In milliseconds.
 * @returns {Promise<Blob>}
 */
export async function request(method, path, body, timeout = body instanceof Blob ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  try {
    const response = await fetch(path, {
      method,
      headers: { Authorization: `Bearer ${encodeURIComponent(token)}` },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (!response.ok) {
      throw new WallError((await response.json()).error, response.status);
    }
    const answer = await response.blob();
    if (method !== "GET") {
      events.dispatchEvent(new Event("changed"));
    }
    return answer;
  } catch (error) {
    throw error instanceof WallError ? error : new WallError("The wall does not answer.", 0);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template Answer
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 * @param {number} [timeout]
 * @returns {Promise<Answer>}
 */
export async function ask(method, path, body, timeout) {
  return JSON.parse(await (await request(method, path, body, timeout)).text());
}
