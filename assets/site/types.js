// The shapes of `src/site/request.rs` and `reply.rs`, for the type checker. This file is no part of the page.

/**
 * What has been said about a table. Only the program looks inside.
 * @typedef {Record<string, unknown>} TableChoice
 *
 * @typedef {"text" | "file" | "category"} WordsFrom
 *
 * What has been typed and chosen. A choice that was never made is left out of `choices`.
 * @typedef {object} Form
 * @property {number} version
 * @property {WordsFrom} source
 * @property {string} text
 * @property {TableChoice} textTable
 * @property {string} fileName
 * @property {TableChoice} fileTable
 * @property {string | null} list
 * @property {string[]} leftOut
 * @property {string} category
 * @property {Record<string, unknown>} choices
 * @property {string} fontName
 * @property {number} filesStamp Changes with the file or the font, so that other windows read them again.
 *
 * @typedef {{form: Form, file: Blob, font: Blob}} Inputs
 * @typedef {{answers: boolean, index: number}} View
 * @typedef {"pdf" | "picture" | "web" | "pages"} Saved
 * @typedef {"start" | "check" | "preview" | Saved} Task
 */

/**
 * @template T
 * @typedef {{value: T, name: string}} Offer
 */

/**
 * @typedef {{control: "text"} | {control: "switch"} | {control: "number", range: {start: number, end: number}}
 *   | {control: "list", offers: Offer<unknown>[]}} Control
 * @typedef {Control & {key: string, label: string, help: string, value: unknown, applies: boolean,
 *   isCommon: boolean, isUsual: boolean, goesWithWords: boolean}} Field
 *
 * @typedef {{title: string | null, words: [word: string, clue: string | null][]}} ReadList
 * @typedef {{purpose: string, isUsed: boolean, heading: string, cells: string[]}} ReadColumn
 * @typedef {{label: string, offers: Offer<TableChoice>[], chosen: number}} TableField
 * @typedef {{isExample: boolean, title: string | null, lists: ReadList[], names: string[], columns: ReadColumn[],
 *   fields: TableField[], swapped: TableChoice | null, notes: string[]}} Reading
 *
 * @typedef {{kind: "start", categories: {id: string, name: string, group: string}[], extensions: string[],
 *   largestFile: number}} StartReply
 * @typedef {{kind: "form", fields: Field[], nextSeed: number, reading: Reading | null}} FormReply
 * @typedef {{kind: "progress", isDrawing: boolean, done: number, total: number}} ProgressReply
 * @typedef {{kind: "page", view: View, puzzles: number, puzzlePages: number, answerPages: number,
 *   points: [number, number], notes: string[], sharedWords: string[]}} PageReply
 * @typedef {StartReply | FormReply | ProgressReply | PageReply | {kind: "glimpse"} | {kind: "file", name: string}} Reply
 * @typedef {{kind: "done"} | {kind: "refused", reason: string} | {kind: "cancelled"}} Outcome
 * @typedef {(reply: Reply, bytes: Uint8Array<ArrayBuffer>) => void} Listener
 */
