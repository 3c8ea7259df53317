// Signs in, switches between the views, and keeps them in step with the wall.
import { attempt, byId, inputById, markChosen, messageOf, pause, toast } from "./dom.js";
import { showGlass, showStatus } from "./overview.js";
import { showPictures } from "./pictures.js";
import { showActions, showPresets } from "./presets.js";
import { showSettings } from "./settings.js";
import { showUsage } from "./usage.js";
import { ask, events, useToken, WallError } from "./wall.js";

/** @import { Status, Table } from "./wall.js" */

const BETWEEN_LOOKS_MS = 1500;
const BETWEEN_PICTURES_MS = 150;
const STATUS_TIMEOUT_MS = 5000;
/** The table of settings changes only with the operator's file, and with what the wall learns of its speed. */
const TABLE_LASTS_MS = 20000;
/** @type {Record<string, (status: Status, table: Table) => Promise<void>>} */
const VIEWS = { wall: showPresets, settings: showSettings, pictures: showPictures, usage: showUsage };

let signedIn = false;
let view = "wall";
/** @type {Table | null} */
let table = null;
let tableAt = 0;
/** @type {Date | null} */
let lostAt = null;
let hurry = () => {};

/**
 * @param {string} complaint
 * @returns {void}
 */
function signOut(complaint) {
  signedIn = useToken("");
  Object.assign(byId("state"), { textContent: "Not signed in", className: "" });
  byId("sign-in-fault").textContent = complaint;
  byId("sign-in").hidden = false;
  byId("remote").hidden = byId("offline").hidden = byId("undo").hidden = true;
}

/**
 * @param {string | null} token
 * @returns {void}
 */
function signIn(token) {
  table = null;
  signedIn = useToken(token);
  if (signedIn) {
    byId("sign-in").hidden = true;
    hurry();
  } else {
    signOut("");
  }
}

/** @returns {void} */
function signInFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  history.replaceState(null, "", location.pathname); // So that a shared link or a bookmark does not hold it.
  signIn(token);
}

/**
 * @param {string} trouble Empty while all is well.
 * @param {boolean} answers The trouble is the wall's own word.
 * @returns {void}
 */
function showConnection(trouble, answers = false) {
  lostAt = trouble ? (lostAt ?? new Date()) : null;
  const time = lostAt?.toLocaleTimeString([], { timeStyle: "short" });
  byId("offline").textContent = `${trouble} What you see is from before ${time}. Trying again…`;
  byId("offline").hidden = !trouble;
  document.body.classList.toggle("lost", trouble !== "");
  for (const controls of document.querySelectorAll(".changes")) {
    controls.toggleAttribute("disabled", trouble !== "" || !table?.may_change);
  }
  if (trouble) {
    Object.assign(byId("state"), { textContent: answers ? "In trouble" : "Cannot be reached", className: "bad" });
    inputById("undo").disabled = true;
  }
}

/** @returns {Promise<void>} */
async function look() {
  /** @type {Status} */
  const status = await ask("GET", "api/status", undefined, STATUS_TIMEOUT_MS);
  if (table === null || lostAt !== null || Date.now() - tableAt > TABLE_LASTS_MS) {
    table = /** @type {Table} */ (await ask("GET", "api/table"));
    tableAt = Date.now();
  }
  showStatus(status, table);
  showActions(status);
  await VIEWS[view](status, table);
  byId("remote").hidden = byId("undo").hidden = !signedIn;
}

/** @returns {Promise<never>} */
async function keepLooking() {
  for (;;) {
    const hurried = new Promise((resolve) => (hurry = () => resolve(null)));
    try {
      if (signedIn && !document.hidden) {
        await look();
        showConnection("");
      }
    } catch (error) {
      if (error instanceof WallError && error.status === 401) {
        signOut("The wall does not take that token. It may have been replaced.");
      } else {
        showConnection(messageOf(error).replace(/\.?$/, "."), error instanceof WallError && error.status !== 0);
      }
    }
    await Promise.all([pause(BETWEEN_LOOKS_MS / 6), Promise.race([hurried, pause(BETWEEN_LOOKS_MS)])]);
  }
}

/** @returns {Promise<never>} */
async function keepWatching() {
  for (;;) {
    const shown = signedIn && lostAt === null && !document.hidden && (await showGlass());
    await pause(shown ? BETWEEN_PICTURES_MS : BETWEEN_LOOKS_MS);
  }
}

/**
 * @param {string} name
 * @returns {void}
 */
function openView(name) {
  view = name;
  for (const tab of byId("tabs").querySelectorAll("button")) {
    markChosen(tab, tab.dataset.view === name);
    byId(`view-${tab.dataset.view}`).hidden = tab.dataset.view !== name;
  }
  document.body.dataset.view = name;
  scrollTo(0, 0);
  hurry();
}

for (const tab of byId("tabs").querySelectorAll("button")) {
  tab.onclick = () => openView(tab.dataset.view ?? "wall");
}
byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  signIn(inputById("token").value.trim());
  inputById("token").value = "";
};
byId("sign-out").onclick = () => signOut("");
byId("undo").onclick = () =>
  attempt(async () => {
    const { what, step } = byId("undo").dataset;
    await ask("POST", `api/actions/undo?step=${step}`);
    toast(`Took back ${what}.`);
  });
events.addEventListener("changed", () => hurry());
document.addEventListener("visibilitychange", () => hurry());
addEventListener("hashchange", signInFromAddress);

openView(view);
signInFromAddress();
keepLooking();
keepWatching();
