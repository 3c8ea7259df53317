// Pictures from the wall. They need the token, so the page fetches them itself.
import { LOOK_TIMEOUT_MS, pause, redraw, trouble } from "./state.js";
import { h } from "./tree.js";
import { isSignedIn, request, WallError } from "./wall.js";

/** @import { Tree } from "./tree.js" */

const BETWEEN_FRAMES_MS = 150;
const IDLE_MS = 200;
const RETRY_MS = 10000;
const MOST_KEPT = 300;

/** @type {Map<string, string>} */
const fetched = new Map();
/** @type {Map<string, number>} */
const failedAt = new Map();
let frame = "";
let frameIsHidden = false;

/** A thumbnail or a preview. It is fetched once it is nearly in view. @param {string} path @returns {Tree} */
export function wallImage(path) {
  const src = fetched.get(path);
  return src ? h("img", { src, alt: "" }) : h("span", { class: "coming", "data-image": path });
}

/** @returns {Tree} */
export function livePicture() {
  return h("figure", { class: "glass" }, frame && !frameIsHidden && h("img", { id: "glass", src: frame, alt: "What is on the wall now" }),
    frameIsHidden && h("figcaption", {}, "Hidden while the settings are open at the wall"));
}

/** @returns {boolean} */
function mayFetch() {
  return isSignedIn() && !trouble && !document.hidden;
}

/** Fetches one at a time, so that a long gallery stays within the wall's limits. @returns {Promise<never>} */
export async function keepFetchingImages() {
  for (;;) {
    const path = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-image]"))].find((place) =>
      Date.now() - (failedAt.get(place.dataset.image ?? "") ?? 0) > RETRY_MS &&
      Math.abs(place.getBoundingClientRect().top - innerHeight / 2) < innerHeight)?.dataset.image;
    if (!path || !mayFetch()) {
      await pause(IDLE_MS);
      continue;
    }
    try {
      fetched.set(path, URL.createObjectURL(await request("GET", path)));
    } catch (error) {
      // A path names one version of a picture, so a refusal is final. Each try may cost the wall many seconds.
      failedAt.set(path, error instanceof WallError && error.status === 400 ? Infinity : Date.now());
    }
    for (const [oldest, url] of [...fetched].slice(0, -MOST_KEPT)) {
      fetched.delete(oldest);
      URL.revokeObjectURL(url);
    }
    redraw();
  }
}

/** @returns {Promise<boolean>} Whether a frame came. */
async function fetchFrame() {
  try {
    const picture = await request("GET", "api/screenshot?preview=true", undefined, LOOK_TIMEOUT_MS);
    const next = Object.assign(new Image(), { src: URL.createObjectURL(picture) });
    await next.decode();
    const before = frame;
    [frame, frameIsHidden] = [next.src, false];
    // Most frames need no redraw of the whole page.
    const shown = document.getElementById("glass");
    if (shown) {
      shown.setAttribute("src", frame);
    } else {
      redraw();
    }
    setTimeout(() => URL.revokeObjectURL(before), RETRY_MS);
    return true;
  } catch (error) {
    frameIsHidden = error instanceof WallError && error.status === 403;
    return false;
  }
}

/** @returns {Promise<never>} */
export async function keepWatching() {
  for (;;) {
    const isWanted = mayFetch() && document.querySelector(".glass")?.clientHeight;
    await pause(isWanted && !(await fetchFrame()) ? 1500 : BETWEEN_FRAMES_MS);
  }
}
