// What stands round every screen: the header, the live picture, the tabs, and the edits that are not saved.
import { addressOf } from "./address.js";
import { waitingDrafts } from "./edits.js";
import { activityOf } from "./home.js";
import { livePicture } from "./images.js";
import { presetInForce } from "./presets.js";
import { NotYetKnown, refresh, trouble, wall } from "./state.js";
import { h } from "./tree.js";
import { undo } from "./undo.js";
import { useToken, wasRefused } from "./wall.js";
import { button, icon, labelled } from "./widgets.js";
import { counted } from "./words.js";

/** @import { Child, Tree } from "./tree.js" */
/**
 * @typedef {"wall" | "presets" | "colours" | "pictures" | "calendar" | "more"} Tab
 * @typedef {object} Screen
 * @property {string} title
 * @property {Child} content
 * @property {Child} [links] They stand above the content.
 * @property {Child} [after] It stands below the content, and also works for the read-only token.
 * @property {string} [back] The address of the screen above it.
 * @property {boolean} [tunes] It changes the look, so the wall and the preset in force stay in view.
 * @property {boolean} [onlyReads] The read-only token may use its buttons.
 */

/** @type {Record<Tab, string>} */
const TABS = { wall: "Wall", presets: "Presets", colours: "Colours", pictures: "Pictures", calendar: "Calendar", more: "More" };

/** @template Result @param {() => Result} draw @returns {Result | null} Null until the wall has answered. */
function onceKnown(draw) {
  try {
    return draw();
  } catch (error) {
    if (error instanceof NotYetKnown) {
      return null;
    }
    throw error;
  }
}

/** @param {string} host @param {string} state @param {string} light @param {Child} action @returns {Tree} */
function header(host, state, light, action) {
  return h("header", {}, h("img", { src: "gravwall.svg", alt: "", width: 32, height: 32 }),
    h("div", { class: "names" }, h("h1", {}, host), h("p", { id: "state", class: light }, state)), action);
}

/** @returns {Tree} */
function wallHeader() {
  const [status, table] = [onceKnown(wall.status), onceKnown(wall.table)];
  if (!status || !table || trouble) {
    return header(table?.host ?? "Gravwall", trouble ? "Cannot be reached" : "Connecting…", trouble ? "bad" : "", null);
  }
  const faults = status.faults.length;
  const state = [faults > 0 && counted(faults, "fault"), activityOf(status), !table.may_change && "read-only"].filter(Boolean).join(" · ");
  return header(table.host, state, faults > 0 ? "warning" : status.resting ? "" : "good",
    // It works even while it looks idle, since the status may be a moment old.
    button("Undo", undo, { id: "undo", class: status.undoable ? "" : "idle", disabled: !table.may_change }));
}

/** @param {Tab} current @returns {Tree} */
function tabs(current) {
  return h("nav", { id: "tabs", "aria-label": "Sections" }, /** @type {Tab[]} */ (Object.keys(TABS)).map((tab) =>
    h("a", { href: addressOf(tab), "aria-current": tab === current && "page" }, icon(tab), TABS[tab])));
}

/** @param {unknown} child @returns {unknown[]} The ids of the edits whose buttons are in the tree. */
function editsIn(child) {
  const tree = /** @type {Tree} */ (child);
  return Array.isArray(child) ? child.flatMap(editsIn) : tree?.tag ? [tree.properties["data-edit"] ?? editsIn(tree.children)].flat() : [];
}

/** @param {Screen | null} screen @returns {Child} */
function draftsElsewhere(screen) {
  const here = editsIn(screen?.content);
  const drafts = waitingDrafts().filter(({ id }) => !here.includes(id));
  return screen && drafts.length > 0 && h("p", { id: "drafts", role: "status" }, "Not saved: ",
    drafts.map(({ address, title }) => h("a", { href: address }, title)));
}

/** @param {Tab} tab @param {() => Screen} draw @returns {Child[]} */
export function frame(tab, draw) {
  const top = wallHeader();
  const screen = onceKnown(draw);
  const time = trouble?.since.toLocaleTimeString([], { timeStyle: "short" });
  document.title = [screen?.title, onceKnown(wall.table)?.host, "Gravwall"].filter(Boolean).join(" · ");
  return [
    top,
    trouble && h("p", { id: "offline", class: "banner", role: "alert" },
      `${trouble.message} What you see is from before ${time}. Trying again…`),
    h("main", { class: `${trouble ? "lost" : ""} ${screen?.tunes ? "tunes" : ""}`, "data-tab": tab },
      h("div", { class: "side" }, livePicture(), screen?.tunes && onceKnown(presetInForce)),
      h("section", { key: location.hash, id: "screen", "aria-busy": !screen }, screen ? [
        h("div", { class: "title" }, screen.back && h("a", { href: screen.back, class: "icon", "aria-label": "Back" }, icon("back")),
          h("h2", { id: "title", tabindex: -1 }, screen.title)),
        screen.links,
        h("fieldset", { class: "stack", disabled: !screen.onlyReads && !onceKnown(wall.table)?.may_change }, screen.content),
        screen.after,
      ] : h("p", { class: "help" }, trouble ? "" : "Loading…"))),
    h("footer", {}, draftsElsewhere(screen), tabs(tab)),
  ];
}

/** @returns {Child[]} */
export function signInScreen() {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    useToken(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("token")).trim());
    refresh(true);
  };
  const drafts = waitingDrafts().length;
  document.title = "Sign in · Gravwall";
  return [header("Gravwall", "Not signed in", "", null), h("form", { id: "sign-in", class: "card stack", onsubmit },
    h("h2", {}, "Sign in"),
    h("p", {}, "On the wall, open Remote in the settings, tap Use a phone, and scan the code. Or paste what ",
      h("code", {}, "gravwall token"), " prints."),
    labelled("Token", h("input", { id: "token", name: "token", type: "password", autocomplete: "off", required: true })),
    h("p", { class: "complaint", role: "alert" }, wasRefused() && "The wall does not take that token. It may have been replaced."),
    drafts > 0 && h("p", { class: "help" }, "What you had not saved is kept, and can be sent once you are signed in."),
    h("button", { class: "primary", type: "submit" }, "Sign in"))];
}
