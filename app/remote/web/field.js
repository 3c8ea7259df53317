// One setting: its label, its control, and all that the wall has to say about it.
import { controlOf } from "./controls.js";
import { Edit } from "./edits.js";
import { change, wall } from "./state.js";
import { h } from "./tree.js";
import { button, notice } from "./widgets.js";

/** @import { Child, Tree } from "./tree.js" */
/** @import { Rows, Setting, Value } from "./types.js" */
/** @typedef {{value: Value | null, seen: Value | null}} Data A null value resets. The edit began from the value `seen`. */

/** @param {unknown} one @param {unknown} other @returns {boolean} */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A number pad offers only its own language's decimal mark. @param {string} text @returns {string} */
function withDecimalPoint(text) {
  return text.replace(/^([^.,]*),([^.,]*)$/, "$1.$2");
}

/** Whether it is the file or the words of the picture or the obstacle. @param {Setting} setting @returns {boolean} */
function isSubject(setting) {
  return /^(picture|obstacle)\.(file|text)$/.test(setting.key);
}

/** What was typed, as the wall takes it. @param {Setting} setting @param {Value | null} value @returns {Value | null} */
function entered(setting, value) {
  if (setting.kind === "number" && !setting.whole && typeof value === "string") {
    return withDecimalPoint(value);
  }
  if (setting.kind === "rows" && value !== null) {
    return /** @type {Rows} */ (value).map((row) => row.map((cell) => withDecimalPoint(String(cell))));
  }
  return Array.isArray(value) && setting.kind !== "integers" ? value.map(String).filter((entry) => entry.trim()) : value;
}

/** @extends {Edit<Data>} */
export class Field extends Edit {
  /** @param {Setting} setting */
  constructor(setting) {
    const value = wall.fields().values[setting.key];
    super(setting.key, setting.full_label, { value, seen: value }, (data, overrule) => this.post(data, overrule));
    this.setting = setting;
    /** All that one drag sends is one step for undo. @type {{begun: boolean} | null} */
    this.drag = null;
  }

  /** @param {Data} data @param {Data} sent @returns {Data} */
  carriedOver(data, sent) {
    return { ...data, seen: entered(this.setting, sent.value) };
  }

  /** @param {Data} data @param {boolean} overrule @returns {Promise<unknown>} */
  post({ value, seen }, overrule) {
    const { key } = this.setting;
    const fitting = { seen: { [key]: seen }, overrule };
    if (isSubject(this.setting)) {
      const [use, part] = key.split(".");
      return change("POST", "api/show", { as: use, [part]: value ?? this.setting.unset, ...fitting });
    }
    // Reset spares the wall's own value, if a preset hides it.
    const query = `edit=${value === null ? "adjust" : "choose"}&continues=${this.drag?.begun ?? false}`;
    if (this.drag) {
      this.drag.begun = true;
    }
    return change("POST", `api/fields?${query}`, { values: { [key]: entered(this.setting, value) }, ...fitting }, "api/fields");
  }

  /** @returns {Value} */
  get value() {
    return this.data.value ?? this.setting.unset;
  }

  /** Keeps a value that is still being typed. @param {Value} value @returns {void} */
  type(value) {
    if (isSame(value, this.data.seen) && this.state !== "saving") {
      this.discard();
    } else {
      this.change({ value });
    }
  }

  /** Saves a value that was tapped or dragged. @param {Value | null} value @returns {void} */
  set(value) {
    const seen = this.state === "saving" ? this.data.seen : wall.fields().values[this.id];
    this.change(Array.isArray(value) && this.waits ? { value } : { value, seen });
    this.save();
  }

  /** Saves a list that a button has changed. While something typed is not saved yet, it only adds to that draft.
   * @param {Value} value @returns {void} */
  arrange(value) {
    if (this.waits) {
      this.type(value);
    } else {
      this.set(value);
    }
  }

  /** @returns {(value: Value | null) => void} Moves a new drag. Null puts back the value from before it. */
  beginDrag() {
    const before = this.value;
    this.drag = { begun: false };
    return (value) => this.set(value ?? before);
  }
}

/** @param {string} key @returns {Setting} */
export function settingOf(key) {
  return wall.table().pages.flatMap((page) => page.settings).filter((setting) => setting.key === key)[0];
}

/** @param {Setting} setting @returns {string[]} */
export function remarksOn(setting) {
  return wall.fields().remarks.flatMap(({ key, text }) => (key === setting.key ? text : []));
}

/** @param {Setting} setting @param {{label?: string, extra?: Child}} options @returns {Tree} */
export function field(setting, { label = setting.label, extra } = {}) {
  const edit = new Field(setting);
  const { beside, below } = controlOf(edit);
  const origin = setting.locked || wall.fields().origins[setting.key];
  const mayReset = !setting.locked && !isSame(edit.unedited.value, setting.unset) && !isSubject(setting);
  return h("fieldset", { key: setting.key, class: "field card", "data-key": setting.key, "aria-label": setting.full_label,
    disabled: setting.locked !== "" },
  h("div", { class: "heading" }, h("h3", {}, label), edit.badge(),
    mayReset && button("Reset", () => edit.set(null), { class: "quiet reset", "aria-label": `Reset ${setting.full_label}` }), beside),
  h("p", { class: "help" }, setting.help), below, extra, edit.bar(),
  remarksOn(setting).map((remark) => notice(remark)), origin && h("p", { class: "origin" }, origin));
}

/** @param {string[]} keys @returns {Tree[]} */
export function fields(...keys) {
  return keys.map((key) => field(settingOf(key)));
}
