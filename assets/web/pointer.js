// Turns the mouse and fingers into moves.
/* exported listenToPointer, listenToTouches */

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
    const { game, selection, viewport } = current();
    const [last, before] = selection.cells.slice(-2).reverse().map((cell) => game.grid.middle(cell));
    // The board stands still under a word, or the word would slide from under the finger.
    if (last && viewport.scrolls && !["new", "moved"].includes(game.judge(selection)?.verdict ?? "")) {
      viewport.follow(held.latest, before ? heading(before, last) : heading(held.origin, viewport.pointOf(held.latest)));
    }
    drag(held);
    requestAnimationFrame(() => followEdge(held));
  }

  function abandon() {
    if (press?.isDrag) current().cancel();
    press = null;
  }

  element("board").addEventListener("pointerdown", (event) => {
    const { game, viewport } = current();
    const origin = viewport.pointOf(event);
    const cell = game.grid.cellAt(origin);
    if (event.isPrimary && event.button === 0 && cell !== null) {
      press = { cell, origin, latest: event, isDrag: false };
    } else if (!event.isPrimary && viewport.scrolls) {
      // A second finger is there to move the board.
      abandon();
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

  addEventListener("pointercancel", abandon);

  // A screen reader or a voice control may click without a pointer.
  element("grid").addEventListener("click", (event) => {
    const cell = current().board.cells.findIndex((it) => it === event.target);
    if (cell >= 0 && event.timeStamp - releasedAt > 400) current().tap(cell);
  });
}

/**
 * Two fingers move and zoom a board that scrolls. The browser would not, once the first had moved alone.
 * @param {() => Play} current
 */
function listenToTouches(current) {
  /** @type {(Point & {spread: number}) | null} In pixels: where the two last were, and how far apart at the last zoom. */
  let pair = null;

  /** @type {(touches: TouchList) => Point & {spread: number}} */
  const pairOf = ({ 0: a, 1: b }) => ({
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
    spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
  });

  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    element("board").addEventListener(type, ({ touches }) => {
      pair = touches.length === 2 && current().viewport.scrolls ? pairOf(touches) : null;
    }, { passive: true });
  }

  element("board").addEventListener("touchmove", (event) => {
    const { touches } = event;
    // A quick drag that the browser is left to see counts as a fling, and the next tap only stops it.
    if ((touches.length === 1 || pair) && event.cancelable) event.preventDefault();
    if (!pair || touches.length !== 2) return;
    const now = pairOf(touches);
    current().viewport.view.scrollBy(pair.x - now.x, pair.y - now.y);
    const { STEP } = Viewport;
    const isPinch = now.spread > pair.spread * STEP || now.spread < pair.spread / STEP;
    if (isPinch) current().zoom(now.spread > pair.spread ? STEP : 1 / STEP);
    pair = isPinch ? now : { ...now, spread: pair.spread };
  }, { passive: false });
}
