// An edit is a draft in the browser's storage from its first keystroke until the wall has saved it. So it outlives a
// reload, another tab, a lost network and a new token, and it is never sent again unless somebody asks for that.
import { addressOf, addressParts } from "./address.js";
import { redraw } from "./state.js";
import { store, stored, storedNames } from "./storage.js";
import { h } from "./tree.js";
import { WallError } from "./wall.js";
import { button } from "./widgets.js";
import { messageOf } from "./words.js";

/** @import { Child, Tree } from "./tree.js" */
/**
 * @typedef {"unsaved" | "unsent" | "refused" | "conflict"} DraftState
 * @typedef {DraftState | "saving" | "saved" | ""} State
 * @typedef {{title: string, address: string, data: unknown, state: DraftState, message: string}} Draft
 */

const PREFIX = "draft ";
const SAVED_SHOWS_MS = 4000;
const BADGES = {
  unsaved: "Not saved yet", unsent: "Not sent", refused: "Refused", conflict: "Not saved", saving: "Saving…", saved: "Saved", "": "",
};

/** The edits that are on their way, each with what is to be sent after it. @type {Map<string, (() => void) | null>} */
const underWay = new Map();
/** @type {Map<string, number>} */
const savedAt = new Map();

/** @param {string} id @returns {Draft | null} */
function draftOf(id) {
  return JSON.parse(stored(PREFIX + id) ?? "null");
}

/** @returns {(Draft & {id: string})[]} The drafts that wait for the user. */
export function waitingDrafts() {
  const ids = storedNames().flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
  return ids.sort().flatMap((id) => {
    const draft = draftOf(id);
    return draft && !underWay.has(id) ? { id, ...draft } : [];
  });
}

/** @param {unknown} error @returns {DraftState} */
function stateAfter(error) {
  const status = error instanceof WallError ? error.status : 0;
  return status === 409 ? "conflict" : [400, 403, 404, 413].includes(status) ? "refused" : "unsent";
}

/** @template Data */
export class Edit {
  /**
   * @param {string} id
   * @param {string} title Names the edit on other screens.
   * @param {Data} unedited
   * @param {(data: Data, overrule: boolean) => Promise<unknown>} send With `overrule`, it wins over somebody else's change.
   */
  constructor(id, title, unedited, send) {
    this.id = id;
    this.title = title;
    this.unedited = unedited;
    this.send = send;
  }

  /** @returns {Data} */
  get data() {
    return /** @type {Data} */ (draftOf(this.id)?.data) ?? this.unedited;
  }

  /** @returns {State} */
  get state() {
    const justSaved = Date.now() - (savedAt.get(this.id) ?? 0) < SAVED_SHOWS_MS;
    return underWay.has(this.id) ? "saving" : (draftOf(this.id)?.state ?? (justSaved ? "saved" : ""));
  }

  /** @returns {boolean} */
  get waits() {
    return draftOf(this.id) !== null && !underWay.has(this.id);
  }

  /** @param {Data} data @param {DraftState} state @param {string} message @returns {void} */
  keep(data, state, message = "") {
    const address = draftOf(this.id)?.address ?? addressOf(...addressParts());
    store(PREFIX + this.id, JSON.stringify({ title: this.title, address, data, state, message }));
  }

  /** @param {Partial<Data>} part @returns {void} */
  change(part) {
    this.keep({ ...this.data, ...part }, "unsaved");
    redraw();
  }

  /** @returns {void} */
  discard() {
    store(PREFIX + this.id, null);
    redraw();
  }

  /** Sends one version at a time. Of those that are saved meanwhile, the last counts.
   * @param {boolean} overrule @returns {Promise<void>} */
  async save(overrule = false) {
    if (underWay.has(this.id)) {
      underWay.set(this.id, () => this.save(overrule));
      return;
    }
    const sent = this.data;
    underWay.set(this.id, null);
    this.keep(sent, "unsent", "The page was closed before the wall had answered.");
    redraw();
    try {
      await this.send(sent, overrule);
      if (draftOf(this.id)?.state === "unsaved") {
        this.keep(this.carriedOver(this.data, sent), "unsaved");
      } else {
        store(PREFIX + this.id, null);
        savedAt.set(this.id, Date.now());
      }
    } catch (error) {
      this.keep(this.data, stateAfter(error), messageOf(error));
    }
    const next = underWay.get(this.id);
    underWay.delete(this.id);
    (next && this.waits ? next : redraw)();
  }

  /** What remains of a draft that went on while an earlier version was saved.
   * @param {Data} data @param {Data} sent @returns {Data} */
  carriedOver(data, sent) {
    return { ...sent, ...data };
  }

  /** @returns {Tree} */
  badge() {
    return h("span", { class: `badge ${this.state}`, role: "status" }, BADGES[this.state]);
  }

  /** The message and the buttons for an edit that waits. @param {string} saveText @returns {Child} */
  bar(saveText = "Save") {
    const { state } = this;
    const [keep, drop] = state === "conflict" ? ["Use mine", "Keep theirs"] : [state === "unsent" ? "Send again" : saveText, "Discard"];
    return this.waits && h("div", { class: `edit-bar ${state}`, "data-edit": this.id },
      h("p", { class: "complaint", role: "alert" }, draftOf(this.id)?.message),
      h("div", { class: "row" },
        button(keep, () => this.save(state === "conflict"), { class: "primary save" }),
        button(drop, () => this.discard(), { class: "discard" })));
  }
}
