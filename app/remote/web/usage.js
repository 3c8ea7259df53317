// Visits as a chart, by the wall's own calendar.
import { addressOf } from "./address.js";
import { read, redraw, wall } from "./state.js";
import { h } from "./tree.js";
import { download } from "./wall.js";
import { button, factList, notice, subTabs } from "./widgets.js";
import { counted, dateInWords, durationOf } from "./words.js";

/** @import { Screen } from "./frame.js" */
/** @import { Tree } from "./tree.js" */
/**
 * @typedef {{stamp: string, visits: number, touches: number, seconds: number, hands: number}} Row The stamp is like
 *   2027-03-05T09.
 * @typedef {{prefix: string, label: string, name: string}} Slot It takes the rows whose stamps start with its prefix.
 */

const FRESH_MS = 10000;
/** A fault that names such a file means that the figures are too low. */
const USAGE_FILE = /\d{4}-\d\d\.csv/;

/** The words for the bar that was last pointed at. */
let pointedAt = { address: "", words: "" };

/** @template Item @param {number} count @param {(index: number) => Item} make @returns {Item[]} */
function series(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** @param {number} year @param {number} month From 0. @param {number} first @param {number} count @returns {Slot[]} */
function days(year, month, first, count) {
  return series(count, (index) => {
    const date = new Date(Date.UTC(year, month, first + index));
    return {
      prefix: date.toISOString().slice(0, 10),
      label: count <= 7 ? dateInWords(date, { weekday: "short" })
        : index % 7 === 1 ? dateInWords(date, { day: "numeric", month: "short" }) : "",
      name: dateInWords(date, { weekday: "long", day: "numeric", month: "long" }),
    };
  });
}

/** @param {number} year @param {number} month From 0. @returns {Slot[]} */
function wholeMonth(year, month) {
  return days(year, month, 1, new Date(Date.UTC(year, month + 1, 0)).getUTCDate());
}

/** @param {number} year @param {number} month @param {number} day @returns {Slot[]} */
function hours(year, month, day) {
  return series(24, (index) => {
    const prefix = new Date(Date.UTC(year, month, day, index)).toISOString().slice(0, 13);
    const hour = prefix.slice(-2);
    return { prefix, label: index % 3 === 0 ? hour : "", name: `${hour}:00 to ${hour}:59` };
  });
}

/** @param {number} year @param {number} month @returns {Slot[]} */
function twelveMonths(year, month) {
  return series(12, (index) => {
    const date = new Date(Date.UTC(year, month - 11 + index));
    const name = dateInWords(date, { month: "long", year: "numeric" });
    return { prefix: date.toISOString().slice(0, 7), label: name[0], name };
  });
}

/** @type {{name: string, title: string, unit: string, slots: (year: number, month: number, day: number) => Slot[]}[]} */
const SPANS = [
  { name: "today", title: "Today", unit: "hour", slots: hours },
  { name: "week", title: "7 days", unit: "day", slots: (year, month, day) => days(year, month, day - 6, 7) },
  { name: "30-days", title: "30 days", unit: "day", slots: (year, month, day) => days(year, month, day - 29, 30) },
  { name: "this-month", title: "This month", unit: "day", slots: wholeMonth },
  { name: "last-month", title: "Last month", unit: "day", slots: (year, month) => wholeMonth(year, month - 1) },
  { name: "year", title: "A year", unit: "month", slots: twelveMonths },
];

/** @param {string} csv As the wall writes it. @returns {Row[]} */
function rowsIn(csv) {
  return csv.trim().split("\n").slice(1).map((line) => {
    const [date, hour, ...counts] = line.split(",");
    const [visits, touches, seconds, hands] = counts.map(Number);
    return { stamp: `${date}T${hour.padStart(2, "0")}`, visits, touches, seconds, hands };
  });
}

/** @param {Row[]} rows @param {"visits" | "touches" | "seconds"} column @returns {number} */
function sum(rows, column) {
  return rows.reduce((total, row) => total + row[column], 0);
}

/** @param {Slot[]} slots @param {Row[]} rows @returns {Tree} */
function chart(slots, rows) {
  const within = slots.map(({ prefix }) => rows.filter(({ stamp }) => stamp.startsWith(prefix)));
  const visits = within.map((some) => sum(some, "visits"));
  const most = Math.max(...visits);
  return h("ol", { id: "chart" }, slots.map(({ label, name }, index) => {
    const words = `${name}: ${counted(visits[index], "visit")}, played ${durationOf(sum(within[index], "seconds"))}`;
    const isNumbered = visits[index] > 0 && (slots.length <= 7 || index === visits.indexOf(most));
    const point = () => {
      pointedAt = { address: location.hash, words };
      redraw();
    };
    return h("li", { class: "bar", "aria-label": words, tabindex: 0, onpointerenter: point, onfocus: point },
      h("div", { class: "fill", style: `height: ${(100 * visits[index]) / Math.max(most, 1)}%` },
        isNumbered && h("b", {}, visits[index].toLocaleString("en"))),
      h("span", {}, label));
  }));
}

/** @param {string} [name] @returns {Screen} */
export function usageScreen(name) {
  const span = SPANS.find((each) => each.name === name) ?? SPANS[1];
  const today = wall.status().clock.slice(0, 10);
  const [year, month, day] = today.split("-").map(Number);
  const slots = span.slots(year, month - 1, day);
  const from = `${slots[0].prefix}-01`.slice(0, 10);
  const to = span.unit === "day" ? slots[slots.length - 1].prefix : today;
  const rows = rowsIn(String(read(`api/usage?from=${from}&to=${to}`, FRESH_MS)));
  const hint = rows.length > 0 ? "Choose a bar for its figures." : "Nobody has played in this time.";
  const content = [
    wall.status().faults.filter((fault) => USAGE_FILE.test(fault)).map((fault) => notice(fault, "fault")),
    factList([
      ["Visits", sum(rows, "visits").toLocaleString("en")],
      ["Touches", sum(rows, "touches").toLocaleString("en")],
      ["Played", durationOf(sum(rows, "seconds"))],
      ["Most hands", String(Math.max(0, ...rows.map(({ hands }) => hands)))],
    ]),
    h("div", { class: "card" }, h("h3", {}, `Visits by ${span.unit}`), chart(slots, rows),
      h("p", { class: "help" }, pointedAt.address === location.hash && pointedAt.words ? pointedAt.words : hint)),
    button("Download all as CSV", () => download("api/usage", "gravwall-usage.csv"), { id: "download" }),
  ];
  const links = subTabs("Span of time", SPANS.map((each) => [addressOf("usage", each.name), each.title]), addressOf("usage", span.name));
  return { title: "Usage", links, content, back: addressOf("more"), onlyReads: true };
}
