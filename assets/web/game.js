// One puzzle in play: it matches selections against the answers. It knows nothing of the page.
/* exported Game */

class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {Progress} progress
   */
  constructor(puzzle, progress) {
    this.puzzle = puzzle;
    this.progress = progress;
    this.grid = new Grid(puzzle);
    this.found = new Set(progress.found.map((find) => find.word));
    this.listed = [...puzzle.words.keys()].filter((word) => puzzle.words[word].role !== "bonus");
  }

  /** @returns {number[]} The listed words that are still to find. */
  get wanted() {
    return this.listed.filter((word) => !this.found.has(word));
  }

  /** @returns {boolean} */
  get isWon() {
    return this.wanted.length === 0;
  }

  /** @returns {number} */
  get limit() {
    return (this.puzzle.seconds ?? Infinity) * 1000;
  }

  /** @returns {boolean} */
  get isLost() {
    return this.progress.milliseconds >= this.limit;
  }

  /** @returns {boolean} */
  get isOver() {
    return this.isWon || this.isLost;
  }

  /** @returns {boolean} Whether a word can still be found. The bonus word outlasts a win. */
  get isOpen() {
    return !this.isLost && this.found.size < this.puzzle.words.length;
  }

  /** @returns {boolean[]} */
  get stars() {
    return this.puzzle.stars.map((allowed) => this.isWon && this.progress.hints.length <= allowed);
  }

  /** @param {number} milliseconds */
  pass(milliseconds) {
    if (this.isOver) return;
    this.progress.milliseconds = Math.min(this.progress.milliseconds + milliseconds, this.limit);
  }

  /**
   * Takes in another window's progress. A later round replaces an earlier one, and within a round
   * no find, hint or time is dropped.
   * @param {Progress} theirs
   * @returns {boolean} Whether more than the clock has changed.
   */
  join(theirs) {
    const ours = this.progress;
    if (theirs.round < ours.round) return false;
    this.progress = theirs.round > ours.round ? theirs : this.together(theirs, ours);
    this.found = new Set(this.progress.found.map((find) => find.word));
    const { round, found, hints } = this.progress;
    return round > ours.round || found.length > ours.found.length || hints.length > ours.hints.length;
  }

  /**
   * @param {Progress} first
   * @param {Progress} second
   * @returns {Progress}
   */
  together(first, second) {
    const [inFirst, inSecond] = [first, second].map(({ found }) => new Set(found.map((it) => it.word)));
    const found = [...first.found, ...second.found.filter(({ word }) => !inFirst.has(word))];
    const unmatched = [...first.hints];
    const hints = [...first.hints];
    for (const word of second.hints) {
      const at = unmatched.indexOf(word);
      if (at < 0) hints.push(word);
      else unmatched.splice(at, 1);
    }
    // A win stops the clock, though another window's may have run on.
    const winner = [inFirst, inSecond].findIndex((words) => this.listed.every((word) => words.has(word)));
    const times = [first.milliseconds, second.milliseconds];
    return { ...first, found, hints, milliseconds: times[winner] ?? Math.max(...times) };
  }

  /**
   * Takes the word that `cells` spell from either end, if it is still to find. A straight word
   * counts wherever it can be read. One that bends must leave the other words their cells.
   * @param {number[]} cells
   * @returns {number | null}
   */
  claim(cells) {
    const { words, bends } = this.puzzle;
    const open = [...words.keys()].filter((word) => !this.found.has(word));
    /** @type {((cells: number[]) => string)[]} */
    const likenesses = bends ? [String] : [String, (run) => this.grid.spell(run)];
    for (const likeness of likenesses) {
      for (const run of [cells, [...cells].reverse()]) {
        const word = open.find((it) => likeness(words[it].cells) === likeness(run));
        if (word === undefined) continue;
        this.found.add(word);
        this.progress.found.push({ word, cells: run });
        return word;
      }
    }
    return null;
  }

  /**
   * Gives away more of the first word that is still to find. Once all of it shows, a hint
   * only points at it again, and is not counted.
   * @returns {number}
   */
  hint() {
    const [word] = this.wanted;
    if (this.hintsFor(word) < this.puzzle.words[word].hints.length) this.progress.hints.push(word);
    return word;
  }

  /**
   * @param {number} word
   * @returns {number}
   */
  hintsFor(word) {
    return this.progress.hints.filter((it) => it === word).length;
  }

  /**
   * @param {number} word
   * @returns {number[]}
   */
  hintedCells(word) {
    const { cells, hints } = this.puzzle.words[word];
    return cells.slice(0, hints[this.hintsFor(word) - 1] ?? 0);
  }
}
