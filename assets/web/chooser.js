// The list of a run's puzzles, with a tick on each that is won.
/* exported markWin, markWins */

const chooser = /** @type {HTMLSelectElement} */ (element("chooser"));

/**
 * @param {number} index
 * @param {boolean} isWon
 */
function markWin(index, isWon) {
  chooser.options[index].text = DATA.puzzles[index][1].caption + (isWon ? " ✓" : "");
}

/** @returns {boolean[]} Which puzzles are won. */
function markWins() {
  return DATA.puzzles.map(([id, puzzle], index) => {
    const { isWon } = new Game(puzzle, loadProgress(id, puzzle));
    markWin(index, isWon);
    return isWon;
  });
}
