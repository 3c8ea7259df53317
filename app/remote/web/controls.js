// The controls for each kind of setting.
import { button, make, markChosen, rebuild, swatch } from "./dom.js";

/** @import { Setting, Value } from "./wall.js" */
/**
 * @typedef {(value: Value | null, continues?: boolean) => void} Send With `continues`, undo takes back both this and
 *   the change before.
 * @typedef {{show: (value: Value) => void, beside?: HTMLElement, below?: HTMLElement}} Control
 */

const MOST_COLOURS = 16;

/**
 * A field that takes the wall's value, except while somebody types in it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} label
 * @param {(text: string) => void} enter
 * @returns {(text: string) => void}
 */
function typedIn(field, label, enter) {
  let typing = false;
  Object.assign(field, { ariaLabel: label, spellcheck: false, autocapitalize: "off" });
  field.oninput = () => (typing = true);
  field.onblur = () => (typing = false);
  field.onchange = () => {
    typing = false;
    enter(field.value);
  };
  return (text) => {
    if (!typing && field.value !== text) {
      field.value = text;
    }
  };
}

/**
 * Acts while it moves. One drag is one step to undo.
 * @param {HTMLInputElement} input
 * @param {(continues: boolean) => void} act
 * @returns {() => boolean} Whether it is being dragged.
 */
function draggable(input, act) {
  let dragging = false;
  input.oninput = () => {
    act(dragging);
    dragging = true;
  };
  input.onchange = input.onblur = input.onpointercancel = input.onpointerup = () => (dragging = false);
  return () => dragging;
}

/**
 * @param {Setting} setting
 * @param {Send} send
 * @returns {Control}
 */
function numberControl(setting, send) {
  const stops = setting.stops ?? [];
  const field = make("input", { type: "text", className: "number", title: setting.allowed });
  const showText = typedIn(field, setting.label, (text) => send(text));
  const slider = make("input", { type: "range", min: "0", max: String(stops.length - 1), ariaLabel: setting.label });
  const auto = button(() => send("auto"), "Auto");
  const paint = () => slider.style.setProperty("--filled", `${(100 * slider.valueAsNumber) / (stops.length - 1)}%`);
  const isDragged = draggable(slider, (continues) => {
    slider.ariaValueText = field.value = String(stops[slider.valueAsNumber]);
    paint();
    send(stops[slider.valueAsNumber], continues);
  });
  return {
    beside: make("span", { className: "amount" }, field, make("span", {}, setting.unit)),
    below: make("div", { className: "row" }, slider, setting.allows_auto ? auto : ""),
    show(value) {
      if (!isDragged()) {
        const gaps = stops.map((stop) => Math.abs(stop - Number(value)));
        slider.valueAsNumber = Math.max(gaps.indexOf(Math.min(...gaps)), 0);
        slider.ariaValueText = String(value);
        showText(String(value));
        markChosen(auto, value === "auto");
        paint();
      }
    },
  };
}

/**
 * @param {Setting} setting
 * @param {Send} send
 * @returns {Control}
 */
function switchControl(setting, send) {
  const box = make("input", { type: "checkbox", role: "switch", ariaLabel: setting.label, onchange: () => send(box.checked) });
  return { beside: box, show: (value) => (box.checked = value === true) };
}

/**
 * @param {Setting} setting
 * @param {Send} send
 * @returns {Control}
 */
function choiceControl(setting, send) {
  const chips = setting.choices.map(({ value, label, colours }) => button(() => send(value), colours ? swatch(colours) : "", label));
  return {
    below: make("div", { className: setting.choices[0].colours ? "chips palettes" : "chips" }, ...chips),
    show: (value) => chips.forEach((chip, index) => markChosen(chip, setting.choices[index].value === value)),
  };
}

/**
 * @param {Setting} setting
 * @param {Send} send
 * @returns {Control}
 */
function coloursControl(setting, send) {
  const row = make("div", { className: "chips" });
  /** @type {(() => boolean)[]} */
  let drags = [];
  const colours = () => [...row.querySelectorAll("input")].map((picker) => picker.value);
  /** @type {(count: number) => HTMLElement[]} */
  const build = (count) => {
    const pickers = Array.from({ length: count }, (_, index) => make("input", { type: "color", ariaLabel: `Colour ${index + 1}` }));
    drags = pickers.map((picker) => draggable(picker, (continues) => send(colours(), continues)));
    const fewer = button(() => send(colours().slice(0, -1)), "−");
    const more = button(() => send([...colours(), "#ffffff"]), "+");
    Object.assign(fewer, { ariaLabel: "One fewer", disabled: count === 1 });
    Object.assign(more, { ariaLabel: "One more", disabled: count === MOST_COLOURS });
    return [...pickers, fewer, more];
  };
  return {
    below: row,
    show(value) {
      const list = /** @type {string[]} */ (value);
      if (!drags.some((isDragged) => isDragged())) {
        rebuild(row, list.length, () => build(list.length));
        row.querySelectorAll("input").forEach((picker, index) => (picker.value = list[index]));
      }
    },
  };
}

/**
 * A list has a line for each entry.
 * @param {Setting} setting
 * @param {Send} send
 * @returns {Control}
 */
function textControl(setting, send) {
  const isList = setting.kind === "list";
  const field = isList || setting.kind === "lines" ? make("textarea", { rows: 2 }) : make("input", { type: "text" });
  const showText = typedIn(field, setting.label, (text) => send(isList ? text.split("\n").filter((line) => line.trim()) : text));
  field.placeholder = isList ? "One to a line" : "None";
  return { below: field, show: (value) => showText([value].flat().join(isList ? "\n" : ", ")) };
}

/**
 * @param {Setting} setting
 * @param {Send} send
 * @returns {Control}
 */
export function controlFor(setting, send) {
  /** @type {Record<string, typeof controlFor>} */
  const special = { number: numberControl, switch: switchControl, choice: choiceControl, colours: coloursControl };
  return (special[setting.kind] ?? textControl)(setting, send);
}
