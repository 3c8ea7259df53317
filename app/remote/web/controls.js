// The control for each kind of setting.
import { rowsControl } from "./rows.js";
import { slider } from "./slider.js";
import { h, inputOf } from "./tree.js";
import { button, chip, chipGroup, icon, input, orderButtons, savesOnEnter, swatch, toggle } from "./widgets.js";

/** @import { Field } from "./field.js" */
/** @import { Child } from "./tree.js" */
/** @typedef {{beside?: Child, below?: Child}} Control */

/** @param {Field} field @returns {Control} */
function numberControl(field) {
  const { full_label: label, stops = [], unit, whole, has_slider: hasSlider, allows_auto: allowsAuto } = field.setting;
  const text = String(field.value);
  const gaps = stops.map((stop) => Math.abs(stop - Number(text.replace(",", "."))));
  const begin = () => {
    const move = field.beginDrag();
    return (/** @type {number | null} */ stop) => move(stop === null ? null : stops[stop]);
  };
  const otherSign = text.startsWith("-") ? text.slice(1) : `-${text}`;
  const pad = { class: `number ${stops.some((stop) => stop > 99999) ? "long" : ""}`, inputmode: whole ? "numeric" : "decimal" };
  return {
    beside: h("span", { class: "amount" },
      input(label, "text", text, (typed) => field.type(typed), { ...pad, ...savesOnEnter(() => field.save()) }),
      unit && h("span", {}, unit)),
    below: hasSlider && h("div", { class: "row" },
      slider({ label, text: `${text} ${unit}`, stop: Math.max(gaps.indexOf(Math.min(...gaps)), 0), lastStop: stops.length - 1, begin }),
      // A number pad has no minus.
      stops[0] < 0 && button("±", () => field.set(otherSign), { "aria-label": `Change the sign of ${label}` }),
      allowsAuto && chip("Auto", text === "auto", () => field.set("auto"))),
  };
}

/** @param {Field} field @returns {Control} */
function switchControl(field) {
  return { beside: toggle(field.setting.full_label, field.value === true, (on) => field.set(on)) };
}

/** @param {Field} field @returns {Control} */
function choiceControl(field) {
  const { choices, full_label: name } = field.setting;
  const chips = choices.map(({ value, label, colours }) =>
    chip([colours && swatch(colours), label], value === field.value, () => field.set(value), { "data-value": value }));
  return { below: chipGroup(name, chips, choices[0].colours ? "palettes" : "") };
}

/** A row for each entry. A colour also has a picker. @param {Field} field @returns {Control} */
function listControl(field) {
  const { kind, full_label: label, fewest = 0, most = 0, locked } = field.setting;
  const entries = /** @type {string[]} */ (field.value);
  const isColours = kind === "colours";
  const arrange = (/** @type {string[]} */ list) => field.arrange(list);
  const rows = entries.map((entry, index) => {
    const name = isColours ? `colour ${index + 1}` : `entry ${index + 1} of ${label}`;
    const replaced = (/** @type {string} */ text) => entries.map((each, at) => (at === index ? text : each));
    const shown = /^#[\da-f]{6}$/i.test(entry) ? entry.toLowerCase() : "#000000";
    return h("li", { class: "row" },
      isColours && input(`Pick ${name}`, "color", shown, (code) => field.change({ value: replaced(code) }),
        { onchange: () => field.save() }),
      input(isColours ? `Code of ${name}` : name, "text", entry, (text) => field.type(replaced(text)),
        { autocapitalize: "off", class: isColours && "code", ...savesOnEnter(() => field.save()) }),
      !locked && orderButtons(entries, index, name, fewest, arrange));
  });
  const add = () => {
    const list = document.activeElement?.parentElement?.querySelector("ol");
    if (isColours) {
      arrange([...entries, "#ffffff"]);
    } else {
      field.change({ value: [...entries, ""] });
      list?.lastElementChild?.querySelector("input")?.focus();
    }
  };
  return {
    below: [h("ol", { class: "entries" }, rows),
      !locked && button([icon("add"), isColours ? "Add a colour" : "Add an entry"], add,
        { class: "add", "aria-disabled": entries.length >= most })],
  };
}

/** @param {Field} field @returns {Control} */
function linesControl(field) {
  const oninput = (/** @type {Event} */ event) => field.type(inputOf(event).value);
  const size = { rows: Math.min(String(field.value).split("\n").length + 1, 8), dir: "auto" };
  return { below: h("textarea", { ...size, "aria-label": field.setting.full_label, placeholder: "None", value: field.value, oninput }) };
}

/** @param {Field} field @returns {Control} */
function textControl(field) {
  const properties = { placeholder: "None", autocapitalize: "off", ...savesOnEnter(() => field.save()) };
  return { below: input(field.setting.full_label, "text", [field.value].flat().join(", "), (text) => field.type(text), properties) };
}

/** @type {Record<string, (field: Field) => Control>} */
const CONTROLS = {
  number: numberControl, switch: switchControl, choice: choiceControl, colours: listControl, list: listControl, lines: linesControl,
  rows: rowsControl,
};

/** @param {Field} field @returns {Control} */
export function controlOf(field) {
  return (CONTROLS[field.setting.kind] ?? textControl)(field);
}
