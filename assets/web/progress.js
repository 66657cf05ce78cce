// What a pupil has done in each puzzle, kept in the browser's storage where that is allowed.
/* exported freshProgress, loadProgress, saveProgress */

/**
 * @typedef {object} Progress
 * @property {1} version
 * @property {{word: number, cells: number[]}[]} found
 * @property {number[]} hints The word that each hint was for.
 * @property {number} milliseconds
 */

/**
 * What is not in storage. It lasts until the page is closed.
 * @type {Map<string, Progress>}
 */
const unsaved = new Map();

/** @returns {Progress} */
function freshProgress() {
  return { version: 1, found: [], hints: [], milliseconds: 0 };
}

/**
 * Every page on a host shares its storage, so what comes out of it is checked.
 * @param {Progress} stored
 * @param {Puzzle} puzzle
 * @returns {boolean}
 */
function fits({ version, found, hints, milliseconds }, { words }) {
  const isWhole = found.every(({ word, cells }) =>
    cells.length === words[word].cells.length && cells.every(Number.isInteger));
  return version === 1 && isWhole && hints.every((word) => word in words)
    && Number.isFinite(milliseconds) && milliseconds >= 0;
}

/**
 * @param {string} id
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
function loadProgress(id, puzzle) {
  try {
    const stored = unsaved.get(id) ?? JSON.parse(localStorage.getItem(`wordsearch:${id}`) ?? "null");
    return stored && fits(stored, puzzle) ? stored : freshProgress();
  } catch {
    return freshProgress();
  }
}

/**
 * @param {string | null} stored
 * @returns {boolean} Whether it must be left as it is.
 */
function isFromLaterRelease(stored) {
  try {
    return JSON.parse(stored ?? "{}").version > 1;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @param {Progress} progress
 */
function saveProgress(id, progress) {
  unsaved.set(id, progress);
  try {
    if (isFromLaterRelease(localStorage.getItem(`wordsearch:${id}`))) return;
    localStorage.setItem(`wordsearch:${id}`, JSON.stringify(progress));
    unsaved.delete(id);
  } catch {
    // Storage is denied, or full.
  }
}
