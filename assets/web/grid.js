// The letters, and the geometry of their cells.
/* exported Grid */

/** @typedef {{x: number, y: number}} Point In cells, from the middle of the top left one. */

class Grid {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.letters = puzzle.letters.split(" ");
    this.columns = puzzle.columns;
    this.rows = this.letters.length / puzzle.columns;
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
    const eighth = Math.PI / 4;
    const angle = Math.round(Math.atan2(down, across) / eighth) * eighth;
    const [dx, dy] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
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
   * @param {number[]} cells
   * @returns {string}
   */
  spell(cells) {
    return cells.map((cell) => this.letters[cell]).join(" ");
  }
}
