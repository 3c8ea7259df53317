// What is always on show: the live picture, the wall's state, and its faults.
import { byId, inputById, make, rebuild, showFacts } from "./dom.js";
import { request, WallError } from "./wall.js";

/** @import { Status, Table } from "./wall.js" */

/**
 * @param {Status} status
 * @returns {string}
 */
function activityOf(status) {
  if (status.resting) {
    const until = status.next_opening ? ` until ${status.next_opening.replace("T", " ")}` : "";
    return { hours: `Closed${until}`, today: "Closed for today by staff", hold: "Asleep" }[status.openness.reason];
  }
  if (status.attended || status.cleaning) {
    return status.cleaning ? "Paused for cleaning" : "Settings open at the wall";
  }
  if (status.hands > 0) {
    return status.hands === 1 ? "1 hand on the glass" : `${status.hands} hands on the glass`;
  }
  return status.attracting ? "Playing alone" : "Waiting for a touch";
}

/**
 * @param {number} seconds
 * @returns {string}
 */
export function durationOf(seconds) {
  const minutes = Math.round(seconds / 60);
  if (minutes < 120) {
    return seconds < 120 ? `${Math.round(seconds)} s` : `${minutes} min`;
  }
  return `${(seconds / 3600).toLocaleString("en", { maximumFractionDigits: seconds < 36000 ? 1 : 0 })} h`;
}

/**
 * @param {string} message
 * @returns {(Node | string)[]}
 */
function withCode(message) {
  return message.split(/`([^`]*)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

/**
 * @param {Status} status
 * @param {Table} table
 * @returns {void}
 */
export function showStatus(status, table) {
  const count = status.faults.length;
  const trouble = count === 0 ? [] : [count === 1 ? "1 fault" : `${count} faults`];
  document.title = `${table.host} · Gravwall`;
  byId("host").textContent = table.host;
  byId("state").textContent = [...trouble, activityOf(status), ...(table.may_change ? [] : ["read-only"])].join(" · ");
  byId("state").className = count > 0 ? "warning" : status.resting ? "" : "good";

  const undo = inputById("undo");
  undo.disabled = !status.undoable_remotely || !table.may_change;
  undo.title = status.undoable_remotely ? `Take back ${status.undoable}` : "There is nothing that this page may take back";
  undo.dataset.what = status.undoable ?? "";
  undo.dataset.step = String(status.undoable_step);

  rebuild(byId("faults"), [status.faults, status.remarks], () => [
    ...status.faults.map((fault) => make("li", { className: "fault" }, ...withCode(fault))),
    ...status.remarks.map((remark) => make("li", { className: "remark" }, ...withCode(remark))),
  ]);
  showFacts(byId("facts"), [
    ["Frames/s", String(Math.round(status.fps))],
    ["Particles", status.particles.toLocaleString("en", { notation: "compact" })],
    ["Running", durationOf(status.uptime_seconds)],
    ["Version", status.version],
  ]);
}

/** @returns {Promise<boolean>} Whether a picture came. */
export async function showGlass() {
  const image = /** @type {HTMLImageElement} */ (byId("glass"));
  try {
    const before = image.src;
    image.src = URL.createObjectURL(await request("GET", "api/screenshot?preview=true"));
    await image.decode();
    URL.revokeObjectURL(before);
    image.hidden = false;
    byId("glass-note").textContent = "";
    return true;
  } catch (error) {
    if (error instanceof WallError && error.status === 403) {
      image.hidden = true;
      byId("glass-note").textContent = "Hidden while the settings are open at the wall";
    }
    return false;
  }
}
