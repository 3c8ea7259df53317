// The wall's pictures: their gallery, uploads, and deleting.
import { addressOf } from "./address.js";
import { confirmed } from "./dialog.js";
import { wallImage } from "./images.js";
import { change, redraw, wall } from "./state.js";
import { h } from "./tree.js";
import { pathOf, WallError } from "./wall.js";
import { button, chip, fileChooser, icon, toast } from "./widgets.js";
import { listed, messageOf } from "./words.js";

/** @import { Child, Tree } from "./tree.js" */
/** @import { Picture, Use } from "./types.js" */
/** @typedef {{file: File, state: "waiting" | "saving" | "saved" | "refused" | "unsent", message: string}} Upload */

const LARGEST_BYTES = 64 * 1024 * 1024;

/** @type {Upload[]} */
let uploads = [];
let lastUpload = Promise.resolve();

/** @param {string} name A picture, a folder, or a picture in one. @returns {Tree} */
export function thumbnailOf(name) {
  const picture = wall.pictures().pictures.find((each) => each.name === name || each.members.includes(name));
  return h("span", { class: "mount" }, picture && wallImage(`${pathOf("pictures", name)}?version=${encodeURIComponent(picture.version)}`));
}

/** @param {Picture} picture @returns {Promise<boolean>} Whether it was deleted. */
export async function deletePicture({ name, used_by: users }) {
  const details = users.length > 0 ? `It is used by ${listed(users)}, which will then go without it. That cannot be undone.`
    : "That cannot be undone.";
  if (!(await confirmed(`Delete ${name}?`, details, users.length > 0 ? "Free it and delete" : "Delete"))) {
    return false;
  }
  await change("DELETE", `${pathOf("pictures", name)}?free=${users.length > 0}`);
  toast(`Deleted ${name}.`);
  return true;
}

/** @param {Picture} picture @param {Use} use @returns {Tree} */
function pictureCard(picture, use) {
  const { name, built_in: builtIn, in_folder: inFolder } = picture;
  const isShown = picture.shown_as.includes(use);
  const about = [inFolder > 0 && `${inFolder} in turn`, isShown && "On the wall"].filter(Boolean).join(" · ") || (builtIn && "Built in");
  const content = [thumbnailOf(name), h("strong", { title: name }, name), h("span", {}, about)];
  return h("div", { key: `${builtIn} ${name}`, class: "pick", "data-picture": name },
    chip(content, isShown, () => change("POST", "api/show", { as: use, file: name }), { class: "tile" }),
    inFolder > 0 ? h("a", { class: "icon corner", href: addressOf("folder", name), "aria-label": `Edit ${name}` }, icon("edit"))
      : !builtIn && button(icon("bin"), () => deletePicture(picture), { class: "icon corner delete", "aria-label": `Delete ${name}` }));
}

/** @param {Use} use @returns {Tree} */
export function library(use) {
  const pictures = wall.pictures().pictures.filter((picture) => use === "picture" || picture.in_folder === 0);
  return h("div", { id: "library", class: "grid small" }, pictures.map((picture) => pictureCard(picture, use)));
}

/** Sends the file once those before it are done, whatever became of them. @param {Upload} upload @returns {void} */
function enqueue(upload) {
  const note = (/** @type {Upload["state"]} */ state, /** @type {string} */ message) => {
    Object.assign(upload, { state, message });
    redraw();
  };
  note("waiting", "Waiting…");
  lastUpload = lastUpload.then(async () => {
    try {
      if (upload.file.size > LARGEST_BYTES) {
        throw new WallError("It is larger than the limit of 64 MiB.", 413);
      }
      note("saving", "Sending…");
      const { name } = /** @type {{name: string}} */ (await change("POST", pathOf("pictures", upload.file.name), upload.file));
      note("saved", name === upload.file.name.normalize() ? "Added." : `Added as ${name}.`);
    } catch (error) {
      const isRefused = error instanceof WallError && [400, 403, 413].includes(error.status);
      note(isRefused ? "refused" : "unsent", messageOf(messageOf(error).replace(`${upload.file.name}: `, "")));
    }
  });
}

/** @returns {Child} */
export function uploader() {
  const take = (/** @type {File[]} */ files) => {
    /** @type {Upload[]} */
    const added = files.map((file) => ({ file, state: "waiting", message: "" }));
    uploads = [...uploads.filter(({ state }) => state !== "saved" && state !== "refused"), ...added];
    added.forEach(enqueue);
  };
  return [
    fileChooser("Add pictures", "PNG, JPEG, WebP or SVG, up to 64 MiB each",
      { id: "upload", accept: ".png,.jpg,.jpeg,.jfif,.webp,.svg", multiple: true }, take),
    h("ul", { id: "uploads", class: "stack", "aria-live": "polite" }, uploads.map((upload) =>
      h("li", { class: `row upload ${upload.state}` },
        h("div", {}, h("strong", {}, upload.file.name), h("span", {}, upload.message)),
        upload.state === "unsent" && button("Send again", () => enqueue(upload))))),
  ];
}
