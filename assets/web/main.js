// Starts the page, and chooses among its puzzles.

/**
 * @param {number} index
 * @returns {Play}
 */
function openPuzzle(index) {
  chooser.selectedIndex = index;
  element("next").hidden = index + 1 === DATA.puzzles.length;
  return new Play(index);
}

/** @returns {number} The puzzle that the address names, as `#3`, or the first that is not won. */
function wantedPuzzle() {
  const wins = markWins();
  const named = Number(location.hash.slice(1)) - 1;
  return named in wins ? named : Math.max(wins.indexOf(false), 0);
}

/** @returns {Promise<FontFace>[]} The fonts in the page. As bytes they need no address, and so no policy. */
function loadFonts() {
  return [...document.querySelectorAll("[data-weight]")].map((node) => {
    const weight = node.getAttribute("data-weight") ?? "";
    const font = new FontFace("Primer", bytesIn(node), { weight });
    document.fonts.add(font);
    document.documentElement.classList.add("primer");
    return font.loaded;
  });
}

function start() {
  const fonts = loadFonts();
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = say(node.getAttribute("data-label") ?? "");
    if (node.matches("button")) node.setAttribute("title", label);
    node.setAttribute("aria-label", label);
  }
  element("moving").append(howToMove());
  chooser.append(...DATA.puzzles.map(() => new Option()));
  chooser.hidden = DATA.puzzles.length === 1;
  element("page").classList.toggle("run", !chooser.hidden);
  element("page").hidden = false;
  let play = openPuzzle(wantedPuzzle());

  /** @param {number} index */
  function reopen(index) {
    play = openPuzzle(index);
    markWins();
    if (chooser.hidden) return;
    try {
      history.replaceState(null, "", `#${index + 1}`);
    } catch {
      // A sandboxed frame may not change its address, and then a reload forgets the choice.
    }
  }

  /** @param {number} index */
  function turnTo(index) {
    play.tick();
    reopen(index);
  }

  onClick("hint", () => play.hint());
  onClick("smaller", () => play.zoom(1 / Viewport.STEP));
  onClick("larger", () => play.zoom(Viewport.STEP));
  onClick("pan", () => play.togglePanning());
  onClick("more", showMore);
  onClick("next", () => {
    turnTo(play.index + 1);
    play.focus();
  });
  listenToRestart(() => play, (index) => {
    reopen(index);
    play.focus();
  });
  element("side").addEventListener("scroll", showFold);
  chooser.addEventListener("focus", markWins);
  chooser.addEventListener("change", () => turnTo(chooser.selectedIndex));
  addEventListener("hashchange", () => turnTo(wantedPuzzle()));
  addEventListener("pagehide", () => play.tick());
  document.addEventListener("visibilitychange", () => play.tick());
  listenToPointer(() => play);
  listenToTouches(() => play);
  listenToKeys(() => play);
  new ResizeObserver(() => play.viewport.fit()).observe(element("stage"));
  new ResizeObserver(fitList).observe(element("side"), { box: "border-box" });
  // The list's columns were measured, perhaps in another font. One that is refused changes nothing.
  if (fonts.length) Promise.allSettled(fonts).then(() => showList(play.game));
  setInterval(() => play.tick(), 250);
}

start();
