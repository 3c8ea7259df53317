// What is known of the wall. A screen reads it while it is drawn, and whatever was read is then kept fresh.
import { isSignedIn, request, WallError } from "./wall.js";
import { messageOf } from "./words.js";

/** @import { Calendar, Fields, Pictures, Presets, Status, Table } from "./types.js" */

const BETWEEN_LOOKS_MS = 1500;
const LEAST_BETWEEN_LOOKS_MS = 250;
export const LOOK_TIMEOUT_MS = 6000;
const STATUS = "api/status?labels=true";

/** Thrown by `read` until the wall's first answer has come. */
export class NotYetKnown extends Error {}

/** @type {Map<string, {data: unknown, at: number}>} */
const known = new Map();
/** The paths that the screen reads, and for how many milliseconds each stays fresh. @type {Map<string, number>} */
const wanted = new Map();
/** Counts the starts and ends of changes, so that an answer that was read meanwhile is not shown. */
let changes = 0;
let drawPage = () => {};
let wake = () => {};

/** Set while the wall cannot be read. @type {{message: string, since: Date} | null} */
export let trouble = null;

/** @param {string} path @param {number} freshMs @returns {unknown} */
export function read(path, freshMs = 0) {
  wanted.set(path, freshMs);
  if (!known.has(path)) {
    if (!trouble) {
      wake();
    }
    throw new NotYetKnown();
  }
  return known.get(path)?.data;
}

export const wall = {
  status: () => /** @type {Status} */ (read(STATUS)),
  // The table changes only with the operator's file, and with what the wall learns of its speed.
  table: () => /** @type {Table} */ (read("api/table", 20000)),
  fields: () => /** @type {Fields} */ (read("api/fields")),
  presets: () => /** @type {Presets} */ (read("api/presets")),
  pictures: () => /** @type {Pictures} */ (read("api/pictures")),
  calendar: () => /** @type {Calendar} */ (read("api/calendar")),
};

/** @returns {void} */
export function redraw() {
  wanted.clear();
  drawPage();
}

/** Redraws, and asks the wall again at once. @param {boolean} forget What was known is for another token. @returns {void} */
export function refresh(forget = false) {
  if (forget) {
    changes += 1;
    known.clear();
  }
  redraw();
  wake();
}

/** @param {Blob} answer @returns {Promise<unknown>} */
async function decoded(answer) {
  return answer.type.startsWith("application/json") ? JSON.parse(await answer.text()) : answer.text();
}

/** Asks for something that is not kept fresh. @param {string} path @returns {Promise<unknown>} */
export async function ask(path) {
  return decoded(await request("GET", path));
}

/** @param {string} path @returns {Promise<void>} */
async function learn(path) {
  const before = changes;
  const data = await decoded(await request("GET", path, undefined, LOOK_TIMEOUT_MS));
  if (changes === before) {
    known.set(path, { data, at: Date.now() });
  }
}

/** Sends a change, and returns the answer once the page knows its effect.
 * @param {string} method @param {string} path @param {object | Blob} [body]
 * @param {string} [answers] The path whose GET gives the same answer.
 * @returns {Promise<unknown>} */
export async function change(method, path, body, answers) {
  changes += 1;
  try {
    const data = await decoded(await request(method, path, body));
    changes += 1;
    if (answers) {
      known.set(answers, { data, at: Date.now() });
    } else {
      await Promise.allSettled([...wanted].filter(([, freshMs]) => freshMs === 0).map(([each]) => learn(each)));
    }
    return data;
  } finally {
    queueMicrotask(refresh);
  }
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @returns {Promise<void>} */
async function look() {
  const isStale = (/** @type {[string, number]} */ [path, freshMs]) => trouble || Date.now() - (known.get(path)?.at ?? 0) >= freshMs;
  try {
    await Promise.all([...wanted].filter(isStale).map(([path]) => learn(path)));
    trouble = null;
  } catch (error) {
    const signedOut = error instanceof WallError && error.status === 401;
    trouble = signedOut ? null : { message: messageOf(error), since: trouble?.since ?? new Date() };
  }
}

/** @param {() => void} draw @returns {Promise<never>} */
export async function keepLooking(draw) {
  drawPage = draw;
  redraw();
  for (;;) {
    const woken = new Promise((resolve) => (wake = () => resolve(null)));
    if (isSignedIn() && !document.hidden) {
      await look();
    }
    redraw(); // Also when signed out, which any request may have brought about.
    const lacksSome = [...wanted.keys()].some((path) => !known.has(path)) && !trouble && !document.hidden;
    await Promise.all([pause(lacksSome ? 0 : LEAST_BETWEEN_LOOKS_MS), Promise.race([woken, pause(BETWEEN_LOOKS_MS)])]);
  }
}
