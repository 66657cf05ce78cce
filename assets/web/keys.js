// Turns the keys into moves.
/* exported listenToKeys */

/**
 * The keys play the board from anywhere, but for those that the part in focus has a use for.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForBoard({ target, key, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || element("question").hasAttribute("open")) return false;
  if (!(target instanceof Element) || ["?", "؟"].includes(key)) return true;
  if (target.closest("select")) return false;
  if (target.closest("#side")) return ["ArrowLeft", "ArrowRight", "Escape"].includes(key);
  return !target.closest("button") || ![" ", "Enter"].includes(key);
}

/** @param {() => Play} current */
function listenToKeys(current) {
  addEventListener("keydown", (event) => {
    // A key that is held acts once, also on a button. Only moving repeats.
    if (event.repeat && ["Enter", "?", "؟"].includes(event.key)) return event.preventDefault();
    if (!isForBoard(event)) return;
    const play = current();
    const { board: { cursor }, game: { grid } } = play;
    /** @type {(cell: number) => void} */
    const moveTo = (cell) => {
      play.putCursor(cell);
      play.focus();
      play.aimAt(grid.middle(cell));
    };
    const from = grid.middle(cursor);
    /** @type {(x: number, y: number) => void} */
    const step = (x, y) => moveTo(grid.cellAt({ x: from.x + x, y: from.y + y }) ?? cursor);
    /** @type {(x: number, y: number) => void} */
    const leap = (x, y) => moveTo(grid.farthest(cursor, { x, y }));
    switch (event.key) {
      case "ArrowLeft": step(-1, 0); break;
      case "ArrowRight": step(1, 0); break;
      case "ArrowUp": step(0, -1); break;
      case "ArrowDown": step(0, 1); break;
      case "Home": leap(-grid.forwards, 0); break;
      case "End": leap(grid.forwards, 0); break;
      case "PageUp": leap(0, -1); break;
      case "PageDown": leap(0, 1); break;
      case " ": case "Enter": play.focus(); if (!event.repeat) play.tap(cursor); break;
      case "Escape": play.cancel(); break;
      case "?": case "؟": play.hint(); play.focus(); break;
      default: return;
    }
    event.preventDefault();
  });
}
