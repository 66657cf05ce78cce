// Starts the page, and chooses among its puzzles.

const chooser = /** @type {HTMLSelectElement} */ (element("chooser"));

/** @returns {boolean[]} Which puzzles are won. It ticks them in the chooser. */
function markWins() {
  return DATA.puzzles.map(([id, puzzle], index) => {
    const { isWon } = new Game(puzzle, loadProgress(id, puzzle));
    chooser.options[index].text = puzzle.caption + (isWon ? " ✓" : "");
    return isWon;
  });
}

/**
 * @param {number} index
 * @returns {Play}
 */
function openPuzzle(index) {
  chooser.selectedIndex = index;
  element("next").hidden = index + 1 === DATA.puzzles.length;
  return new Play(...DATA.puzzles[index]);
}

/** @returns {number} The puzzle that the address names, as `#3`, or the first that is not won. */
function wantedPuzzle() {
  const wins = markWins();
  const named = Number(location.hash.slice(1)) - 1;
  return named in wins ? named : Math.max(wins.indexOf(false), 0);
}

function start() {
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.getAttribute("data-label") ?? ""));
  }
  chooser.append(...DATA.puzzles.map(() => new Option()));
  chooser.hidden = DATA.puzzles.length === 1;
  element("page").hidden = false;
  let play = openPuzzle(wantedPuzzle());

  /** @param {number} index */
  function turnTo(index) {
    play.tick();
    play = openPuzzle(index);
    markWins();
    try {
      history.replaceState(null, "", `#${index + 1}`);
    } catch {
      // A sandboxed frame may not change its address, and then a reload forgets the choice.
    }
  }

  /** @type {(id: string, action: () => void) => void} */
  const onClick = (id, action) => element(id).addEventListener("click", action);
  const focusBoard = () => play.board.cells[play.board.cursor].focus();
  onClick("hint", () => play.hint());
  onClick("smaller", () => play.viewport.zoom(1 / 1.4));
  onClick("larger", () => play.viewport.zoom(1.4));
  onClick("pan", () => play.viewport.togglePanning());
  onClick("next", () => {
    turnTo(chooser.selectedIndex + 1);
    focusBoard();
  });
  onClick("again", () => {
    play.startAgain();
    play = openPuzzle(chooser.selectedIndex);
    focusBoard();
  });
  chooser.addEventListener("focus", markWins);
  chooser.addEventListener("change", () => turnTo(chooser.selectedIndex));
  addEventListener("hashchange", () => turnTo(wantedPuzzle()));
  addEventListener("pagehide", () => play.tick());
  document.addEventListener("visibilitychange", () => play.tick());
  listenToPointer(() => play);
  listenToKeys(() => play);
  new ResizeObserver(() => play.viewport.fit()).observe(element("stage"));
  setInterval(() => play.tick(), 250);
}

start();
