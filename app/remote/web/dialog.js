// Asks before something that is hard to take back.
import { byId, h, patch } from "./tree.js";
import { button } from "./widgets.js";

/** @import { Child } from "./tree.js" */

/** @param {string} question @param {Child} details @param {string} yes Empty if there is nothing to agree to.
 * @returns {Promise<boolean>} */
export function confirmed(question, details, yes) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  patch(dialog, h("h2", {}, question), h("div", { class: "details" }, details), h("div", { class: "row" },
    button(yes ? "Cancel" : "Close", () => dialog.close(), { class: "no" }),
    yes && button(yes, () => dialog.close("yes"), { class: "primary yes" })));
  Object.assign(dialog, { ariaLabel: question, returnValue: "" }).showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
