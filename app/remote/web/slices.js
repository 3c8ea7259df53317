// The screen for large walls: a map of the slices, the test pattern, and the wall's recipes that work the slices out.
import { addressOf } from "./address.js";
import { Edit } from "./edits.js";
import { fields } from "./field.js";
import { change, read, redraw } from "./state.js";
import { h } from "./tree.js";
import { button, chip, chipGroup, input, labelled, notice, savesOnEnter } from "./widgets.js";
import { counted } from "./words.js";

/** @import { Screen } from "./frame.js" */
/** @import { Tree } from "./tree.js" */
/**
 * @typedef {{name: string, title: string, help: string, in_force: boolean, fields: {name: string, label: string, value: number}[]}} Recipe
 * @typedef {{summary: string, fault: string, window: number[], slices: number[][], recipes: Recipe[], pattern_seconds: number}} Slices
 */

const PATH = "api/slices";
/** The name of the recipe that was tapped. */
let tapped = "";

/** @param {Slices} about @returns {Tree} */
function mapOf({ window: [across, down], slices }) {
  return h("div", { id: "slice-map", class: "map", style: `--aspect: ${across / down}`, "aria-hidden": true },
    slices.map(([, , width, height, x, y], index) => h("div", {
      style: `left: ${100 * x / across}%; top: ${100 * y / down}%; width: ${100 * width / across}%; height: ${100 * height / down}%`,
    }, String(index + 1))));
}

/** @param {Recipe} recipe @returns {Edit<Record<string, string>>} */
function editOf({ name, title, fields: numbers }) {
  const shown = Object.fromEntries(numbers.map((number) => [number.name, String(number.value)]));
  return new Edit(`recipe ${name}`, title, shown, (typed) => change("POST", PATH, { ...typed, recipe: name }));
}

/** @param {Recipe[]} recipes @returns {Tree} */
function recipeCard(recipes) {
  const recipe = recipes.find(({ name }) => name === tapped) ?? recipes.find((each) => editOf(each).waits)
    ?? recipes.find((each) => each.in_force) ?? recipes[0];
  const edit = editOf(recipe);
  const choose = (/** @type {string} */ name) => {
    tapped = name;
    redraw();
  };
  return h("div", { id: "recipe", class: "card stack" },
    h("div", { class: "heading" }, h("h3", {}, "What shows the wall?"), edit.badge()),
    chipGroup("Recipe", recipes.map(({ name, title }) => chip(title, name === recipe.name, () => choose(name), { "data-value": name }))),
    h("p", { class: "help" }, recipe.help),
    h("div", { key: recipe.name, class: "row" }, recipe.fields.map(({ name, label }) => labelled(label,
      input(label, "text", edit.data[name], (text) => edit.change({ [name]: text }),
        { inputmode: "numeric", ...savesOnEnter(() => edit.save()) })))),
    edit.bar("Use this") || button("Use this", () => edit.save(), { class: "primary save" }));
}

/** @returns {Screen} */
export function slicesScreen() {
  const about = /** @type {Slices} */ (read(PATH));
  const minutes = Math.ceil(about.pattern_seconds / 60);
  const content = [
    h("div", { class: "card stack" }, mapOf(about), h("p", { id: "canvas" }, about.summary), notice(about.fault, "fault"),
      button(minutes > 0 ? "End the test pattern" : "Show the test pattern",
        () => change(minutes > 0 ? "DELETE" : "POST", "api/test-pattern"), { id: "pattern" }),
      minutes > 0 && h("p", { class: "help", role: "status" }, `It ends by itself in ${counted(minutes, "minute")}.`)),
    recipeCard(about.recipes),
    fields("display.slices"),
  ];
  return { title: "Slices", content, back: addressOf("more") };
}
