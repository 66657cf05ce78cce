// The puzzle that is open: it takes the pupil's moves to the game, and shows and saves the result.
/* exported Play */

class Play {
  /**
   * @param {string} id
   * @param {Puzzle} puzzle
   */
  constructor(id, puzzle) {
    this.id = id;
    this.game = new Game(puzzle, loadProgress(id, puzzle));
    this.viewport = new Viewport(this.game.grid);
    this.selection = new (puzzle.bends ? TrailSelection : LineSelection)(this.game.grid);
    /** @type {number | null} When the clock was last read, unless it is stopped. */
    this.ticked = document.hidden ? null : performance.now();
    setText("title", puzzle.title);
    setText("instructions", puzzle.instructions);
    setText("how", say(puzzle.bends ? "how_to_trace" : "how_to_select"));
    element("confetti").replaceChildren();
    // On a phone the instructions are out of sight, below the list.
    tell(puzzle.bends && this.game.found.size === 0 ? say("bending") : "");
    this.showPanel();
    if (this.game.isOver) this.viewport.showAll();
    else this.viewport.fit();
    // The cells come once their size is known, so that they are laid out only once.
    this.board = new Board(this.game);
    this.board.showMarks();
    this.board.bringIntoView(this.board.cursor);
  }

  showPanel() {
    showClock(this.game);
    showList(this.game);
    showFinish(this.game);
  }

  show() {
    this.showPanel();
    this.board.showMarks();
  }

  save() {
    saveProgress(this.id, this.game.progress);
  }

  /**
   * Brings the game up to date with the clock, which stands still while the page is out of sight,
   * and with other windows. Every move begins with this.
   */
  tick() {
    const { game, ticked } = this;
    const [now, wasOver] = [performance.now(), game.isOver];
    this.ticked = document.hidden ? null : now;
    // Two windows count the same seconds, so ours are added before the clocks are compared.
    game.pass(now - (ticked ?? now));
    if (game.join(storedProgress(this.id, game.puzzle))) this.catchUp(wasOver);
    // A finished game is saved too, as another window may have written before it saw the last find.
    this.save();
    showClock(game);
    if (game.isLost && !wasOver) this.finish();
  }

  /**
   * Shows what another window has done.
   * @param {boolean} wasOver
   */
  catchUp(wasOver) {
    if (!this.game.isOpen) this.cancel();
    tell("");
    this.board.showFinds();
    this.show();
    if (this.game.isOver) this.viewport.showAll();
    else if (wasOver) this.viewport.reset();
  }

  /** Begins a new round, unless another window has just done so. */
  startAgain() {
    this.tick();
    if (this.game.isOver) saveProgress(this.id, freshProgress(this.game.progress.round + 1));
  }

  /** @param {number} cell */
  tap(cell) {
    const { game, selection } = this;
    if (!game.isOpen || !game.grid.letters[cell]) return;
    const isComplete = selection.tap(cell);
    if (isComplete) {
      this.submit();
    } else if (!this.claim()) {
      this.showSelection();
      const letters = game.grid.spell(selection.cells);
      setText("spoken", letters && say("selected", { letters }));
    }
  }

  /** @param {Point} point */
  aimAt(point) {
    this.selection.aimAt(point);
    this.showSelection();
  }

  showSelection() {
    this.board.showSelection(this.selection.cells);
  }

  cancel() {
    this.selection.cells = [];
    this.showSelection();
    setText("spoken", "");
  }

  /** Ends a selection, as a find or as a miss. */
  submit() {
    const { cells } = this.selection;
    if (this.claim()) return;
    this.cancel();
    if (cells.length < 2 || !this.game.isOpen) return;
    this.board.showMiss(cells);
    tell(say("miss"), "bad");
  }

  /** @returns {boolean} Whether the selection was a word. */
  claim() {
    const { game } = this;
    this.tick();
    const wasWon = game.isWon;
    const word = game.isOpen ? game.claim(this.selection.cells) : null;
    if (word === null) return false;
    this.save();
    this.cancel();
    this.board.addFind(game.progress.found[game.progress.found.length - 1], "fresh");
    const { role, text } = game.puzzle.words[word];
    tell(role === "listed" ? say("found", { word: text }) : `${say(role)} ${text}`, "good");
    setText("spoken", tally(game));
    if (game.isWon && !wasWon) this.finish();
    else this.show();
    return true;
  }

  hint() {
    const { game, board } = this;
    this.tick();
    if (game.isOver) return;
    const word = game.hint();
    const cells = game.hintedCells(word);
    const { prompt, text } = game.puzzle.words[word];
    /** @type {(cell: number) => string} */
    const place = (cell) => {
      const { x, y } = game.grid.middle(cell);
      return say("place", { row: y + 1, column: x + 1 });
    };
    this.save();
    this.show();
    tell(`${prompt ?? text} – ${place(cells[0])}`);
    setText("spoken", cells.map((cell) => `${game.grid.letters[cell]}, ${place(cell)}`).join("; "));
    board.putCursor(cells[0]);
    board.bringIntoView(cells[0]);
  }

  finish() {
    this.cancel();
    this.show();
    this.viewport.showAll();
    element("side").scrollTo(0, 0);
    element("finish").focus();
    if (this.game.isWon) throwConfetti();
  }
}
