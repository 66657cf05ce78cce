// The letters, and the geometry of their cells.
/* exported Grid, heading */

/** @typedef {{x: number, y: number}} Point In cells, from the middle of the top left one. */

/**
 * The step, of the eight, that leads most nearly from one point to another.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
function heading(from, to) {
  const eighth = Math.PI / 4;
  const angle = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / eighth) * eighth;
  return { x: Math.round(Math.cos(angle)), y: Math.round(Math.sin(angle)) };
}

class Grid {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.letters = puzzle.letters.split(" ");
    this.columns = puzzle.columns;
    this.rows = this.letters.length / puzzle.columns;
    /** The step along a row in the direction of reading. */
    this.forwards = puzzle.direction === "rtl" ? -1 : 1;
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  middle(cell) {
    return { x: cell % this.columns, y: Math.floor(cell / this.columns) };
  }

  /**
   * @param {Point} point
   * @returns {number | null}
   */
  cellAt(point) {
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    return x >= 0 && x < this.columns && y >= 0 && y < this.rows ? y * this.columns + x : null;
  }

  /**
   * @param {number} one
   * @param {number} other
   * @returns {boolean}
   */
  areNeighbours(one, other) {
    const [a, b] = [this.middle(one), this.middle(other)];
    return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
  }

  /**
   * The straight run of letters from `start` that comes nearest to `target`.
   * @param {number} start
   * @param {Point} target
   * @returns {number[]}
   */
  line(start, target) {
    const from = this.middle(start);
    const [across, down] = [target.x - from.x, target.y - from.y];
    const { x: dx, y: dy } = heading(from, target);
    const steps = Math.round((across * dx + down * dy) / (dx * dx + dy * dy));
    const cells = [start];
    for (let step = 1; step <= steps; step++) {
      const cell = this.cellAt({ x: from.x + dx * step, y: from.y + dy * step });
      if (cell === null || !this.letters[cell]) break;
      cells.push(cell);
    }
    return cells;
  }

  /**
   * The last letter that steps from `start` come to, across any gap in the shape.
   * @param {number} start
   * @param {Point} step
   * @returns {number}
   */
  farthest(start, step) {
    const { x, y } = this.middle(start);
    for (let steps = Math.max(this.columns, this.rows); steps > 0; steps--) {
      const cell = this.cellAt({ x: x + step.x * steps, y: y + step.y * steps });
      if (cell !== null && this.letters[cell]) return cell;
    }
    return start;
  }

  /**
   * @param {number} cell
   * @returns {{row: number, column: number}} Counted from 1, from where reading starts.
   */
  place(cell) {
    const { x, y } = this.middle(cell);
    return { row: y + 1, column: this.forwards > 0 ? x + 1 : this.columns - x };
  }

  /**
   * @param {number[]} cells
   * @returns {string}
   */
  spell(cells) {
    return cells.map((cell) => this.letters[cell]).join(" ");
  }
}
