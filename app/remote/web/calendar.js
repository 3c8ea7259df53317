// The calendar: the coming days, the usual week, the dates and the schedule.
import { addressOf } from "./address.js";
import { fields } from "./field.js";
import { wall } from "./state.js";
import { h } from "./tree.js";
import { icon, linkRow, notice, subTabs } from "./widgets.js";

/** @import { Screen } from "./frame.js" */
/** @import { Child, Tree } from "./tree.js" */
/** @import { Hours, Rule } from "./types.js" */

/** The day from midnight to midnight, lit where the wall is open. @param {Hours} hours @returns {Tree} */
function dayBar({ bars }) {
  return h("span", { class: "day-bar" }, bars.map(([from, to]) => h("span", { style: `left: ${100 * from}%; right: ${100 - 100 * to}%` })));
}

/** @returns {Child} */
function comingDays() {
  const { days, enabled } = wall.calendar();
  return [
    !enabled && linkRow(addressOf("calendar", "week"), "The wall is always on",
      h("span", {}, "Opening hours are off. Set them under Week.")),
    h("ol", { id: "days", class: "links" }, days.map(({ date, name, hours, usual, presets }, index) =>
      h("li", { class: `day ${usual ? "" : "unusual"}`, "data-date": date },
        h("strong", {}, index === 0 ? "Today" : name), dayBar(hours), h("span", { class: "hours" }, hours.words),
        presets.map((preset) => h("span", { class: "scheduled" }, `${preset.name}, ${preset.words}`))))),
  ];
}

/** @returns {Child} */
function usualWeek() {
  return [
    fields("hours.enabled"),
    h("div", { id: "week", class: "links" }, wall.calendar().week.map(({ weekday, name, hours, remark }) =>
      h("a", { class: "day", href: addressOf("weekday", weekday), "data-weekday": weekday },
        h("strong", {}, name), dayBar(hours), h("span", { class: "hours" }, hours.words), notice(remark)))),
    linkRow(addressOf("settings", "hours"), "At night", h("span", {}, "Waking by touch, and the display's power")),
  ];
}

/** @param {Rule[]} rules @param {string} none @returns {Tree} */
function ruleList(rules, none) {
  return h("div", { id: "rules", class: "links" }, rules.length === 0 ? h("p", { class: "help card" }, none) : rules.map((rule) =>
    linkRow(addressOf("rule", rule.kind, rule.entry), rule.when,
      [h("span", {}, rule.past ? `${rule.what} (past)` : rule.what), notice(rule.remark)], { "data-entry": rule.entry })));
}

/** @param {string} kind @param {string} title @returns {Tree} */
function addLink(kind, title) {
  return h("a", { class: "button", href: addressOf("rule", kind), "data-add": kind }, icon("add"), title);
}

/** @returns {Child} */
function dates() {
  return [h("div", { class: "row wrap" }, addLink("closed", "Closed dates"), addLink("hours", "Other hours")),
    ruleList(wall.calendar().rules.filter(({ kind }) => kind !== "preset"), "No dates differ from the usual week.")];
}

/** @returns {Child} */
function schedule() {
  return [addLink("preset", "A preset by the clock"),
    ruleList(wall.calendar().rules.filter(({ kind }) => kind === "preset"),
      "No preset comes by the clock, as one might for a quiet hour.")];
}

/** @type {[string, string, () => Child][]} */
const PARTS = [
  ["days", "14 days", comingDays], ["week", "Week", usualWeek], ["dates", "Dates", dates], ["schedule", "Schedule", schedule],
];

/** @param {string} [name] @returns {Screen} */
export function calendarScreen(name) {
  const [current, , draw] = PARTS.find(([each]) => each === name) ?? PARTS[0];
  const links = subTabs("Parts of the calendar", PARTS.map(([each, title]) => [addressOf("calendar", each), title]),
    addressOf("calendar", current));
  return { title: "Calendar", links, content: [wall.calendar().remarks.map((remark) => notice(remark)), draw()] };
}
