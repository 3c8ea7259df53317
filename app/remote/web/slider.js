// A browser's slider jumps to any finger that lands on it, even one that came to scroll. So the browser's own serves
// only the keyboard and the screen reader, and a finger must first move sideways before it drags this one.
import { h, inputOf } from "./tree.js";

/** @import { Tree } from "./tree.js" */
/**
 * @typedef {object} Slider
 * @property {string} label
 * @property {string} text The value in words.
 * @property {number} stop The index of the present stop.
 * @property {number} lastStop
 * @property {() => (stop: number | null) => void} begin Starts a gesture, and returns what moves it. Null takes it back.
 */

const SLOP_PIXELS = 12;
const THUMB_PIXELS = 28;

/** @type {{pointer: number, x: number, y: number, from: number, at: number, move: ((stop: number | null) => void) | null} | null} */
let grip = null;

/** @param {Slider} slider @returns {Tree} */
export function slider({ label, text, stop, lastStop, begin }) {
  /** @type {(event: PointerEvent) => void} */
  const follow = (event) => {
    if (grip?.pointer !== event.pointerId) {
      return;
    }
    const box = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    const [across, down] = [event.clientX - grip.x, event.clientY - grip.y];
    const isMouse = event.pointerType === "mouse";
    if (!grip.move && !isMouse && Math.hypot(across, down) < SLOP_PIXELS) {
      return;
    }
    if (!grip.move && !isMouse && Math.abs(across) < 2 * Math.abs(down)) {
      grip = null;
      return;
    }
    // A finger moves the value from where it was. A mouse points at the one that it wants.
    const stopsPerPixel = lastStop / (box.width - THUMB_PIXELS);
    const wanted = isMouse ? (event.clientX - box.left - THUMB_PIXELS / 2) * stopsPerPixel : grip.from + across * stopsPerPixel;
    const at = Math.min(Math.max(Math.round(wanted), 0), lastStop);
    if (!grip.move) {
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur(); // The keyboard makes way for the live picture.
      grip.move = begin();
    }
    if (at !== grip.at) {
      grip.at = at;
      grip.move(at);
    }
  };
  /** @type {(event: PointerEvent) => void} */
  const onpointerdown = (event) => {
    const track = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.button === 0 && event.isPrimary && !track.querySelector(":disabled")) {
      grip = { pointer: event.pointerId, x: event.clientX, y: event.clientY, from: stop, at: stop, move: null };
      track.setPointerCapture(event.pointerId);
      follow(event);
    }
  };
  const onpointercancel = () => {
    grip?.move?.(null); // The browser has taken the gesture for a scroll after all.
    grip = null;
  };
  return h("div", { class: "slider", onpointerdown, onpointermove: follow, onpointerup: () => (grip = null), onpointercancel },
    h("input", {
      type: "range", min: 0, max: lastStop, value: String(stop), "aria-label": label, "aria-valuetext": text,
      style: `--filled: ${(100 * stop) / lastStop}%`, oninput: (event) => begin()(inputOf(event).valueAsNumber),
    }));
}
