// The control for a table of numbers. If its rows begin with a place on the wall, it also has a map.
import { mapOfPlaces, mapOfRectangles } from "./map.js";
import { redraw, wall } from "./state.js";
import { h } from "./tree.js";
import { button, icon, iconButton, input, labelled, savesOnEnter } from "./widgets.js";

/** @import { Field } from "./field.js" */
/** @import { Child } from "./tree.js" */
/** @import { Rows } from "./types.js" */

/** For each setting, the row that is chosen on its map. @type {Map<string, number>} */
const chosenRows = new Map();

/** @param {Field} field @returns {{below: Child}} */
export function rowsControl(field) {
  const { key, columns = [], most = 0, locked, has_places: hasPlaces, has_sizes: hasSizes, full_label: label } = field.setting;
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
  const help = (/** @type {string} */ text) => h("p", { class: "help" }, text);
  const map = () => (hasSizes
    ? [mapOfRectangles({ rows, chosen, choose }, wall.status().ignored_contacts, add),
      help("Drag on the map to draw one. A red dot is a stuck contact.")]
    : [mapOfPlaces({ rows, chosen, choose }, move),
      help(chosen < 0 ? "Tap the map to add one." : `Tap the map to move number ${chosen + 1}.`)]);
  return {
    below: [
      hasPlaces && !locked && map(),
      h("ol", { class: "entries" }, entries),
      !locked && button([icon("add"), "Add one"], () => add([]), { class: "add", "aria-disabled": rows.length >= most }),
    ],
  };
}
