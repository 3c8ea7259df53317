// Finds the screen for the address, and starts the page.
import { addressOf, addressParts } from "./address.js";
import { backupScreen } from "./backup.js";
import { ruleScreen, weekdayScreen } from "./calendar-forms.js";
import { calendarScreen } from "./calendar.js";
import { folderScreen } from "./folder.js";
import { frame, signInScreen } from "./frame.js";
import { homeScreen } from "./home.js";
import { keepFetchingImages, keepWatching } from "./images.js";
import { picturesScreen } from "./pictures.js";
import { presetScreen } from "./preset-forms.js";
import { presetsScreen } from "./presets.js";
import { coloursScreen, moreScreen, settingsScreen } from "./settings.js";
import { slicesScreen } from "./slices.js";
import { keepLooking, refresh } from "./state.js";
import { byId, patch } from "./tree.js";
import { usageScreen } from "./usage.js";
import { isSignedIn, useToken } from "./wall.js";
import { dropComplaint } from "./widgets.js";

/** @import { Screen, Tab } from "./frame.js" */

/** The first part of an address gives the tab and the screen. The screen gets the other parts.
 * @type {Map<string, [Tab, (...parts: string[]) => Screen]>} */
const SCREENS = new Map([
  ["presets", ["presets", presetsScreen]],
  ["preset", ["presets", presetScreen]],
  ["colours", ["colours", coloursScreen]],
  ["pictures", ["pictures", picturesScreen]],
  ["folder", ["pictures", folderScreen]],
  ["calendar", ["calendar", calendarScreen]],
  ["weekday", ["calendar", weekdayScreen]],
  ["rule", ["calendar", ruleScreen]],
  ["more", ["more", moreScreen]],
  ["settings", ["more", settingsScreen]],
  ["slices", ["more", slicesScreen]],
  ["usage", ["more", usageScreen]],
  ["backup", ["more", backupScreen]],
]);

let hasJustArrived = true;

/** @returns {void} */
function draw() {
  const [name, ...parts] = addressParts();
  const [tab, screen] = SCREENS.get(name) ?? ["wall", homeScreen];
  patch(byId("page"), isSignedIn() ? frame(tab, () => screen(...parts)) : signInScreen());
  const title = document.getElementById("title");
  if (title && hasJustArrived) {
    hasJustArrived = false;
    title.focus({ preventScroll: true }); // A screen reader then names the new screen.
    scrollTo(0, 0);
    document.querySelector("[data-edit]")?.scrollIntoView({ block: "center" });
  }
}

/** @returns {void} */
function followAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) {
    history.replaceState(null, "", addressOf("wall")); // So that a shared link or a bookmark does not hold it.
    useToken(token);
  }
  hasJustArrived = true;
  dropComplaint();
  refresh(token !== null);
}

addEventListener("hashchange", followAddress);
addEventListener("storage", (event) => refresh(event.key === "token"));
document.addEventListener("visibilitychange", () => refresh());

followAddress();
keepLooking(draw);
keepWatching();
keepFetchingImages();
