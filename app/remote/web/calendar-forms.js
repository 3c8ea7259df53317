// The forms for a weekday's hours and for one rule of the calendar. They send dates, weekdays and minutes, and the wall
// checks those and writes the entry.
import { addressOf, leave } from "./address.js";
import { Edit } from "./edits.js";
import { change, wall } from "./state.js";
import { h, inputOf } from "./tree.js";
import { WallError } from "./wall.js";
import { button, chip, chipGroup, icon, iconButton, input, labelled, notice, toast, toggleRow } from "./widgets.js";

/** @import { Screen } from "./frame.js" */
/** @import { Child, Tree } from "./tree.js" */
/** @import { Rule, Span } from "./types.js" */
/**
 * @typedef {{from: string, to: string}} Times Each is as a time picker gives it.
 * @typedef {{hasDates: boolean, first: string, last: string, yearly: boolean, weekdays: number[], ordinals: number[],
 *   times: Times[], preset: string}} RuleData
 */

const MINUTES_PER_DAY = 1440;
const SUGGESTED = { from: "10:00", to: "17:00" };
/** @type {[number, string][]} */
const ORDINALS = [[1, "1st"], [2, "2nd"], [3, "3rd"], [4, "4th"], [5, "5th"], [-1, "Last"]];
/** @type {Record<string, string>} */
const TITLES = { closed: "Closed dates", hours: "Other hours", preset: "A preset by the clock" };

/** @param {Span[]} spans @returns {Times[]} */
function timesOf(spans) {
  const text = (/** @type {number} */ minutes) => new Date(minutes * 60000).toISOString().slice(11, 16);
  return spans.map(({ from, to }) => ({ from: text(from), to: text(to) }));
}

/** @param {Times[]} times @returns {Span[]} */
function spansOf(times) {
  if (times.some(({ from, to }) => !from || !to)) {
    throw new WallError("A time is missing.", 400);
  }
  const minutes = (/** @type {string} */ text) => 60 * Number(text.slice(0, 2)) + Number(text.slice(3, 5));
  return times.map(({ from, to }) => ({ from: minutes(from), to: minutes(to) || MINUTES_PER_DAY }));
}

/** @param {string} title @param {Child[]} children @returns {Tree} */
function part(title, ...children) {
  return h("div", { class: "card stack" }, h("h3", {}, title), children);
}

/** @param {string} label @param {[number, string][]} options @param {number[]} chosen @param {(chosen: number[]) => void} act
 * @returns {Tree} */
