// Downloads an export, and restores one after showing what it would change.
import { addressOf } from "./address.js";
import { ask, change, redraw, wall } from "./state.js";
import { h } from "./tree.js";
import { download, pathOf, WallError } from "./wall.js";
import { button, fileChooser, notice } from "./widgets.js";
import { messageOf, sentence } from "./words.js";

/** @import { Screen } from "./frame.js" */
/** @import { Child } from "./tree.js" */
/** @import { RestorePlan } from "./types.js" */

/** The backup that was chosen last. @type {{name: string, busy: string, fault: string, plan?: RestorePlan, done?: boolean} | null} */
let restoring = null;
let isPacking = false;
/** What the latest download lacks. @type {string[]} */
let lacking = [];

/** @returns {Promise<void>} */
async function downloadExport() {
  const name = `gravwall-${wall.table().host}-${wall.status().clock.slice(0, 10)}.zip`;
  isPacking = true;
  redraw();
  try {
    lacking = await download("api/export", name);
  } finally {
    isPacking = false;
    redraw();
  }
}

/** A browser that is refused in the middle of an upload may never show the reason. @param {File} file @returns {Promise<void>} */
async function requireSendable(file) {
  const { largest_bytes: largest } = /** @type {{largest_bytes: number}} */ (await ask("api/restore"));
  if (file.size > largest) {
    throw new WallError(`It is larger than the ${largest >> 20} MiB that can go over the network. Import it at the wall.`, 413);
  }
}

/** @param {string} name @param {string} busy @param {string} path @param {File} [file] @returns {Promise<void>} */
async function step(name, busy, path, file) {
  restoring = { name, busy, fault: "" };
  redraw();
  try {
    await (file && requireSendable(file));
    restoring = { name, busy: "", fault: "", plan: /** @type {RestorePlan} */ (await change("POST", path, file)), done: !file };
  } catch (error) {
    // If the wall has changed since the list was made, a new list comes with the refusal.
    const plan = error instanceof WallError && "id" in error.answer ? /** @type {RestorePlan} */ (error.answer) : undefined;
    restoring = { name, busy: "", fault: messageOf(error), plan };
  }
  redraw();
}

/** @param {string} title @param {string[]} lines @returns {Child} */
function lineList(title, lines) {
  return lines.length > 0 && [h("h4", {}, title), h("ul", { class: "lines" }, lines.map((line) => h("li", {}, sentence(line))))];
}

/** @returns {Child} */
function planCard() {
  if (!restoring) {
    return null;
  }
  const { name, busy, fault, plan, done } = restoring;
  const dismiss = () => {
    restoring = null;
    redraw();
  };
  const mayRestore = plan && !done && plan.changes.length > 0;
  const outcome = done ? "Restored. Undo takes it back." : mayRestore ? "Nothing has changed yet." : plan && "It would change nothing.";
  return h("div", { id: "plan", class: "card stack" }, h("h3", {}, name),
    h("p", { role: "status" }, busy || outcome), notice(fault, "fault"),
    plan && [lineList(done ? "What has changed" : "What will change", plan.changes), lineList("Left out", plan.left_out)],
    !busy && h("div", { class: "row" },
      mayRestore && button("Restore", () => step(name, "Restoring…", pathOf("restore", plan.id)), { id: "restore", class: "primary" }),
      button(mayRestore ? "Cancel" : "Close", dismiss)));
}

/** @returns {Screen} */
export function backupScreen() {
  const content = [
    h("div", { class: "card stack" },
      h("p", {}, "A backup is one file with the settings, the calendar, your presets and your pictures. It holds no PIN and no token."),
      button(isPacking ? "Packing…" : "Download a backup", downloadExport, { id: "export", class: "primary", "aria-disabled": isPacking }),
      h("div", { id: "lacking", class: "stack", role: "status" }, lacking.map((line) => notice(line)))),
    planCard() || fileChooser("Restore a backup", "You see what would change, and then decide.",
      { id: "backup", accept: ".zip,.tar,.gz,.tgz" }, ([file]) => file && step(file.name, "Sending…", "api/restore", file)),
  ];
  return { title: "Backup", content, back: addressOf("more") };
}
