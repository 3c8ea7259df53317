// One screen for the logo, the words and the solid.
import { addressOf } from "./address.js";
import { field, settingOf } from "./field.js";
import { library, thumbnailOf, uploader } from "./library.js";
import { change, wall } from "./state.js";
import { h } from "./tree.js";
import { button, icon, notice, subTabs } from "./widgets.js";

/** @import { Screen } from "./frame.js" */
/** @import { Child } from "./tree.js" */
/** @import { Use } from "./types.js" */

/** What is on the wall, and what waits behind it. @param {Use} use @returns {Child} */
function shownCard(use) {
  const { showing, now, messages } = wall.pictures()[use];
  const { values } = wall.fields();
  const show = (/** @type {object} */ part) => change("POST", "api/show", { as: use, ...part });
  const rows = /** @type {const} */ (["file", "text"]).flatMap((part) => {
    const value = String(values[`${use}.${part}`]);
    const isShown = part === showing;
    return value === "" ? [] : h("div", { key: part, class: `row subject ${isShown ? "shown" : ""}`, "data-subject": part },
      part === "file" && thumbnailOf((isShown && now) || value),
      h("div", {}, h("strong", {}, part === "file" ? value : `“${value}”`), h("span", {}, isShown ? "On the wall" : "Not shown")),
      !isShown && button("Show", () => show({ [part]: value }), { class: "show", "aria-label": `Show ${value}` }),
      button("Off", () => show({ [part]: "" }), { class: "off", "aria-label": `Switch ${value} off` }));
  });
  const nothing = use === "picture" ? "The particles can make up a logo or words. Neither is shown now."
    : "The particles can cling to a solid shape, or bounce off it. There is none now.";
  return h("div", { id: "shown", class: "card stack" }, rows.length > 0 ? rows : h("p", { class: "help" }, nothing),
    messages.map((message) => notice(message)));
}

/** @param {string} [kind] @returns {Screen} */
export function picturesScreen(kind) {
  /** @type {Use} */
  const use = kind === "solid" ? "obstacle" : "picture";
  const settings = wall.table().pages.flatMap((page) => (page.name === use ? page.settings : [])).filter((setting) => !setting.rare);
  const isPlace = (/** @type {{key: string}} */ { key }) => /\.(x|y|size)$/.test(key);
  const others = use === "picture" ? [settingOf("idle.refill")] : [];
  const hasDrawing = use === "obstacle" && String(wall.fields().values["obstacle.drawing"]) !== "";
  const clearDrawing = () => change("POST", "api/fields?edit=adjust", { values: { "obstacle.drawing": [] } }, "api/fields");
  const content = [
    shownCard(use),
    field(settingOf(`${use}.text`), { label: "Words" }),
    h("h3", { class: "group" }, use === "picture" ? "Logos and pictures" : "Shapes"),
    library(use),
    uploader(),
    use === "picture" && h("a", { id: "new-folder", class: "button", href: addressOf("folder") }, icon("add"), "Several pictures in turn"),
    hasDrawing && button("Clear what was drawn on the glass", clearDrawing),
    h("h3", { class: "group" }, "Place and size"),
    settings.filter(isPlace).map((setting) => field(setting)),
    h("h3", { class: "group" }, use === "picture" ? "Colours and behaviour" : "Bounce and fill"),
    [...settings.filter((setting) => !isPlace(setting)), ...others].map((setting) => field(setting)),
  ];
  const [picture, solid] = [addressOf("pictures"), addressOf("pictures", "solid")];
  const links = subTabs("What to change", [[picture, "Logo or words"], [solid, "Solid"]], use === "picture" ? picture : solid);
  return { title: "Pictures", links, content, tunes: true };
}
