// Saves a new preset, and renames, updates or deletes one of the wall's own.
import { addressOf, leave } from "./address.js";
import { confirmed } from "./dialog.js";
import { Edit } from "./edits.js";
import { previewOf } from "./presets.js";
import { change, wall } from "./state.js";
import { h } from "./tree.js";
import { pathOf } from "./wall.js";
import { button, input, labelled, savesOnEnter, toast, toggleRow } from "./widgets.js";

/** @import { Screen } from "./frame.js" */
/** @import { Child } from "./tree.js" */
/** @import { Preset } from "./types.js" */

const GALLERY = addressOf("presets");
const WITH_IDLE = "Also keep what the wall does when idle";

/** @param {string} form @param {string} method @param {string} path @param {object | undefined} body @param {string} done
 * @returns {Promise<void>} */
async function finish(form, method, path, body, done) {
  await change(method, path, body, "api/presets");
  toast(done);
  leave(form, GALLERY);
}

/** @template {{name: string}} Data @param {Edit<Data>} edit @returns {Child} */
function nameField(edit) {
  const type = (/** @type {string} */ name) => edit.change(/** @type {Partial<Data>} */ ({ name }));
  return labelled("Name", input("Name", "text", edit.data.name, type,
    { id: "preset-name", maxlength: 40, ...savesOnEnter(() => edit.save()) }));
}

/** @returns {Child} */
function newPresetForm() {
  const form = addressOf("preset");
  const edit = new Edit(form, "A new preset", { name: "", with_idle: false },
    (data) => finish(form, "POST", "api/presets", data, `Saved ${data.name}.`));
  return h("div", { class: "card stack" },
    h("p", { class: "help" }, "A preset keeps the motion, the edges, the colours, the light and the pictures that are on the wall now."),
    nameField(edit), toggleRow(WITH_IDLE, edit.data.with_idle, (on) => edit.change({ with_idle: on })), edit.badge(), edit.bar());
}

/** @param {string} name @param {Preset | undefined} preset It may have gone since. @returns {Child} */
function ownPresetForm(name, preset) {
  const [form, path] = [addressOf("preset", name), pathOf("presets", name)];
  const renaming = new Edit(form, `The name of ${name}`, { name }, (data) => finish(form, "POST", path, data, `Renamed to ${data.name}.`));
  const update = async () => {
    let withIdle = preset?.has_idle ?? false;
    const details = [h("p", {}, "What it holds now is replaced, and Undo cannot bring that back."),
      toggleRow(WITH_IDLE, withIdle, (on) => (withIdle = on))];
    if (await confirmed(`Save the look that is on the wall as ${name}?`, details, "Update")) {
      await finish(form, "POST", path, { update: true, with_idle: withIdle }, `Updated ${name}.`);
    }
  };
  const remove = async () => {
    if (await confirmed(`Delete the preset ${name}?`, "That cannot be undone.", "Delete")) {
      await finish(form, "DELETE", path, undefined, `Deleted ${name}.`);
      renaming.discard();
    }
  };
  return [
    h("div", { class: "card stack" }, nameField(renaming), renaming.badge(), renaming.bar("Rename")),
    preset ? [
      h("div", { class: "card saved-look" }, previewOf(preset, false),
        button("Update with the look that is on the wall", update, { id: "update" })),
      button("Delete this preset", remove, { id: "delete", class: "danger" }),
    ] : h("p", { class: "help" }, "The wall has no such preset of its own."),
  ];
}

/** @param {string} [name] @returns {Screen} */
export function presetScreen(name) {
  const preset = wall.presets().presets.find((each) => each.name === name && !each.built_in);
  return { title: name ?? "Save this look", back: GALLERY, tunes: true, content: name ? ownPresetForm(name, preset) : newPresetForm() };
}
