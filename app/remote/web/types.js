// What the wall answers, as openapi.yaml describes it. Only the type checker reads this file.

/**
 * @typedef {(number | string)[][]} Rows A cell is text while it is being typed.
 * @typedef {number | string | boolean | string[] | number[] | Rows} Value
 * @typedef {{value: Value, label: string, colours?: string[]}} Choice
 * @typedef {{key: string, kind: string, group: string, label: string, full_label: string, help: string, unit: string,
 *   unset: Value, rare: boolean, locked: string, choices: Choice[], stops?: number[], allows_auto?: boolean,
 *   has_slider?: boolean, whole?: boolean, fewest?: number, most?: number, has_places?: boolean, has_sizes?: boolean,
 *   columns?: {label: string, usual: number}[]}} Setting
 * @typedef {{may_change: boolean, host: string, pages: {name: string, title: string, settings: Setting[]}[]}} Table
 * @typedef {{values: Record<string, Value>, origins: Record<string, string>, remarks: {key: string, text: string}[]}} Fields
 *
 * @typedef {{x: number, y: number, why: string}} IgnoredContact
 * @typedef {{faults: string[], remarks: string[], resting: boolean, held: string | null, held_until: string | null,
 *   openness: {open: boolean, reason: "hours" | "today" | "hold"}, follows_calendar: boolean, attended: boolean,
 *   cleaning: boolean, attracting: boolean, hands: number, fps: number, particles: number, undoable: string | null,
 *   version: string, clock: string, uptime_seconds: number, next_opening: string | null,
 *   next_closing: string | null, ignored_contacts: IgnoredContact[], learning_room: boolean, learning_news: string | null}} Status
 * @typedef {{step: number | null, what: string, refusal: string, changes: {label: string, from: string, to: string}[]}} NextUndo
 *
 * @typedef {{left: string, top: string, right: string, bottom: string, words: string}} Edges
 * @typedef {{preview: string, edges: Edges}} Look
 * @typedef {Look & {name: string, description: string, built_in: boolean, has_idle: boolean, in_schedule: boolean}} Preset
 * @typedef {{in_use: string | null, source: "chosen" | "schedule" | "staff" | null, own: Look, presets: Preset[]}} Presets
 *
 * @typedef {"picture" | "obstacle"} Use
 * @typedef {{name: string, built_in: boolean, in_folder: number, members: string[], version: string, shown_as: Use[],
 *   used_by: string[]}} Picture
 * @typedef {{showing: "file" | "text" | null, now: string | null, messages: string[]}} Subject
 * @typedef {{pictures: Picture[], picture: Subject, obstacle: Subject}} Pictures
 *
 * @typedef {{from: number, to: number}} Span
 * @typedef {{spans: Span[], words: string, bars: [number, number][]}} Hours
 * @typedef {{first: string, last: string, yearly: boolean}} Dates
 * @typedef {{weekday: number, name: string, entry: string, hours: Hours, remark: string, locked: string}} Weekday
 * @typedef {{kind: string, entry: string, when: string, what: string, remark: string, past: boolean, dates: Dates | null,
 *   weekdays: number[], ordinals: number[], hours: Hours | null, preset: string}} Rule
 * @typedef {{date: string, name: string, hours: Hours, usual: boolean, presets: {name: string, words: string}[]}} Day
 * @typedef {{enabled: boolean, today: string, week: Weekday[], rules: Rule[], remarks: string[], days: Day[]}} Calendar
 *
 * @typedef {{id: string, changes: string[], left_out: string[]}} RestorePlan
 */

export {};
