// The puzzle that is open: it takes the pupil's moves to the game, and shows and saves the result.
/* exported Play */

class Play {
  /** @param {number} index */
  constructor(index) {
    const [id, puzzle] = DATA.puzzles[index];
    this.index = index;
    this.id = id;
    this.game = new Game(puzzle, loadProgress(id, puzzle));
    this.viewport = new Viewport(this.game.grid);
    this.selection = new (puzzle.bends ? TrailSelection : LineSelection)(this.game.grid);
    /** @type {number | null} When the clock was last read, unless it is stopped. */
    this.ticked = document.hidden ? null : performance.now();
    setText("title", puzzle.title);
    element("title").classList.toggle("long", puzzle.title.length > 24);
    setText("instructions", puzzle.instructions);
    setText("how", say(puzzle.bends ? "how_to_trace" : "how_to_select"));
    element("confetti").replaceChildren();
    tell("");
    this.showPanel();
    if (this.game.isOver) this.viewport.showAll();
    else this.viewport.fit();
    // The cells come once their size is known, so that they are laid out only once.
    this.board = new Board(this.game);
    this.board.showMarks();
    this.putCursor(this.board.cursor);
    element("side").scrollTo(0, 0);
    if (this.game.isLost) tell(say("answers_shown"));
    else if (!this.game.isWon) this.explain();
    fitList();
  }

  /** Says what a pupil most needs to know, since on a phone the instructions are below the list. */
  explain() {
    const { found, puzzle } = this.game;
    if (this.viewport.scrolls) return tell(howToMove());
    if (found.size > 0 || isInSight(element("how"))) return;
    tell(puzzle.bends && !isInSight(element("instructions")) ? say("bending") : element("how").innerText);
  }

  showPanel() {
    markWin(this.index, this.game.isWon);
    showClock(this.game);
    showFinish(this.game);
    showList(this.game);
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

  /** @param {number} cell */
  putCursor(cell) {
    this.board.putCursor(cell);
    this.viewport.bringIntoView(this.game.grid.middle(cell));
  }

  focus() {
    this.board.cells[this.board.cursor].focus({ preventScroll: true });
  }

  /** @param {number} factor */
  zoom(factor) {
    const didScroll = this.viewport.scrolls;
    this.viewport.zoom(factor);
    if (this.viewport.scrolls !== didScroll) tell(didScroll ? "" : howToMove());
  }

  togglePanning() {
    this.viewport.togglePanning();
    tell(this.viewport.isPanning ? say("pan") : element("how").innerText);
  }

  /** @param {number} cell */
  tap(cell) {
    const { game, selection } = this;
    if (!game.isOpen || !game.grid.letters[cell]) return;
    if (selection.tap(cell)) this.submit();
    else if (!this.claim()?.isTaken) this.keepSelection();
  }

  /** @param {Point} point */
  aimAt(point) {
    this.selection.aimAt(point);
    this.showSelection();
  }

  showSelection() {
    this.board.showSelection(this.selection.cells);
  }

  /** Shows and announces a selection that is not yet complete. */
  keepSelection() {
    this.showSelection();
    const letters = this.game.grid.spell(this.selection.cells);
    setText("spoken", letters && say("selected", { letters }));
  }

  cancel() {
    this.selection.clear();
    this.showSelection();
    setText("spoken", "");
  }

  /** Ends a drag, or a run between two taps. A trail that may be the start of a word is kept. */
  submit() {
    const { game, selection: { cells } } = this;
    const match = this.claim();
    if (match?.isTaken) return;
    if (game.puzzle.bends && game.isOpen && cells.length > 0 && !match?.isOwnPlace) {
      this.keepSelection();
      if (!match) tell(say("go_on"));
      return;
    }
    this.cancel();
    if (match || cells.length < 2 || !game.isOpen) return;
    this.board.showMiss(cells);
    tell(say("miss"), "bad");
  }

  /**
   * Takes the selection if it is a find, and tells the pupil of any word that it spells.
   * @returns {{isTaken: boolean, isOwnPlace: boolean} | undefined}
   */
  claim() {
    const { game } = this;
    this.tick();
    const match = game.isOpen ? game.judge(this.selection) : undefined;
    if (!match) return undefined;
    const { verdict, isOwnPlace } = match;
    const isTaken = verdict === "new" || verdict === "moved";
    if (isTaken) this.take(match);
    else tell(say(verdict, { word: game.puzzle.words[match.word].text }));
    return { isTaken, isOwnPlace };
  }

  /** @param {Match} match */
  take(match) {
    const { game, board } = this;
    const wasWon = game.isWon;
    game.take(match);
    this.save();
    this.cancel();
    if (match.verdict === "moved") board.showFinds();
    else board.addFind(match, "fresh");
    const { role, text } = game.puzzle.words[match.word];
    tell(role === "listed" ? say("found", { word: text }) : `${say(role)} ${text}`, "good");
    setText("spoken", tally(game));
    if (game.isWon && !wasWon) this.finish();
    else this.show();
  }

  hint() {
    const { game } = this;
    this.tick();
    if (game.isOver) return;
    const word = game.hint();
    const cells = game.hintedCells(word);
    const { prompt, isClue, text } = game.puzzle.words[word];
    /** @type {(cell: number) => string} */
    const place = (cell) => say("place", game.grid.place(cell));
    this.save();
    this.cancel();
    // A clue may be of any length, so it is marked in the list and not repeated here.
    tell(`${isClue ? say("hint") : prompt ?? text} – ${place(cells[0])}`);
    this.show();
    bringUp(word);
    const letters = cells.map((cell) => `${game.grid.letters[cell]}, ${place(cell)}`);
    setText("spoken", [...(isClue ? [prompt] : []), ...letters].join("; "));
    this.putCursor(cells[0]);
  }

  finish() {
    this.cancel();
    if (this.game.isLost) tell(say("answers_shown"));
    this.show();
    this.viewport.showAll();
    element("side").scrollTo(0, 0);
    if (!element("question").hasAttribute("open")) element("finish").focus({ preventScroll: true });
    if (this.game.isWon) throwConfetti();
  }
}
