// Every setting, from the wall's own table.
import { controlFor } from "./controls.js";
import { button, byId, make, markChosen, messageOf, rebuild } from "./dom.js";
import { ask, events } from "./wall.js";

/** @import { Setting, Status, Table, Value, Values } from "./wall.js" */

/** @type {Map<string, (value: Value, isLive: boolean) => void>} */
const rows = new Map();
let pageName = "physics";
/** Counts the starts and ends of changes, so that values that were read meanwhile are not shown. */
let changes = 0;
let underWay = 0;

/**
 * Sends one value at a time. Of those that come meanwhile, the last counts.
 * @param {string} key
 * @param {HTMLElement} complaint
 * @returns {(value: Value | null, continues?: boolean) => Promise<void>}
 */
function senderFor(key, complaint) {
  /** @type {{value: Value | null, continues: boolean} | null} */
  let next = null;
  let sending = false;
  return async (value, continues = false) => {
    next = { value, continues: continues && (next?.continues ?? true) };
    if (sending) {
      return;
    }
    sending = true;
    underWay += 1;
    while (next !== null) {
      const change = next;
      next = null;
      try {
        const edit = change.value === null ? "adjust" : "merge"; // Reset spares a value that a preset hides.
        await ask("PATCH", `api/settings?edit=${edit}&continues=${change.continues}`, { [key]: change.value });
        complaint.textContent = "";
      } catch (error) {
        complaint.textContent = messageOf(error);
      }
    }
    sending = false;
    underWay -= 1;
    changes += 1;
  };
}

/**
 * @param {Setting} setting
 * @returns {HTMLElement}
 */
function rowFor(setting) {
  const complaint = make("p", { className: "complaint", role: "alert" });
  const send = senderFor(setting.key, complaint);
  const control = controlFor(setting, send);
  const reset = Object.assign(button(() => send(null), "Reset"), { className: "reset" });
  const note = make("p", { className: "note" });
  const heading = make("div", { className: "heading" }, make("h3", {}, setting.label), reset, control.beside ?? "");
  const help = make("p", {}, setting.help, " ", make("code", {}, setting.key));
  const row = make("fieldset", { className: "setting", disabled: setting.locked !== "" });
  row.append(heading, help, control.below ?? "", complaint, note);
  row.dataset.key = setting.key;
  let shown = "";
  rows.set(setting.key, (value, isLive) => {
    // What was refused stays, to be mended, until the wall's own value changes.
    complaint.textContent = shown === JSON.stringify(value) ? complaint.textContent : "";
    shown = JSON.stringify(value);
    if (complaint.textContent === "" || !row.querySelector("input[type=text], textarea")) {
      control.show(value);
    }
    reset.hidden = setting.locked !== "" || (JSON.stringify(value) === JSON.stringify(setting.unset) && !complaint.textContent);
    note.textContent = setting.locked || (isLive ? "Set by show control, and not saved." : "");
  });
  return row;
}

/**
 * @param {Setting[]} settings
 * @returns {HTMLElement[]}
 */
function rowsFor(settings) {
  rows.clear();
  return settings.flatMap((setting, index) => {
    const startsGroup = setting.group !== "" && setting.group !== settings[index - 1]?.group;
    return [...(startsGroup ? [make("h2", { className: "group" }, `${setting.group} edge`)] : []), rowFor(setting)];
  });
}

/**
 * @param {Status} status
 * @param {Table} table
 * @returns {Promise<void>}
 */
export async function showSettings(status, table) {
  const changesBefore = changes;
  /** @type {Values} */
  const values = await ask("GET", "api/settings");
  rebuild(byId("pages"), table.pages.length, () =>
    table.pages.map(({ name, title }) => {
      const open = () => {
        pageName = name;
        events.dispatchEvent(new Event("changed"));
      };
      const chip = button(open, title);
      chip.dataset.page = name;
      return chip;
    }),
  );
  byId("pages").querySelectorAll("button").forEach((chip) => markChosen(chip, chip.dataset.page === pageName));
  const settings = table.pages.find(({ name }) => name === pageName)?.settings ?? [];
  const shape = settings.map(({ key, locked, unset }) => [key, locked, unset]);
  rebuild(byId("settings"), shape, () => rowsFor(settings));
  if (changes === changesBefore && underWay === 0) {
    rows.forEach((show, key) => show(values[key], key in status.live));
  }
}
