// Starting again, and the question that comes before it.
/* exported listenToRestart */

/**
 * @param {() => Play} current
 * @param {(index: number) => void} reopen Opens a puzzle from what is saved.
 */
function listenToRestart(current, reopen) {
  // `confirm` is not shown in a sandboxed frame, and its buttons are not in the page's language.
  const question = /** @type {HTMLDialogElement} */ (element("question"));
  /** The round that the pupil saw when asking. Another window may have begun the next since. */
  let round = 0;

  /** @returns {[string, Progress][]} The other puzzles in which something has been done. */
  function othersBegun() {
    /** @type {[string, Progress][]} */
    const all = DATA.puzzles.map(([id, puzzle]) => [id, loadProgress(id, puzzle)]);
    return all.filter(([id, { found, hints, milliseconds }]) =>
      id !== current().id && found.length + hints.length + milliseconds > 0);
  }

  /** @param {number} next The puzzle to open. */
  function erase(next) {
    const play = current();
    question.close();
    play.tick();
    if (play.game.progress.round === round) saveProgress(play.id, freshProgress(round + 1));
    reopen(next);
  }

  function ask() {
    round = current().game.progress.round;
    element("erase-all").hidden = othersBegun().length === 0;
    question.showModal();
  }

  onClick("restart", ask);
  onClick("again", () => {
    const { game, index } = current();
    round = game.progress.round;
    if (game.isWon) ask();
    else erase(index);
  });
  onClick("keep", () => question.close());
  onClick("erase", () => erase(current().index));
  onClick("erase-all", () => {
    for (const [id, progress] of othersBegun()) saveProgress(id, freshProgress(progress.round + 1));
    erase(0);
  });
}
