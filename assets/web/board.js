// The letters and the ribbons behind them.
/* exported Board, hueOf */

/**
 * The class that colours a word, on the board and in the list.
 * @param {Puzzle} puzzle
 * @param {number} word
 * @returns {string}
 */
function hueOf(puzzle, word) {
  return puzzle.words[word].role === "listed" ? `hue-${word % 10}` : "gold";
}

class Board {
  /** @param {Game} game */
  constructor(game) {
    const { grid, puzzle } = game;
    this.game = game;
    this.grid = grid;
    this.cells = grid.letters.map((letter) => {
      const cell = make("div", "", letter);
      cell.setAttribute("role", "gridcell");
      return cell;
    });
    const rows = Array.from({ length: grid.rows }, (_, y) => {
      const row = make("div", "", ...this.cells.slice(y * grid.columns, (y + 1) * grid.columns));
      row.setAttribute("role", "row");
      return row;
    });
    element("grid").replaceChildren(...rows);
    element("grid").lang = puzzle.language;
    for (const layer of ["found", "selection"]) {
      element(layer).setAttribute("viewBox", `-0.5 -0.5 ${grid.columns} ${grid.rows}`);
    }
    element("ground").setAttribute("d", this.ground());
    element("selection").replaceChildren();
    /** @type {number[]} */
    this.selected = [];
    this.cursor = grid.farthest(grid.letters.findIndex(Boolean), { x: -grid.forwards, y: 0 });
    this.cells[this.cursor].tabIndex = 0;
    this.showFinds();
  }

  /** @returns {string} The outline of the shape: a box for each unbroken run of a row. */
  ground() {
    const { letters, columns, rows } = this.grid;
    let path = "";
    for (let y = 0; y < rows; y++) {
      const row = letters.slice(y * columns, (y + 1) * columns).map((it) => (it ? "#" : " "));
      for (const { index, 0: run } of row.join("").matchAll(/#+/g)) {
        path += `M${index - 0.5} ${y - 0.5}h${run.length}v1h${-run.length}z`;
      }
    }
    return path;
  }

  /**
   * A band along `cells`, with a bead on each letter if words bend, and else on the first.
   * @param {number[]} cells
   * @param {string} look
   * @returns {SVGElement}
   */
  ribbon(cells, look) {
    const { bends } = this.game.puzzle;
    const points = cells.map((cell) => this.grid.middle(cell)).map(({ x, y }) => `${x} ${y}`);
    const beads = (bends ? points : points.slice(0, 1)).map((point) => `M${point}h0`);
    return draw("g", { class: `ribbon ${look} ${bends ? "beaded" : ""}` },
      draw("path", { class: "band", d: `M${points.join("L")}`, pathLength: "1" }),
      draw("path", { class: "beads", d: beads.join("") }));
  }

  showFinds() {
    element("ribbons").replaceChildren();
    for (const cell of element("grid").querySelectorAll("[aria-label]")) cell.removeAttribute("aria-label");
    for (const find of this.game.progress.found) this.addFind(find);
  }

  /**
   * @param {{word: number, cells: number[]}} find
   * @param {string} look
   */
  addFind({ word, cells }, look = "") {
    const { puzzle } = this.game;
    element("ribbons").append(this.ribbon(cells, `${hueOf(puzzle, word)} ${look}`));
    const found = say("found", { word: puzzle.words[word].text });
    for (const cell of cells) {
      this.cells[cell]?.setAttribute("aria-label", `${this.grid.letters[cell]}, ${found}`);
    }
  }

  /** @param {number[]} cells */
  showSelection(cells) {
    if (String(cells) === String(this.selected)) return;
    for (const cell of this.selected) this.cells[cell].removeAttribute("aria-selected");
    for (const cell of cells) this.cells[cell].setAttribute("aria-selected", "true");
    this.selected = [...cells];
    element("selection").replaceChildren(...(cells.length ? [this.ribbon(cells, "chosen")] : []));
  }

  /** @param {number[]} cells */
  showMiss(cells) {
    element("selection").replaceChildren(this.ribbon(cells, "missed"));
  }

  /** Rings the hinted letters. At the end it lights up the message, and outlines what was not found in time. */
  showMarks() {
    const { game } = this;
    for (const cell of element("grid").querySelectorAll(".hinted, .lit")) cell.className = "";
    const answers = game.puzzle.words.flatMap(({ cells }, word) => (game.isLost && !game.found.has(word)
      ? [this.ribbon(cells, `outline ${hueOf(game.puzzle, word)}`), this.ribbon(cells, "hollow")]
      : []));
    element("answers").replaceChildren(...answers);
    if (!game.isOver) {
      for (const cell of game.wanted.flatMap((word) => game.hintedCells(word))) {
        this.cells[cell].className = "hinted";
      }
      return;
    }
    game.puzzle.message?.cells.forEach((cell, order, all) => {
      this.cells[cell].className = "lit";
      this.cells[cell].style.setProperty("--order", String(order / all.length));
    });
  }

  /**
   * Makes `cell` the grid's one stop for the Tab key.
   * @param {number} cell
   */
  putCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
  }
}
