// One puzzle in play: it matches selections against the answers. It knows nothing of the page.
/* exported Game */

/**
 * A word that a run of cells spells.
 * @typedef {object} Match
 * @property {number} word
 * @property {number[]} cells From its first letter.
 * @property {boolean} isOwnPlace Whether these are the cells that it was hidden in.
 * @property {"new" | "moved" | "already" | "elsewhere"} verdict A word has moved if it was found in
 *   another place, such as inside a longer word, and now in its own.
 */

class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {Progress} progress
   */
  constructor(puzzle, progress) {
    this.puzzle = puzzle;
    this.progress = progress;
    this.grid = new Grid(puzzle);
    this.spellings = puzzle.words.map(({ cells }) => this.grid.spell(cells));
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
    /** @type {(progress: Progress) => string} */
    const moves = ({ round, found, hints }) =>
      JSON.stringify([round, hints.length, found.map(({ word, cells }) => `${word}:${cells}`).sort()]);
    return moves(this.progress) !== moves(ours);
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
   * The word that `run` spells from either end. A straight word counts wherever it can be read.
   * One that bends must leave the other words their cells.
   * @param {number[]} run
   * @returns {Match | undefined}
   */
  match(run) {
    const { words, bends } = this.puzzle;
    const spelled = [run, [...run].reverse()].flatMap((cells) => {
      const letters = this.grid.spell(cells);
      const same = [...words.keys()].filter((word) => this.spellings[word] === letters);
      return same.map((word) => ({ word, cells, isOwnPlace: String(words[word].cells) === String(cells) }));
    });
    spelled.sort((a, b) => Number(b.isOwnPlace) - Number(a.isOwnPlace));
    const fresh = spelled.find(({ word, isOwnPlace }) => !this.found.has(word) && (isOwnPlace || !bends));
    if (fresh) return { ...fresh, verdict: "new" };
    const [best] = spelled;
    if (!best) return undefined;
    const find = this.progress.found.find(({ word }) => word === best.word);
    if (!find) return { ...best, verdict: "elsewhere" };
    return { ...best, verdict: best.isOwnPlace && String(find.cells) !== String(best.cells) ? "moved" : "already" };
  }

  /**
   * What a selection comes to. If it is no word, one of its `parts` may be, with a cell too many at
   * either end. So that chance finds nothing, that counts only in a word's own place.
   * @param {{cells: number[], parts: number[][]}} selection
   * @returns {Match | undefined}
   */
  judge({ cells, parts }) {
    const exact = this.match(cells);
    if (exact) return exact;
    const runs = [...parts, ...parts.flatMap((run) => [run.slice(0, -1), run.slice(1)])];
    const near = runs.map((run) => this.match(run)).filter((it) => it?.isOwnPlace);
    return near.find((it) => it?.verdict === "new") ?? near[0];
  }

  /** @param {Match} match */
  take({ word, cells }) {
    this.found.add(word);
    this.progress.found = [...this.progress.found.filter((it) => it.word !== word), { word, cells }];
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
