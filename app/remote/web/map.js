// The maps of the wall that go with a table of numbers: one for places, and one for rectangles. The table's fields do
// the same for a keyboard and a screen reader.
import { redraw } from "./state.js";
import { h } from "./tree.js";

/** @import { Child, Properties, Tree } from "./tree.js" */
/** @import { IgnoredContact, Rows } from "./types.js" */
/** @typedef {{rows: Rows, chosen: number, choose: (row: number) => void}} Shown */

const LEAST_DRAG_PIXELS = 8;

/** The rectangle that a finger is drawing. @type {{pointer: number, from: number[], to: number[]} | null} */
let sketch = null;

/** @param {Properties} properties @param {Child} content @returns {Tree} */
function map(properties, content) {
  const glass = /** @type {HTMLImageElement | null} */ (document.getElementById("glass"));
  const aspect = glass?.naturalWidth ? glass.naturalWidth / glass.naturalHeight : 16 / 9;
  return h("div", { class: "map", style: `--aspect: ${aspect}`, "aria-hidden": true, ...properties }, content);
}

/** @param {number} fraction @returns {number} */
function within(fraction) {
  return Math.min(Math.max(fraction, 0), 1);
}

/** @param {MouseEvent} event @returns {DOMRect} */
function boxOf(event) {
  return /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
}

/** In fractions of the map. @param {MouseEvent} event @returns {number[]} */
function placeOf(event) {
  const box = boxOf(event);
  return [within((event.clientX - box.left) / box.width), within((event.clientY - box.top) / box.height)];
}

/** Places a mark, and sizes it if it has a width and a height. @param {(number | string)[]} cells @returns {string} */
function styleOf(cells) {
  const [x, y, ...size] = cells.map((cell) => within(Number(cell)));
  const parts = [x, y, ...size.map((length, at) => Math.min(length, 1 - [x, y][at]))];
  return parts.map((part, at) => `${["left", "top", "width", "height"][at]}: ${100 * part}%`).join("; ");
}

/** @param {Shown} shown @param {number} columns How many of a row's cells place its mark. @returns {Tree[]} */
function marksOf({ rows, chosen }, columns) {
  return rows.map((cells, row) =>
    h("span", { class: row === chosen && "chosen", "data-row": row, style: styleOf(cells.slice(0, columns)) }, String(row + 1)));
}

/** Only a tap acts, so a thumb can scroll over it. @param {Shown} shown @param {(place: number[]) => void} move @returns {Tree} */
export function mapOfPlaces(shown, move) {
  /** @type {(event: MouseEvent) => void} */
  const onclick = (event) => {
    const { row } = /** @type {HTMLElement} */ (event.target).dataset;
    if (row === undefined) {
      move(placeOf(event).map((part) => Math.round(100 * part) / 100));
    } else {
      shown.choose(Number(row));
    }
  };
  return map({ onclick }, marksOf(shown, 2));
}

/** @param {{from: number[], to: number[]}} corners @returns {number[]} */
function rectangleOf({ from, to }) {
  const size = [0, 1].map((at) => Math.max(Math.abs(to[at] - from[at]), 0.001));
  return [Math.min(from[0], to[0]), Math.min(from[1], to[1]), ...size].map((part) => Math.round(1000 * part) / 1000);
}

/** A drag draws a rectangle, and a tap chooses one.
 * @param {Shown} shown @param {IgnoredContact[]} contacts @param {(cells: number[]) => void} add @returns {Tree} */
export function mapOfRectangles(shown, contacts, add) {
  /** @type {(event: PointerEvent) => void} */
  const onpointerdown = (event) => {
    if (event.button === 0 && event.isPrimary) {
      const { row } = /** @type {HTMLElement} */ (event.target).dataset;
      sketch = { pointer: event.pointerId, from: placeOf(event), to: placeOf(event) };
      /** @type {HTMLElement} */ (event.currentTarget).setPointerCapture(event.pointerId);
      shown.choose(Number(row ?? shown.chosen));
    }
  };
  /** @type {(event: PointerEvent) => void} */
  const follow = (event) => {
    if (sketch?.pointer === event.pointerId) {
      sketch.to = placeOf(event);
      const drawn = rectangleOf(sketch);
      sketch = event.type === "pointermove" ? sketch : null;
      if (event.type === "pointerup" && Math.hypot(drawn[2] * boxOf(event).width, drawn[3] * boxOf(event).height) >= LEAST_DRAG_PIXELS) {
        add(drawn);
      }
      redraw();
    }
  };
  return map({ class: "map rectangles", onpointerdown, onpointermove: follow, onpointerup: follow, onpointercancel: follow }, [
    marksOf(shown, 4),
    contacts.map(({ x, y, why }) => h("i", { "data-why": why, style: styleOf([x, y]) })),
    sketch && h("span", { class: "chosen", style: styleOf(rectangleOf(sketch)) }),
  ]);
}
