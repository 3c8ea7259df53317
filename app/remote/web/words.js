// Turns figures, times and the wall's messages into words.

/** @param {string} text @returns {string} */
export function sentence(text) {
  // A file's name keeps its case.
  const start = /^[^\s:]+\.\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?!…]$|^$/.test(start) ? start : `${start}.`;
}

/** @param {unknown} error @returns {string} */
export function messageOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** @param {string[]} items @returns {string} Like "a, b and c". */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {number} count @param {string} thing @returns {string} */
export function counted(count, thing) {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds @returns {string} */
export function durationOf(seconds) {
  const minutes = Math.round(seconds / 60);
  if (minutes < 120) {
    return seconds < 120 ? `${Math.round(seconds)} s` : `${minutes} min`;
  }
  return `${(seconds / 3600).toLocaleString("en", { maximumFractionDigits: seconds < 36000 ? 1 : 0 })} h`;
}

/** @param {Date} date Holds the wall's date as UTC. @param {Intl.DateTimeFormatOptions} parts @returns {string} */
export function dateInWords(date, parts) {
  return date.toLocaleDateString("en-GB", { timeZone: "UTC", ...parts });
}

/** @param {string} time A reading of the wall's clock. @param {string} now @returns {string} Like "18:00" or "Mon 4 Jan, 09:00". */
export function timeInWords(time, now) {
  const day = dateInWords(new Date(time.slice(0, 10)), { weekday: "short", day: "numeric", month: "short" }).replace(",", "");
  return (time.slice(0, 10) === now.slice(0, 10) ? "" : `${day}, `) + time.slice(11, 16);
}
