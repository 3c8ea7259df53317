// Visits as a chart, by the wall's own calendar.
import { attempt, button, byId, make, markChosen, rebuild, showFacts } from "./dom.js";
import { durationOf } from "./overview.js";
import { events, request } from "./wall.js";

/** @import { Status } from "./wall.js" */
/**
 * @typedef {{stamp: string, visits: number, touches: number, seconds: number, hands: number}} Row The stamp is like
 *   2027-03-05T09.
 * @typedef {{prefix: string, label: string, name: string}} Slot It takes the rows whose stamps start so.
 */

const SPANS = [
  { title: "Today", unit: "hour", count: 24, labelEvery: 3 },
  { title: "7 days", unit: "day", count: 7, labelEvery: 1 },
  { title: "30 days", unit: "day", count: 30, labelEvery: 5 },
  { title: "A year", unit: "month", count: 12, labelEvery: 1 },
];
const FRESH_MS = 10000;

let span = SPANS[1];
let fetchedAt = 0;

/**
 * @param {string} today
 * @returns {Slot[]}
 */
function slotsUpTo(today) {
  const [year, month, day] = today.split("-").map(Number);
  return Array.from({ length: span.count }, (_, index) => {
    const back = span.count - 1 - index;
    if (span.unit === "hour") {
      const hour = String(index).padStart(2, "0");
      return { prefix: `${today}T${hour}`, label: hour, name: `${hour}:00 to ${hour}:59` };
    }
    const byMonth = span.unit === "month";
    const date = new Date(byMonth ? Date.UTC(year, month - 1 - back) : Date.UTC(year, month - 1, day - back));
    /** @type {(parts: Intl.DateTimeFormatOptions) => string} */
    const words = (parts) => date.toLocaleDateString("en-GB", { timeZone: "UTC", ...parts });
    return {
      prefix: date.toISOString().slice(0, byMonth ? 7 : 10),
      label: words(byMonth ? { month: "narrow" } : span.count > 7 ? { day: "numeric", month: "short" } : { weekday: "short" }),
      name: words(byMonth ? { month: "long", year: "numeric" } : { weekday: "long", day: "numeric", month: "long" }),
    };
  });
}

/**
 * @param {string} csv
 * @returns {Row[]}
 */
function rowsIn(csv) {
  const lines = csv.trim().split("\n").slice(1);
  return lines.map((line) => {
    const [date, hour, ...counts] = line.split(",");
    const [visits, touches, seconds, hands] = counts.map(Number);
    return { stamp: `${date}T${hour.padStart(2, "0")}`, visits, touches, seconds, hands };
  });
}

/**
 * @param {Row[]} rows
 * @param {"visits" | "touches" | "seconds"} column
 * @returns {number}
 */
function sum(rows, column) {
  return rows.reduce((total, row) => total + row[column], 0);
}

/**
 * @param {Slot[]} slots
 * @param {Row[]} rows
 * @returns {HTMLElement[]}
 */
function barsOf(slots, rows) {
  const within = slots.map(({ prefix }) => rows.filter(({ stamp }) => stamp.startsWith(prefix)));
  const visits = within.map((some) => sum(some, "visits"));
  const most = Math.max(...visits);
  byId("chart-note").textContent = rows.length ? "Choose a bar for its figures." : "Nobody has played in this time.";
  return slots.map(({ label, name }, index) => {
    const words = `${name}: visits ${visits[index].toLocaleString("en")}, played ${durationOf(sum(within[index], "seconds"))}`;
    const isNumbered = visits[index] > 0 && (slots.length <= 7 || index === visits.indexOf(most));
    const fill = make("div", { className: "fill" }, isNumbered ? make("b", {}, visits[index].toLocaleString("en")) : "");
    fill.style.height = `${(100 * visits[index]) / Math.max(most, 1)}%`;
    const caption = make("span", {}, index % span.labelEvery === 0 ? label : "");
    const bar = make("li", { className: "bar", ariaLabel: words, tabIndex: 0 }, fill, caption);
    bar.onpointerenter = bar.onfocus = () => (byId("chart-note").textContent = words);
    return bar;
  });
}

/**
 * @param {Status} status
 * @returns {Promise<void>}
 */
export async function showUsage(status) {
  rebuild(byId("spans"), span, () =>
    SPANS.map((each) => {
      const choose = () => {
        span = each;
        fetchedAt = 0;
        events.dispatchEvent(new Event("changed"));
      };
      const chip = button(choose, each.title);
      markChosen(chip, each === span);
      return chip;
    }),
  );
  if (Date.now() - fetchedAt < FRESH_MS) {
    return;
  }
  const asked = span;
  const today = status.clock.slice(0, 10);
  const slots = slotsUpTo(today);
  const from = `${slots[0].prefix}-01`.slice(0, 10);
  const rows = rowsIn(await (await request("GET", `api/usage?from=${from}&to=${today}`)).text());
  if (asked !== span) {
    return;
  }
  fetchedAt = Date.now();
  showFacts(byId("totals"), [
    ["Visits", sum(rows, "visits").toLocaleString("en")],
    ["Touches", sum(rows, "touches").toLocaleString("en")],
    ["Played", durationOf(sum(rows, "seconds"))],
    ["Most hands", String(Math.max(0, ...rows.map(({ hands }) => hands)))],
  ]);
  byId("chart-title").textContent = `Visits by ${span.unit}`;
  rebuild(byId("chart"), [slots, rows], () => barsOf(slots, rows));
}

byId("download").onclick = () =>
  attempt(async () => {
    const href = URL.createObjectURL(await request("GET", "api/usage"));
    make("a", { href, download: "gravwall-usage.csv" }).click();
  });
