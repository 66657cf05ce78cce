// How drags, taps and keys build a run of cells, for straight words and for those that bend.
/* exported LineSelection, TrailSelection */

/** A straight run, from a first letter to a last. */
class LineSelection {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    /** @type {number[]} */
    this.cells = [];
  }

  /** @returns {number[][]} The runs that the pupil may mean. */
  get parts() {
    return [this.cells];
  }

  clear() {
    this.cells = [];
  }

  /** @param {number} cell */
  startDrag(cell) {
    this.cells = [cell];
  }

  /** @param {Point} point */
  dragTo(point) {
    if (this.cells.length) this.cells = this.grid.line(this.cells[0], point);
  }

  /**
   * Shows what a second tap would take.
   * @param {Point} point
   */
  aimAt(point) {
    this.dragTo(point);
  }

  /**
   * @param {number} cell
   * @returns {boolean} Whether the run is complete.
   */
  tap(cell) {
    this.dragTo(this.grid.middle(cell));
    if (this.cells[0] === cell) this.cells = [];
    else if (!this.cells.includes(cell)) this.cells = [cell];
    return this.cells.length > 1;
  }
}

/** A run that may step to any neighbour. It outlasts a drag, so that a finger can be lifted. */
class TrailSelection {
  /** How near a drag must pass to a letter. The corners are left free for diagonal steps. */
  static REACH = 0.42;

  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    /** @type {number[]} */
    this.cells = [];
    /** @type {number[]} The latest drag alone, which may go on with the run or be a word of its own. */
    this.stroke = [];
    /** @type {Point} */
    this.finger = { x: 0, y: 0 };
  }

  /** @returns {number[][]} The runs that the pupil may mean: a word may follow a false start. */
  get parts() {
    return [this.stroke, ...this.cells.map((_, start) => this.cells.slice(start))];
  }

  clear() {
    this.cells = [];
    this.stroke = [];
  }

  /** @param {number} cell */
  startDrag(cell) {
    this.stroke = [cell];
    if (this.canTake(this.cells, cell)) this.cells.push(cell);
    else if (this.cells[this.cells.length - 1] !== cell) this.cells = [cell];
    this.finger = this.grid.middle(cell);
  }

  /**
   * A quick finger is reported only now and then, so the way between is walked too.
   * @param {Point} point
   */
  dragTo(point) {
    const from = this.finger;
    const [across, down] = [point.x - from.x, point.y - from.y];
    const steps = Math.ceil(Math.hypot(across, down) * 4);
    for (let step = 1; step <= steps; step++) {
      this.passOver({ x: from.x + (across * step) / steps, y: from.y + (down * step) / steps });
    }
    this.finger = point;
  }

  /** @param {Point} point */
  passOver(point) {
    const cell = this.grid.cellAt(point);
    if (cell === null || !this.grid.letters[cell]) return;
    const middle = this.grid.middle(cell);
    if (Math.hypot(point.x - middle.x, point.y - middle.y) > TrailSelection.REACH) return;
    const [isInRun, isInStroke] = [this.cells, this.stroke].map((run) => this.step(run, cell));
    if (isInStroke && !isInRun) this.cells = [...this.stroke];
  }

  /**
   * Takes `run` on to `cell`, or back to it.
   * @param {number[]} run
   * @param {number} cell
   * @returns {boolean} Whether it now ends there.
   */
  step(run, cell) {
    if (cell === run[run.length - 2]) run.pop();
    else if (this.canTake(run, cell)) run.push(cell);
    return cell === run[run.length - 1];
  }

  /** Each letter takes a tap of its own, so there is nothing to show ahead. */
  aimAt() {}

  /**
   * A tap on a letter of the run takes it back, with those after it.
   * @param {number} cell
   * @returns {boolean} Never complete: the run goes on until it is a word.
   */
  tap(cell) {
    this.stroke = [];
    if (this.cells.includes(cell)) this.cells.length = this.cells.indexOf(cell);
    else if (this.canTake(this.cells, cell)) this.cells.push(cell);
    else this.cells = [cell];
    return false;
  }

  /**
   * @param {number[]} run
   * @param {number} cell
   * @returns {boolean}
   */
  canTake(run, cell) {
    return run.length > 0 && !run.includes(cell) && this.grid.areNeighbours(run[run.length - 1], cell);
  }
}
