// The control for a table of numbers. If its rows begin with a place on the wall, it also has a map.
import { redraw } from "./state.js";
import { h } from "./tree.js";
import { button, icon, iconButton, input, labelled, savesOnEnter } from "./widgets.js";

/** @import { Field } from "./field.js" */
/** @import { Child, Tree } from "./tree.js" */
/** @import { Rows } from "./types.js" */

/** For each setting, the row that a tap on its map moves. @type {Map<string, number>} */
const chosenRows = new Map();

/** Only a tap acts, so a thumb can scroll over it.
 * @param {Rows} rows @param {number} chosen @param {(row: number) => void} choose @param {(place: number[]) => void} move
 * @returns {Tree} */
function mapOf(rows, chosen, choose, move) {
  const glass = /** @type {HTMLImageElement | null} */ (document.getElementById("glass"));
  const aspect = glass?.naturalWidth ? glass.naturalWidth / glass.naturalHeight : 16 / 9;
  /** @type {(event: MouseEvent) => void} */
  const onclick = (event) => {
    const box = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    const { row } = /** @type {HTMLElement} */ (event.target).dataset;
    if (row === undefined) {
      move([(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height].map((part) => Math.round(100 * part) / 100));
    } else {
      choose(Number(row));
    }
  };
  // The fields below it do the same for a keyboard and a screen reader.
  return h("div", { class: "map", style: `--aspect: ${aspect}`, "aria-hidden": true, onclick }, rows.map(([x, y], index) =>
    h("span", { class: index === chosen && "chosen", "data-row": index, style: `left: ${100 * Number(x)}%; top: ${100 * Number(y)}%` },
      String(index + 1))));
}

/** @param {Field} field @returns {{below: Child}} */
export function rowsControl(field) {
  const { key, columns = [], most = 0, locked, has_places: hasPlaces, full_label: label } = field.setting;
  const rows = /** @type {Rows} */ (field.value);
  const chosen = Math.min(chosenRows.get(key) ?? 0, rows.length - 1);
  const choose = (/** @type {number} */ row) => {
    chosenRows.set(key, row);
    redraw();
  };
  const add = (/** @type {number[]} */ place) => {
    chosenRows.set(key, rows.length);
    field.arrange([...rows, columns.map(({ usual }, column) => place[column] ?? usual)]);
  };
  /** @type {(row: number, first: number, cells: (string | number)[]) => Rows} */
  const replaced = (row, first, cells) => rows.map((each, at) => (at === row ? each.map((cell, i) => cells[i - first] ?? cell) : each));
  const move = (/** @type {number[]} */ place) => (chosen < 0 ? add(place) : field.arrange(replaced(chosen, 0, place)));
  const entries = rows.map((cells, row) => h("li", { class: "row times" }, h("strong", { class: "row-number" }, String(row + 1)),
    columns.map((column, at) => labelled(column.label,
      input(`${column.label} of number ${row + 1} in ${label}`, "text", String(cells[at]), (text) => field.type(replaced(row, at, [text])),
        { inputmode: "decimal", onfocus: () => choose(row), ...savesOnEnter(() => field.save()) }))),
    !locked && iconButton("remove", `Remove number ${row + 1} from ${label}`, () => field.arrange(rows.filter((each) => each !== cells)))));
  return {
    below: [
      hasPlaces && !locked && [mapOf(rows, chosen, choose, move),
        h("p", { class: "help" }, chosen < 0 ? "Tap the map to add one." : `Tap the map to move number ${chosen + 1}.`)],
      h("ol", { class: "entries" }, entries),
      !locked && button([icon("add"), "Add one"], () => add([]), { class: "add", "aria-disabled": rows.length >= most }),
    ],
  };
}
