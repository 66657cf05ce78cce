// What a pupil has done in each puzzle, kept in the browser's storage where that is allowed.
/* exported freshProgress, loadProgress, saveProgress, storedProgress */

/**
 * @typedef {object} Progress
 * @property {2} version
 * @property {number} round How often the pupil has started again.
 * @property {{word: number, cells: number[]}[]} found
 * @property {number[]} hints The word that each hint was for.
 * @property {number} milliseconds
 */

/**
 * What is not in storage. It lasts until the page is closed.
 * @type {Map<string, Progress>}
 */
const unsaved = new Map();

/**
 * @param {number} round
 * @returns {Progress}
 */
function freshProgress(round = 0) {
  return { version: 2, round, found: [], hints: [], milliseconds: 0 };
}

/**
 * Every page on a host shares its storage, so what comes out of it is checked.
 * @param {Progress} stored
 * @param {Puzzle} puzzle
 * @returns {boolean}
 */
function fits({ version, round, found, hints, milliseconds }, { words }) {
  const isWhole = found.every(({ word, cells }) =>
    cells.length === words[word].cells.length && cells.every(Number.isInteger));
  return version === 2 && isWhole && hints.every((word) => word in words)
    && Number.isSafeInteger(round) && round >= 0
    && Number.isFinite(milliseconds) && milliseconds >= 0;
}

/**
 * @param {string} id
 * @param {Puzzle} puzzle
 * @returns {Progress} What any window has last saved.
 */
function storedProgress(id, puzzle) {
  try {
    let stored = JSON.parse(localStorage.getItem(`wordsearch:${id}`) ?? "null");
    if (stored?.version === 1) stored = { ...stored, version: 2, round: 0 };
    return stored && fits(stored, puzzle) ? stored : freshProgress();
  } catch {
    return freshProgress();
  }
}

/**
 * @param {string} id
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
function loadProgress(id, puzzle) {
  return unsaved.get(id) ?? storedProgress(id, puzzle);
}

/**
 * @param {string | null} stored
 * @returns {boolean} Whether it must be left as it is.
 */
function isFromLaterRelease(stored) {
  try {
    return JSON.parse(stored ?? "{}").version > 2;
  } catch {
    return false;
  }
}

/**
 * Replaces what is stored, so `progress` must have been joined with that.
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
