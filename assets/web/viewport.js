// How large the board is drawn, and which part of it shows.
/* exported Viewport */

class Viewport {
  /** The board's rim, in cells. The style has it too. */
  static RIM = 0.2;
  /** In pixels: the least cell that is shown unasked, and one that suits a finger. */
  static LEGIBLE = 17;
  static COMFORTABLE = 30;
  /** How much one step of zoom enlarges. */
  static STEP = 1.4;

  /** @param {Grid} grid */
  constructor(grid) {
    this.view = element("view");
    this.width = grid.columns + 2 * Viewport.RIM;
    this.height = grid.rows + 2 * Viewport.RIM;
    this.cell = 0;
    /** @type {number | null} The size of cell that the pupil chose. */
    this.chosen = null;
    element("page").style.setProperty("--shape", String(this.width / this.height));
    element("pan").setAttribute("aria-pressed", "false");
  }

  /** @returns {number} The size of cell at which the whole board shows. */
  get whole() {
    const { width, height } = element("stage").getBoundingClientRect();
    return Math.floor(Math.min(width / this.width, height / this.height) * 4) / 4;
  }

  /** @returns {boolean} Whether some of the board is out of view. */
  get scrolls() {
    return this.view.classList.contains("scrolls");
  }

  /** @returns {boolean} Whether a drag moves the board, and does not select. */
  get isPanning() {
    return element("pan").getAttribute("aria-pressed") === "true";
  }

  togglePanning() {
    element("pan").setAttribute("aria-pressed", String(!this.isPanning));
  }

  fit() {
    const { whole } = this;
    const unasked = whole < Viewport.LEGIBLE ? Viewport.COMFORTABLE : whole;
    this.cell = Math.max(whole, this.chosen ?? unasked);
    const scrolls = this.cell > whole;
    this.view.style.setProperty("--cell", `${this.cell}px`);
    this.view.classList.toggle("scrolls", scrolls);
    element("zoom").hidden = !scrolls && whole >= Viewport.COMFORTABLE * 0.8;
    element("tools").classList.toggle("zooms", !element("zoom").hidden);
    element("pan").hidden = element("moving").hidden = !scrolls;
    if (!scrolls && this.isPanning) this.togglePanning();
  }

  reset() {
    this.chosen = null;
    this.fit();
  }

  showAll() {
    this.chosen = 0;
    this.fit();
  }

  /**
   * Keeps the middle of the view where it is.
   * @param {number} factor
   */
  zoom(factor) {
    const { view, cell: before } = this;
    const [halfWidth, halfHeight] = [view.clientWidth / 2, view.clientHeight / 2];
    const [x, y] = [view.scrollLeft + halfWidth, view.scrollTop + halfHeight];
    this.chosen = Math.min(before * factor, Viewport.COMFORTABLE * 3);
    this.fit();
    view.scrollTo((x * this.cell) / before - halfWidth, (y * this.cell) / before - halfHeight);
  }

  /**
   * @param {PointerEvent} pointer
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = element("grid").getBoundingClientRect();
    return { x: (clientX - left) / this.cell - 0.5, y: (clientY - top) / this.cell - 0.5 };
  }

  /**
   * Scrolls the board and nothing else: `scrollIntoView` would also move a page that frames this one.
   * @param {Point} point
   */
  bringIntoView({ x, y }) {
    const { view, cell } = this;
    /** @type {(at: number, scrolled: number, size: number) => number} */
    const nearest = (at, scrolled, size) =>
      Math.min(Math.max(scrolled, (at + 2 + Viewport.RIM) * cell - size), (at - 1) * cell);
    view.scrollTo(nearest(x, view.scrollLeft, view.clientWidth), nearest(y, view.scrollTop, view.clientHeight));
  }

  /**
   * Brings more of the board into view while a drag is held at the edge that it is heading for.
   * The board slides along the drag, so that its line stays under the finger.
   * @param {PointerEvent} pointer
   * @param {Point} step
   */
  follow({ clientX, clientY }, { x, y }) {
    const { view, cell } = this;
    const { left, top } = view.getBoundingClientRect();
    /** @type {(way: number, at: number, size: number) => boolean} */
    const isAtEdge = (way, at, size) => way !== 0 && (way > 0 ? size - at : at) < cell / 2;
    const speed = Math.ceil(cell / 10);
    /** @type {(way: number, scrolled: number, most: number) => boolean} */
    const hasRoom = (way, scrolled, most) => (way > 0 ? most - scrolled : scrolled) >= 1;
    const pullsAcross = isAtEdge(x, clientX - left, view.clientWidth)
      && hasRoom(x, view.scrollLeft, view.scrollWidth - view.clientWidth);
    const pullsDown = isAtEdge(y, clientY - top, view.clientHeight)
      && hasRoom(y, view.scrollTop, view.scrollHeight - view.clientHeight);
    if (pullsAcross || pullsDown) view.scrollBy(x * speed, y * speed);
  }
}
