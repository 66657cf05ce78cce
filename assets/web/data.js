// What the program wrote into the page. `src/web/data.rs` is the other side.
/* exported DATA, say */

/**
 * @typedef {object} Word
 * @property {string} text
 * @property {string | null} prompt What the list shows in its place until it is found.
 * @property {boolean} isClue Whether the prompt is a clue, and not a blank.
 * @property {"listed" | "key" | "bonus"} role
 * @property {number[]} cells A cell is its index, counted row by row from the top left.
 * @property {number[]} hints How many of its cells each hint in turn gives away.
 */

/**
 * @typedef {object} Puzzle
 * @property {string} title
 * @property {string} caption Its name in the chooser.
 * @property {string} instructions
 * @property {string} language
 * @property {"ltr" | "rtl"} direction
 * @property {number} columns
 * @property {string} letters Each cell's, between spaces. A cell outside the shape has none.
 * @property {boolean} bends
 * @property {Word[]} words
 * @property {string[]} bank The words that answer the clues, if the pupil is given them.
 * @property {{text: string, cells: number[]} | null} message
 * @property {number | null} seconds The countdown.
 * @property {number[]} stars The most hints that each star allows.
 */

/** @typedef {{phrases: Record<string, string>, puzzles: [id: string, Puzzle][]}} Data */

/**
 * Undoes the scrambling that keeps the answers out of plain sight.
 * @param {Uint8Array} scrambled
 * @returns {Data}
 */
function unscramble(scrambled) {
  const bytes = scrambled.map((byte, at) => byte ^ (at % 251));
  return JSON.parse(new TextDecoder().decode(bytes));
}

const DATA = unscramble(bytesIn(element("data")));

/**
 * A phrase in the page's language, with its `{gaps}` filled.
 * @param {string} name
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
function say(name, values = {}) {
  return DATA.phrases[name].replace(/\{(\w+)\}/g, (_, gap) => String(values[gap]));
}
