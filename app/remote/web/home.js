// The first screen: how the wall is, and what it can be told to do now.
import { confirmed } from "./dialog.js";
import { change, wall } from "./state.js";
import { h } from "./tree.js";
import { button, chip, factList, notice, toast } from "./widgets.js";
import { counted, durationOf, timeInWords } from "./words.js";

/** @import { Screen } from "./frame.js" */
/** @import { Tree } from "./tree.js" */
/** @import { Status } from "./types.js" */

/** @param {Status} status @returns {string} */
export function activityOf(status) {
  if (status.resting) {
    return { hours: "Closed", today: "Closed for today", hold: "Asleep" }[status.openness.reason];
  }
  if (status.attended || status.cleaning) {
    return status.cleaning ? "Paused for cleaning" : "Settings open at the wall";
  }
  if (status.hands > 0) {
    return `${counted(status.hands, "hand")} on the glass`;
  }
  return status.attracting ? "Playing alone" : "Waiting for a touch";
}

/** @returns {string} */
function opennessInWords() {
  const status = wall.status();
  const { open, reason } = status.openness;
  const until = (/** @type {string | null} */ time) => (time ? ` until ${timeInWords(time, status.clock)}` : "");
  if (reason !== "hours") {
    return `${open ? "Kept on" : "Kept dark"}${until(status.held_until) || " until you say otherwise"}.`;
  }
  if (!wall.fields().values["hours.enabled"]) {
    return "Always on, since opening hours are off.";
  }
  return open ? `Open${until(status.next_closing)}.` : `Closed${until(status.next_opening)}.`;
}

/** @param {string} action @returns {Promise<unknown>} */
export function perform(action) {
  return change("POST", `api/actions/${action}`);
}

/** @param {string} action @param {string} title @param {string} about @param {boolean} [chosen]
 * @param {() => unknown} [act] @returns {Tree} */
function actionTile(action, title, about, chosen, act = () => perform(action)) {
  const content = [h("strong", {}, title), h("span", {}, about)];
  const properties = { class: "tile", "data-action": action };
  return chosen === undefined ? button(content, act, properties) : chip(content, chosen, act, properties);
}

/** @returns {Promise<void>} */
async function restart() {
  if (await confirmed("Restart the wall?", "It is dark for a few seconds.", "Restart")) {
    await perform("restart");
    toast("Restarting…");
  }
}

/** @returns {Screen} */
export function homeScreen() {
  const status = wall.status();
  const scatter = () => perform("scatter").then(() => toast("Scattered."));
  const content = [
    h("div", { id: "faults", class: "stack" },
      status.faults.map((fault) => notice(fault, "fault")), status.remarks.map((text) => notice(text))),
    h("p", { id: "openness", role: "status" }, opennessInWords()),
    h("div", { class: "grid three" },
      status.follows_calendar
        ? actionTile("calendar", "Calendar", "Its hours and presets", true)
        : actionTile("calendar", "Back to the calendar", "Its hours and presets", false),
      actionTile("wake", "Keep on", "Even after hours", status.held === "awake"),
      actionTile("sleep", "Keep dark", "Even while open", status.held === "asleep")),
    h("h3", { class: "group" }, "Now"),
    h("div", { class: "grid three" },
      status.cleaning
        ? actionTile("end-cleaning", "End cleaning", "Take touches again", true)
        : actionTile("clean", "Clean", "Ignore touches for a minute"),
      actionTile("scatter", "Scatter", "Spread the particles", undefined, scatter),
      actionTile("restart", "Restart", "Back in a few seconds", undefined, restart)),
    factList([
      ["Frames/s", String(Math.round(status.fps))],
      ["Particles", status.particles.toLocaleString("en", { notation: "compact" })],
      ["Running", durationOf(status.uptime_seconds)],
      ["Version", status.version],
    ]),
  ];
  return { title: "The wall", content, tunes: true };
}
