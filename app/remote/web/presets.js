// The gallery of presets.
import { addressOf } from "./address.js";
import { perform } from "./home.js";
import { wallImage } from "./images.js";
import { change, redraw, wall } from "./state.js";
import { h } from "./tree.js";
import { pathOf } from "./wall.js";
import { button, chip, icon } from "./widgets.js";

/** @import { Screen } from "./frame.js" */
/** @import { Child, Tree } from "./tree.js" */
/** @import { Look, Preset } from "./types.js" */

const SOURCES = { chosen: "chosen by hand", schedule: "from the schedule", staff: "chosen by staff for today" };
const MORE_AT_A_TIME = 60;

let mostOwnShown = MORE_AT_A_TIME;

/** @returns {Tree} */
export function presetInForce() {
  const { in_use: name, source } = wall.presets();
  return h("p", { id: "in-force" }, name === null ? "No preset is in force" : ["Preset ", h("strong", {}, name)],
    source && `, ${SOURCES[source]}`);
}

/** The preview, with a line on each side that shows what its edge does. @param {Look} look @param {boolean} withEdges @returns {Tree} */
export function previewOf({ preview, edges }, withEdges) {
  const sides = /** @type {const} */ (["left", "top", "right", "bottom"]);
  return h("span", { class: "preview" }, wallImage(pathOf("previews", preview)),
    withEdges && sides.map((side) => h("span", { class: `edge ${side} ${edges[side]}` })));
}

/** @param {string | null} name Null leaves the preset. @param {Look} look @param {string} about @param {Child} extra @returns {Tree} */
function presetCard(name, look, about, extra) {
  const { in_use: inUse, own } = wall.presets();
  const hasOtherEdges = look.edges.words !== own.edges.words;
  const content = [previewOf(look, hasOtherEdges), h("strong", {}, name ?? "No preset"), h("span", {}, about),
    hasOtherEdges && h("span", { class: "edges" }, look.edges.words)];
  const choose = () => change("POST", "api/preset", { name }, "api/presets");
  return h("div", { key: name, class: "pick", "data-preset": name ?? "" }, chip(content, name === inUse, choose, { class: "tile" }), extra);
}

/** @param {Preset} preset @returns {Tree} */
function ownCard(preset) {
  const edit = h("a", { class: "icon corner", href: addressOf("preset", preset.name), "aria-label": `Edit ${preset.name}` }, icon("edit"));
  return presetCard(preset.name, preset, preset.description || (preset.in_schedule ? "In the schedule" : ""), edit);
}

/** @returns {Screen} */
export function presetsScreen() {
  const { own, presets } = wall.presets();
  const yours = presets.filter((preset) => !preset.built_in);
  const showMore = () => {
    mostOwnShown += MORE_AT_A_TIME;
    redraw();
  };
  const content = [
    h("div", { class: "row wrap" },
      h("a", { id: "save-preset", class: "button", href: addressOf("preset") }, icon("add"), "Save this look"),
      !wall.status().follows_calendar && button("Back to the calendar", () => perform("calendar"), { "data-action": "calendar" })),
    h("div", { class: "grid" }, presetCard(null, own, "The wall's own settings", null), yours.slice(0, mostOwnShown).map(ownCard)),
    yours.length > mostOwnShown && button("Show more of your own", showMore),
    h("h3", { class: "group" }, "Built in"),
    h("div", { class: "grid" },
      presets.filter((preset) => preset.built_in).map((preset) => presetCard(preset.name, preset, preset.description, null))),
  ];
  return { title: "Presets", content, tunes: true };
}
