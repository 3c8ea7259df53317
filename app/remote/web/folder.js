// Makes and edits a folder of pictures that the wall shows in turn.
import { addressOf, leave } from "./address.js";
import { Edit } from "./edits.js";
import { field, settingOf } from "./field.js";
import { deletePicture, thumbnailOf, uploader } from "./library.js";
import { change, wall } from "./state.js";
import { h } from "./tree.js";
import { pathOf } from "./wall.js";
import { button, input, labelled, orderButtons, toast } from "./widgets.js";

/** @import { Screen } from "./frame.js" */

/** @param {string} [name] @returns {Screen} */
export function folderScreen(name) {
  const { pictures } = wall.pictures();
  const folder = pictures.find((picture) => picture.name === name);
  const [form, back] = [name ? addressOf("folder", name) : addressOf("folder"), addressOf("pictures")];
  const unedited = { name: name ?? "In turn", pictures: folder?.members ?? [], seen: folder?.version };
  const edit = new Edit(form, name ?? "Pictures in turn", unedited, async (data, overrule) => {
    const body = { pictures: data.pictures, ...(overrule ? {} : { seen: data.seen, new: !name }) };
    const made = /** @type {{name: string}} */ (await change("POST", pathOf("folders", data.name), body));
    if (!name) {
      await change("POST", "api/show", { as: "picture", file: made.name });
    }
    toast(`Saved ${made.name}.`);
    leave(form, back);
  });
  const chosen = edit.data.pictures;
  const arrange = (/** @type {string[]} */ list) => edit.change({ pictures: list });
  const remove = async () => {
    if (folder && (await deletePicture(folder))) {
      edit.discard();
      leave(form, back);
    }
  };
  const content = [
    h("div", { class: "card stack" },
      !name && labelled("Name", input("Name", "text", edit.data.name, (text) => edit.change({ name: text }), { id: "folder-name" })),
      h("p", { class: "help" }, chosen.length === 0 ? "Tap the pictures below, in the order in which they are to come."
        : "The wall shows the next one each time that it has been played with, and by the clock if you set that below."),
      h("ol", { id: "order", class: "entries" }, chosen.map((each, index) => h("li", { class: "row subject" },
        thumbnailOf(each), h("div", {}, each.split("/").pop()), orderButtons(chosen, index, each, 0, arrange)))),
      edit.badge(), edit.bar(name ? "Save" : "Save and show")),
    h("h3", { class: "group" }, "Tap to add"),
    h("div", { class: "grid small" }, pictures.filter((picture) => picture.in_folder === 0).map((picture) =>
      button([thumbnailOf(picture.name), h("strong", {}, picture.name)], () => arrange([...chosen, picture.name]),
        { class: "tile", "data-picture": picture.name, "aria-label": `Add ${picture.name}` }))),
    uploader(),
    field(settingOf("picture.turn_seconds")),
    folder && button("Delete this folder", remove, { id: "delete", class: "danger" }),
  ];
  return { title: name ?? "Pictures in turn", content, back };
}
