// The small parts that every screen uses.
import { byId, h, inputOf } from "./tree.js";
import { messageOf, sentence } from "./words.js";

/** @import { Child, Properties, Tree } from "./tree.js" */

/** Outlines on a grid of 24 by 24. */
const ICONS = {
  wall: "M3 5h18v12H3zM9 21h6M12 17v4",
  presets: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  colours: "M12 3c3 4 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7 12 3z",
  pictures: "M3 5h18v14H3zM3 17l5-5 4 4 3-3 6 5M16 9.5h.01",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  more: "M4 7h16M4 12h16M4 17h16",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  back: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  remove: "M7 7l10 10M17 7L7 17",
  add: "M12 5v14M5 12h14",
  edit: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
};

/** @param {keyof ICONS} name @returns {Tree} */
export function icon(name) {
  return h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

let toastTimer = 0;

/** @param {string} message @param {boolean} failed @returns {void} */
export function toast(message, failed = false) {
  const note = Object.assign(byId("toast"), { textContent: message, className: failed ? "failed" : "" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (note.textContent = ""), failed ? 9000 : 3500);
}

/** An old complaint would seem to be about what is done next. @returns {void} */
export function dropComplaint() {
  if (byId("toast").className === "failed") {
    toast("");
  }
}

/** @param {() => unknown} act What it throws is shown. @returns {Promise<void>} */
export async function attempt(act) {
  dropComplaint();
  try {
    await act();
  } catch (error) {
    toast(messageOf(error), true);
  }
}

/** @param {Child} content @param {() => unknown} act @param {Properties} properties @returns {Tree} */
export function button(content, act, properties = {}) {
  const onclick = () => properties["aria-disabled"] || attempt(act);
  return h("button", { type: "button", onclick, ...properties }, content);
}

/** It keeps the focus when it becomes unavailable.
 * @param {keyof ICONS} name @param {string} label @param {() => unknown} act @param {boolean} available @returns {Tree} */
export function iconButton(name, label, act, available = true) {
  return button(icon(name), act, { class: `icon ${name}`, "aria-label": label, title: label, "aria-disabled": !available });
}

/** @param {Child} content @param {boolean} chosen @param {() => unknown} act @param {Properties} properties @returns {Tree} */
export function chip(content, chosen, act, properties = {}) {
  return button(content, act, { "aria-pressed": chosen, ...properties });
}

/** @param {string} label @param {Child} chips @param {string} style @returns {Tree} */
export function chipGroup(label, chips, style = "") {
  return h("div", { class: `chips ${style}`, role: "group", "aria-label": label }, chips);
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} act @returns {Tree} */
export function toggle(label, on, act) {
  const onchange = (/** @type {Event} */ event) => act(inputOf(event).checked);
  return h("input", { type: "checkbox", role: "switch", "aria-label": label, checked: on, onchange });
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} act @returns {Tree} */
export function toggleRow(label, on, act) {
  return h("label", { class: "toggle-row" }, h("span", {}, label), toggle(label, on, act));
}

/** @param {string} label @param {string} type @param {string} value @param {(text: string) => unknown} act
 * @param {Properties} properties @returns {Tree} */
export function input(label, type, value, act, properties = {}) {
  const oninput = (/** @type {Event} */ event) => act(inputOf(event).value);
  return h("input", { type, "aria-label": label, autocomplete: "off", spellcheck: "false", value, oninput, ...properties });
}

/** Lets Enter in a field do the same as the Save button. @param {() => unknown} save @returns {Properties} */
export function savesOnEnter(save) {
  return { enterkeyhint: "done", onkeydown: (event) => void (event.key === "Enter" && !event.isComposing && save()) };
}

/** @param {string} label @param {Child} control @returns {Tree} */
export function labelled(label, control) {
  return h("label", { class: "labelled" }, h("span", {}, label), control);
}

/** A large button that opens the browser's chooser of files.
 * @param {string} title @param {string} note @param {Properties} properties @param {(files: File[]) => unknown} take @returns {Tree} */
export function fileChooser(title, note, properties, take) {
  const onchange = (/** @type {Event} */ event) => {
    const files = [...(inputOf(event).files ?? [])];
    inputOf(event).value = "";
    attempt(() => take(files));
  };
  return h("label", { class: "drop" }, h("input", { type: "file", onchange, ...properties }), h("strong", {}, title), h("span", {}, note));
}

/** @param {string} address @param {string} title @param {Child} note @param {Properties} properties @returns {Tree} */
export function linkRow(address, title, note, properties = {}) {
  return h("a", { class: "link-row", href: address, ...properties }, h("div", {}, h("strong", {}, title), note), icon("next"));
}

/** @param {string} label @param {[string, string][]} links Each is an address and a title. @param {string} current @returns {Tree} */
export function subTabs(label, links, current) {
  return h("nav", { class: "sub-tabs", "aria-label": label },
    links.map(([href, title]) => h("a", { href, "aria-current": href === current && "page" }, title)));
}

/** @param {string[]} colours @returns {Tree} */
export function swatch(colours) {
  return h("span", { class: "swatch", style: `background: linear-gradient(90deg, ${[colours[0], ...colours].join(", ")})` });
}

/** @param {[string, string][]} facts Each is a name and a value. @returns {Tree} */
export function factList(facts) {
  return h("dl", { class: "facts" }, facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));
}

/** One of the wall's messages, in which backquotes mark a command. @param {string} message @param {string} style @returns {Child} */
export function notice(message, style = "remark") {
  const parts = sentence(message).split(/`([^`]*)`/);
  return message && h("p", { class: `notice ${style}` }, parts.map((part, index) => (index % 2 ? h("code", {}, part) : part)));
}

/** Buttons that move one entry of a list, and take it out.
 * @template Entry
 * @param {Entry[]} entries @param {number} index @param {string} name @param {number} fewest
 * @param {(entries: Entry[]) => unknown} act
 * @returns {Tree[]} */
export function orderButtons(entries, index, name, fewest, act) {
  const others = entries.filter((_, each) => each !== index);
  /** @type {(direction: "up" | "down", to: number) => Tree} */
  const mover = (direction, to) => iconButton(direction, `Move ${name} ${direction}`, () => {
    const list = document.activeElement?.closest("ol");
    act([...others.slice(0, to), entries[index], ...others.slice(to)]);
    /** @type {HTMLElement | undefined} */ (list?.children[to]?.querySelector(`.${direction}`))?.focus();
  }, to >= 0 && to < entries.length);
  return [mover("up", index - 1), mover("down", index + 1),
    iconButton("remove", `Remove ${name}`, () => act(others), entries.length > fewest)];
}
