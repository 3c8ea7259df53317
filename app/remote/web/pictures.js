// The wall's pictures: upload one, and show it as the picture or as an obstacle.
import { attempt, button, byId, inputById, make, markChosen, rebuild, toast } from "./dom.js";
import { ask, request } from "./wall.js";

/** @import { Values } from "./wall.js" */
/** @typedef {{name: string, built_in: boolean, in_folder: number}} Picture */

const LARGEST_BYTES = 64 * 1024 * 1024;

/** @type {Map<string, Promise<string>>} */
const thumbnails = new Map();
/** They are fetched in turn, so that a long shelf stays within the wall's limits. */
let lastFetch = Promise.resolve("");

/**
 * @param {string} name
 * @returns {string}
 */
function routeOf(name) {
  return `api/pictures/${encodeURIComponent(name)}`;
}

/**
 * @param {string} name
 * @returns {HTMLElement}
 */
function thumbnailOf(name) {
  if (!thumbnails.has(name)) {
    lastFetch = lastFetch.then(() => request("GET", routeOf(name))).then(URL.createObjectURL, () => "");
    thumbnails.set(name, lastFetch);
  }
  const mount = make("div", { className: "mount" });
  thumbnails.get(name)?.then((src) => (src ? mount.append(make("img", { src, alt: "" })) : thumbnails.delete(name)));
  return mount;
}

/**
 * @param {Picture} picture
 * @param {string[]} shown The files of the picture and the obstacle.
 * @returns {HTMLElement}
 */
function tileOf({ name, built_in: builtIn, in_folder: inFolder }, shown) {
  const uses = ["picture", "obstacle"].slice(0, inFolder ? 1 : 2).map((use, index) => {
    const isShown = shown[index] === name;
    const chip = button(() => ask("POST", "api/show", { as: use, file: isShown ? "" : name }), index ? "Obstacle" : "Picture");
    markChosen(chip, isShown);
    return chip;
  });
  const remove = async () => {
    if (confirm(`Delete ${name} from the wall? That cannot be undone.`)) {
      await ask("DELETE", routeOf(name));
      thumbnails.delete(name);
    }
  };
  const tile = make(
    "div",
    { className: "picture" },
    thumbnailOf(name),
    make("strong", { title: name }, name),
    make("span", {}, builtIn ? "Built in" : inFolder ? `${inFolder} in turn` : "On the wall"),
    make("div", { className: "row" }, ...uses),
    builtIn || inFolder ? "" : Object.assign(button(remove, "×"), { className: "delete", ariaLabel: `Delete ${name}` }),
  );
  tile.dataset.picture = name;
  return tile;
}

/** @returns {Promise<void>} */
export async function showPictures() {
  /** @type {{pictures: Picture[]}} */
  const { pictures } = await ask("GET", "api/pictures");
  /** @type {Values} */
  const values = await ask("GET", "api/settings");
  const shown = ["picture", "obstacle"].map((use) =>
    values[`${use}.text`] && values[`${use}.shows`] === "text" ? "" : String(values[`${use}.file`]),
  );
  rebuild(byId("pictures"), [pictures, shown], () => pictures.map((picture) => tileOf(picture, shown)));
}

/**
 * @param {File[]} files
 * @returns {Promise<void>}
 */
async function upload(files) {
  const note = byId("upload-note");
  const usual = note.textContent;
  inputById("upload").disabled = true;
  try {
    for (const file of files) {
      if (file.size > LARGEST_BYTES) {
        throw new Error(`${file.name} is larger than the limit of 64 MiB.`);
      }
      note.textContent = `Sending ${file.name}…`;
      /** @type {{name: string}} */
      const { name } = await ask("POST", routeOf(file.name), file);
      toast(`${name} is on the wall's shelf. Tap Picture under it to show it.`);
    }
  } finally {
    note.textContent = usual;
    Object.assign(inputById("upload"), { value: "", disabled: false });
  }
}

inputById("upload").onchange = () => attempt(() => upload([...(inputById("upload").files ?? [])]));
