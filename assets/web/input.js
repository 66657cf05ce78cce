// Turns the pointer and the keys into moves.
/* exported listenToPointer, listenToKeys */

/**
 * @typedef {object} Press
 * @property {number} cell Where it began.
 * @property {Point} origin
 * @property {PointerEvent} latest
 * @property {boolean} isDrag Whether it has moved more than a tap wobbles.
 */

/** @param {() => Play} current */
function listenToPointer(current) {
  /** @type {Press | null} */
  let press = null;
  let releasedAt = -Infinity;

  /** @param {Press} held */
  function drag(held) {
    const play = current();
    const point = play.viewport.pointOf(held.latest);
    if (!play.game.isOpen) return;
    if (!held.isDrag) {
      const distance = Math.hypot(point.x - held.origin.x, point.y - held.origin.y);
      if (distance < 0.5 || !play.game.grid.letters[held.cell]) return;
      held.isDrag = true;
      play.selection.startDrag(held.cell);
      requestAnimationFrame(() => followEdge(held));
    }
    play.selection.dragTo(point);
    play.showSelection();
  }

  /** @param {Press} held */
  function followEdge(held) {
    if (press !== held) return;
    current().viewport.follow(held.latest);
    drag(held);
    requestAnimationFrame(() => followEdge(held));
  }

  element("board").addEventListener("pointerdown", (event) => {
    const { game, viewport } = current();
    const origin = viewport.pointOf(event);
    const cell = game.grid.cellAt(origin);
    if (event.isPrimary && event.button === 0 && cell !== null) {
      press = { cell, origin, latest: event, isDrag: false };
    }
  });

  addEventListener("pointermove", (event) => {
    const play = current();
    if (!press) {
      if (play.selection.cells.length) play.aimAt(play.viewport.pointOf(event));
    } else if (event.pointerId === press.latest.pointerId) {
      const [dx, dy] = [press.latest.clientX - event.clientX, press.latest.clientY - event.clientY];
      if (!play.viewport.isPanning) {
        press.latest = event;
        drag(press);
      } else if (press.isDrag || Math.hypot(dx, dy) > play.viewport.cell / 3) {
        press = { ...press, latest: event, isDrag: true };
        play.viewport.view.scrollBy(dx, dy);
      }
    }
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.latest.pointerId) return;
    const [play, { cell, isDrag }] = [current(), press];
    press = null;
    releasedAt = event.timeStamp;
    play.board.putCursor(cell);
    if (!isDrag) play.tap(cell);
    else if (!play.viewport.isPanning) play.submit();
  });

  addEventListener("pointercancel", () => {
    if (press?.isDrag) current().cancel();
    press = null;
  });

  // A screen reader or a voice control may click without a pointer.
  element("grid").addEventListener("click", (event) => {
    const cell = current().board.cells.findIndex((it) => it === event.target);
    if (cell >= 0 && event.timeStamp - releasedAt > 400) current().tap(cell);
  });
}

/** @param {() => Play} current */
function listenToKeys(current) {
  element("grid").addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const play = current();
    const { board, game: { grid } } = play;
    const { x, y } = grid.middle(board.cursor);
    /** @type {(point: Point) => void} */
    const moveTo = (point) => {
      const cell = grid.cellAt(point) ?? board.cursor;
      board.putCursor(cell).focus({ preventScroll: true });
      board.bringIntoView(cell);
      play.aimAt(grid.middle(cell));
    };
    switch (event.key) {
      case "ArrowLeft": moveTo({ x: x - 1, y }); break;
      case "ArrowRight": moveTo({ x: x + 1, y }); break;
      case "ArrowUp": moveTo({ x, y: y - 1 }); break;
      case "ArrowDown": moveTo({ x, y: y + 1 }); break;
      case "Home": moveTo({ x: 0, y }); break;
      case "End": moveTo({ x: grid.columns - 1, y }); break;
      case "PageUp": moveTo({ x, y: 0 }); break;
      case "PageDown": moveTo({ x, y: grid.rows - 1 }); break;
      case " ": case "Enter": if (!event.repeat) play.tap(board.cursor); break;
      case "Escape": play.cancel(); break;
      case "?": case "؟": play.hint(); moveTo(grid.middle(board.cursor)); break;
      default: return;
    }
    event.preventDefault();
  });
}