function manyOf(label, options, chosen, act) {
  const toggled = (/** @type {number} */ value) => (chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  return chipGroup(label, options.map(([value, name]) =>
    chip(name, chosen.includes(value), () => act(toggled(value)), { "data-value": value })), "even");
}

/** @param {number[]} chosen @param {(chosen: number[]) => void} act @returns {Tree} */
function weekdayChips(chosen, act) {
  return manyOf("Weekdays", wall.calendar().week.map(({ weekday, name }) => [weekday, name.slice(0, 3)]), chosen, act);
}

/** @param {Times[]} times @param {[string, string]} names For no times, and for some.
 * @param {(times: Times[]) => void} act @returns {Tree} */
function hoursPart(times, [none, some], act) {
  /** @type {(index: number, end: "from" | "to", label: string) => Tree} */
  const picker = (index, end, label) => labelled(label, input(label, "time", times[index][end],
    (text) => act(times.map((each, at) => (at === index ? { ...each, [end]: text } : each))), { class: end }));
  return part("Hours",
    chipGroup("Hours", [chip(some, times.length > 0, () => times.length > 0 || act([SUGGESTED]), { id: "some-hours" }),
      chip(none, times.length === 0, () => act([]), { id: "no-hours" })], "even"),
    times.map((_, index) => h("div", { class: "row times" }, picker(index, "from", "From"), picker(index, "to", "Until"),
      times.length > 1 && iconButton("remove", `Remove span ${index + 1}`, () => act(times.filter((each) => each !== times[index]))))),
    times.length > 0 && button([icon("add"), "More hours after a break"], () => act([...times, { from: "", to: "" }]), { class: "add" }));
}

/** A form can be saved as it was offered, so its button is there from the start.
 * @template Data @param {Edit<Data>} edit @returns {Tree} */
function saveBar(edit) {
  const untouched = button("Save", () => edit.save(), { class: "primary save", disabled: edit.state === "saving" });
  return h("div", { class: "stack" }, edit.badge(), edit.bar() || untouched);
}

/** @param {string} number @returns {Screen} */
export function weekdayScreen(number) {
  const { week } = wall.calendar();
  const day = week.find(({ weekday }) => String(weekday) === number) ?? week[0];
  const [form, back] = [addressOf("weekday", number), addressOf("calendar", "week")];
  const entries = Object.fromEntries(week.map(({ weekday, entry }) => [weekday, entry]));
  const unedited = { weekdays: [day.weekday], times: timesOf(day.hours.spans), entries };
  const edit = new Edit(form, `${day.name}'s hours`, unedited, async (data, overrule) => {
    const seen = overrule ? {} : Object.fromEntries(data.weekdays.map((weekday) => [weekday, data.entries[weekday]]));
    await change("POST", "api/calendar/week", { weekdays: data.weekdays, spans: spansOf(data.times), seen }, "api/calendar");
    toast("Saved.");
    leave(form, back);
  });
  const content = [
    notice(day.locked || day.remark),
    hoursPart(edit.data.times, ["Closed", "Open"], (times) => edit.change({ times })),
    part("On these days", weekdayChips(edit.data.weekdays, (weekdays) => edit.change({ weekdays }))),
    saveBar(edit),
  ];
  return { title: day.name, content, back };
}

/** @param {string} kind @param {Rule | undefined} rule @returns {RuleData} */
function dataOf(kind, rule) {
  const { today } = wall.calendar();
  const { first, last, yearly } = rule?.dates ?? { first: today, last: today, yearly: false };
  return {
    hasDates: rule ? rule.dates !== null : kind !== "preset",
    first,
    last: last === first ? "" : last,
    yearly,
    weekdays: rule?.weekdays ?? [],
    ordinals: rule?.ordinals ?? [],
    times: rule ? timesOf(rule.hours?.spans ?? []) : [SUGGESTED],
    preset: rule?.preset ?? "",
  };
}

/** @param {string} kind @param {RuleData} data @returns {object} */
function ruleOf(kind, { hasDates, first, last, yearly, weekdays, ordinals, times, preset }) {
  if (hasDates && !first) {
    throw new WallError("The first day is missing.", 400);
  }
  const dates = hasDates ? { first, last: last || first, yearly } : null;
  const spans = kind === "preset" && times.length === 0 ? null : spansOf(times);
  return kind === "closed" ? { dates } : { dates, weekdays, ordinals: weekdays.length > 0 ? ordinals : [], spans, preset };
}

/** @param {string} kind @param {Edit<RuleData>} edit @returns {Tree} */
function datesPart(kind, edit) {
  const { hasDates, first, last, yearly } = edit.data;
  return part("Dates",
    kind !== "closed" && chipGroup("Dates", [
      chip("On certain dates", hasDates, () => edit.change({ hasDates: true }), { id: "some-dates" }),
      chip("All the year", !hasDates, () => edit.change({ hasDates: false }), { id: "no-dates" })], "even"),
    hasDates && [
      h("div", { class: "row times" },
        labelled("First day", input("First day", "date", first, (text) => edit.change({ first: text }), { id: "first" })),
        labelled("Last day, if several", input("Last day", "date", last, (text) => edit.change({ last: text }), { id: "last" }))),
      toggleRow("Every year", yearly, (on) => edit.change({ yearly: on })),
    ]);
}

/** @param {Edit<RuleData>} edit @returns {Tree} */
function weekdaysPart(edit) {
  const { weekdays, ordinals } = edit.data;
  return part("Weekdays", weekdayChips(weekdays, (chosen) => edit.change({ weekdays: chosen })),
    h("p", { class: "help" },
      weekdays.length === 0 ? "With none chosen, it holds on every day." : "Every week, or only these in each month:"),
    weekdays.length > 0 && manyOf("Weeks of the month", ORDINALS, ordinals, (chosen) => edit.change({ ordinals: chosen })));
}

/** @param {Edit<RuleData>} edit @returns {Tree} */
function presetPart(edit) {
  const { preset } = edit.data;
  const names = new Set([preset, ...wall.presets().presets.map(({ name }) => name)]);
  const onchange = (/** @type {Event} */ event) => edit.change({ preset: inputOf(event).value });
  return part("Preset", h("select", { id: "preset", "aria-label": "Preset", value: preset, onchange },
    [...names].map((name) => h("option", { key: name, value: name }, name || "Choose…"))));
}

/** @param {string} kind @param {string} [entry] The rule to edit, as the wall names it. @returns {Screen} */
export function ruleScreen(kind, entry) {
  const rule = wall.calendar().rules.find((each) => each.kind === kind && each.entry === entry);
  const form = entry ? addressOf("rule", kind, entry) : addressOf("rule", kind);
  const back = addressOf("calendar", kind === "preset" ? "schedule" : "dates");
  /** @type {(body: object, done: string) => Promise<void>} */
  const post = async (body, done) => {
    await change("POST", "api/calendar/rules", { kind, ...body }, "api/calendar");
    toast(done);
    leave(form, back);
  };
  const title = TITLES[kind] ?? "";
  const edit = new Edit(form, title, dataOf(kind, rule),
    async (data, overrule) => post({ replaces: overrule ? undefined : entry, rule: ruleOf(kind, data) }, "Saved."));
  const remove = () => post({ replaces: entry }, "Removed. Undo brings it back.").then(() => edit.discard());
  if (!title || (entry && !rule && edit.data === edit.unedited)) {
    return { title: "Calendar", back, content: h("p", { class: "help" }, "That entry has been changed or removed.") };
  }
  const content = [
    notice(rule?.remark ?? ""),
    kind === "preset" && presetPart(edit),
    datesPart(kind, edit),
    kind !== "closed" && [
      weekdaysPart(edit),
      hoursPart(edit.data.times, kind === "preset" ? ["All day", "At certain hours"] : ["Closed", "Open"],
        (times) => edit.change({ times })),
    ],
    saveBar(edit),
    rule && button("Remove from the calendar", remove, { id: "delete", class: "danger" }),
  ];
  return { title, content, back };
}
