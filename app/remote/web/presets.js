// The first view: actions and presets.
import { attempt, button, byId, inputById, make, markChosen, rebuild, swatch, toast } from "./dom.js";
import { ask } from "./wall.js";

/** @import { Status } from "./wall.js" */
/** @typedef {{name: string, description: string, colours: string[]}} Preset */

const ACTIONS = [
  { name: "wake", title: "Wake", about: "On, until told otherwise", done: "The wall stays awake.", held: "awake" },
  { name: "sleep", title: "Sleep", about: "Dark, even in opening hours", done: "It stays dark until told otherwise.", held: "asleep" },
  { name: "resume", title: "Follow the hours", about: "Open and close by the clock", done: "The wall follows its hours.", held: null },
  { name: "scatter", title: "Scatter", about: "Spread the particles evenly", done: "Scattered." },
  { name: "clean", title: "Clean the glass", about: "Ignore touches for a minute", done: "The wall ignores touches for a minute." },
  { name: "restart", title: "Restart", about: "Back in a few seconds", done: "Restarting…", question: "Restart the wall?" },
];

/**
 * @param {Status} status
 * @returns {void}
 */
export function showActions(status) {
  rebuild(byId("actions"), [status.held], () =>
    ACTIONS.map((action) => {
      const perform = async () => {
        if (!action.question || confirm(action.question)) {
          await ask("POST", `api/actions/${action.name}`);
          toast(action.done);
        }
      };
      const tile = button(perform, make("strong", {}, action.title), make("span", {}, action.about));
      tile.dataset.action = action.name;
      if (action.held !== undefined) {
        markChosen(tile, action.held === status.held);
      }
      return tile;
    }),
  );
}

/**
 * @param {string | null} name Null leaves the preset that is in use.
 * @param {string | null} inUse
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function presetTile(name, inUse, ...children) {
  const tile = button(() => ask("POST", "api/preset", { name }), ...children);
  tile.dataset.preset = name ?? "";
  markChosen(tile, name === inUse);
  return tile;
}

/** @returns {Promise<void>} */
export async function showPresets() {
  /** @type {{in_use: string | null, presets: Preset[]}} */
  const list = await ask("GET", "api/presets");
  rebuild(byId("presets"), list, () => [
    presetTile(null, list.in_use, swatch(["#3d4460"]), make("strong", {}, "No preset"), make("span", {}, "The wall's own settings")),
    ...list.presets.map(({ name, description, colours }) =>
      presetTile(name, list.in_use, swatch(colours), make("strong", {}, name), make("span", {}, description || "Your own")),
    ),
  ]);
}

byId("save-preset").onsubmit = (event) => {
  event.preventDefault();
  attempt(async () => {
    await ask("POST", "api/presets", { name: inputById("preset-name").value });
    inputById("preset-name").value = "";
    toast("Saved.");
  });
};
