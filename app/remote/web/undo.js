// Undo says what it would take back, and then takes back that step or none, since the latest may be somebody else's.
import { confirmed } from "./dialog.js";
import { ask, change } from "./state.js";
import { h } from "./tree.js";
import { notice, toast } from "./widgets.js";

/** @import { NextUndo } from "./types.js" */

/** @returns {Promise<void>} */
export async function undo() {
  const { step, what, refusal, changes } = /** @type {NextUndo} */ (await ask("api/undo"));
  if (step === null) {
    toast("There is nothing to undo.");
    return;
  }
  const details = [
    h("p", { class: "help" }, "It is the latest change of the wall, whoever made it."),
    h("dl", { class: "differences" }, changes.map(({ label, from, to }) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, h("span", {}, from), " becomes ", h("strong", {}, to))))),
    notice(refusal),
  ];
  if (await confirmed(`Take back ${what}?`, details, refusal ? "" : "Take it back")) {
    await change("POST", `api/actions/undo?step=${step}`);
    toast(`Took back ${what}.`);
  }
}
