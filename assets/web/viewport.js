// How large the board is drawn, and which part of it shows.
/* exported Viewport */

class Viewport {
  /** The board's rim, in cells. The style has it too. */
  static RIM = 0.2;
  /** In pixels: the least cell that is shown unasked, and one that suits a finger. */
  static LEGIBLE = 17;
  static COMFORTABLE = 30;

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
    element("pan").hidden = !scrolls;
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
   * Brings more of the board into view while a drag is held at an edge.
   * @param {PointerEvent} pointer
   */
  follow({ clientX, clientY }) {
    const { left, right, top, bottom } = this.view.getBoundingClientRect();
    const edge = this.cell / 2;
    /** @type {(at: number, low: number, high: number) => number} */
    const pull = (at, low, high) => Number(at > high - edge) - Number(at < low + edge);
    const speed = Math.ceil(this.cell / 10);
    this.view.scrollBy(pull(clientX, left, right) * speed, pull(clientY, top, bottom) * speed);
  }
}
