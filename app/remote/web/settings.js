// The screens that are made of fields: the colours, and each page of the wall's table of settings.
import { addressOf } from "./address.js";
import { Field, field, remarksOn, settingOf } from "./field.js";
import { perform } from "./home.js";
import { refresh, wall } from "./state.js";
import { h } from "./tree.js";
import { useToken } from "./wall.js";
import { button, linkRow } from "./widgets.js";

/** @import { Screen } from "./frame.js" */
/** @import { Child } from "./tree.js" */
/** @import { Setting } from "./types.js" */

/** The pages whose rarely needed settings have been unfolded. @type {Set<string>} */
const unfolded = new Set();

/** @returns {Screen} */
export function coloursScreen() {
  const content = [...["look.palette", "look.colours", "look.colour_by", "look.brightness"].map((key) => field(settingOf(key))),
    linkRow(addressOf("settings", "look"), "Glow, trails and clouds", null)];
  return { title: "Colours", content, tunes: true };
}

/** @returns {Child} */
function roomLearning() {
  const { learning_room: learning, learning_news: news } = wall.status();
  const about = "Keep everybody away from the wall for a quarter of a minute. Whatever still acts like a finger gets a zone.";
  return h("div", { class: "learning" },
    button("Learn the empty room", () => perform("learn-room"), { "data-action": "learn-room", "aria-disabled": learning }),
    h("p", { class: "help", role: "status" }, news ?? about));
}

/** @param {Setting[]} settings @returns {Child[]} */
function groupedFields(settings) {
  return settings.map((setting, index) => [
    setting.group !== "" && setting.group !== settings[index - 1]?.group && h("h3", { class: "group" }, `${setting.group} edge`),
    field(setting, { extra: setting.key === "touch.ignore" && !setting.locked && roomLearning() }),
  ]);
}

/** @returns {Child} */
function slicesLink() {
  return linkRow(addressOf("slices"), "Slices", h("span", {}, "Projectors, LED ribbons and the test pattern"));
}

/** @param {string} name @returns {Screen} */
export function settingsScreen(name) {
  const { pages } = wall.table();
  const { title, settings } = pages.find((page) => page.name === name) ?? pages[0];
  const rare = settings.filter((setting) => setting.rare);
  const usual = settings.filter((setting) => !setting.rare);
  if (rare.some((setting) => new Field(setting).waits || remarksOn(setting).length > 0)) {
    unfolded.add(name);
  }
  const unfold = () => {
    unfolded.add(name);
    refresh();
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${rare[0].key}"] :is(input, button)`))?.focus();
  };
  const isWhole = unfolded.has(name) || usual.length === 0;
  const content = [groupedFields(usual), name === "display" && slicesLink(), isWhole && groupedFields(rare)];
  const after = !isWhole && rare.length > 0 && button(`${rare.length} more`, unfold, { id: "unfold", class: "quiet" });
  return { title, content, after, back: addressOf("more"), tunes: true };
}

/** @returns {Screen} */
export function moreScreen() {
  const signOut = () => {
    useToken(null);
    refresh(true);
  };
  const about = (/** @type {string} */ text) => h("span", {}, text);
  const content = [
    h("div", { class: "links" }, linkRow(addressOf("usage"), "Usage", about("Visits by hour, day and month")),
      linkRow(addressOf("backup"), "Backup", about("Download one, or restore one")), slicesLink()),
    h("h3", { class: "group" }, "All settings"),
    h("div", { class: "links" }, wall.table().pages.map(({ name, title, settings }) => {
      const labels = new Set(settings.filter((setting) => !setting.rare).map((setting) => setting.label));
      return linkRow(addressOf("settings", name), title, about([...labels].slice(0, 4).join(", ")));
    })),
    button("Sign out", signOut, { id: "sign-out" }),
  ];
  return { title: "More", content, onlyReads: true };
}
