// What stands beside the board: the clock, the status line and the finish.
/* exported howToMove, showClock, showFinish, tally, tell, throwConfetti */

/**
 * @param {number} seconds
 * @returns {string}
 */
function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Game} game
 * @returns {string}
 */
function tally({ listed, wanted }) {
  return `${listed.length - wanted.length}/${listed.length}`;
}

/**
 * @param {string | Node} text
 * @param {"" | "good" | "bad"} tone
 */
function tell(text, tone = "") {
  element("status").className = tone;
  element("status").replaceChildren(text);
}

/** @returns {HTMLElement} The sentence, with a picture of the button that it speaks of. */
function howToMove() {
  const [before, after] = DATA.phrases.how_to_move.split("{button}");
  const icon = make("span", "icon", element("pan").children[0].cloneNode(true));
  icon.setAttribute("role", "img");
  icon.setAttribute("aria-label", say("pan"));
  return make("span", "", before, icon, after);
}

/** @param {Game} game */
function showClock({ puzzle, progress, isWon }) {
  const taken = Math.floor(progress.milliseconds / 1000);
  const left = (puzzle.seconds ?? Infinity) - taken;
  setText("clock", minutes(puzzle.seconds === null || isWon ? taken : left));
  element("clock").classList.toggle("bad", left <= 10 && !isWon);
}

/** @param {Game} game */
function showFinish(game) {
  const { puzzle, progress, stars, isOpen, isOver, isWon } = game;
  element("page").classList.toggle("over", isOver);
  element("finish").hidden = !isOver;
  if (!isOver) return;
  setText("verdict", say(isWon ? "won" : "time_up"));
  setText("time-taken", minutes(Math.floor(progress.milliseconds / 1000)));
  setText("hints-used", String(progress.hints.length));
  setText("words-found", tally(game));
  element("stars").replaceChildren(...stars.map((isEarned) => make("i", isEarned ? "earned" : "")));
  element("stars").setAttribute("aria-label", `★ ${stars.filter(Boolean).length}/${stars.length}`);
  element("message").hidden = !puzzle.message;
  setText("message-text", puzzle.message?.text ?? "");
  const bonus = puzzle.words.find(({ role }) => role === "bonus");
  element("bonus").hidden = !bonus;
  element("bonus").classList.toggle("open", isOpen);
  setText("bonus-label", bonus ? say(isOpen ? "bonus_left" : "bonus") : "");
  setText("bonus-text", (isOpen ? bonus?.prompt : bonus?.text) ?? "");
}

function throwConfetti() {
  const pieces = Array.from({ length: 70 }, (_, piece) => {
    const made = make("i", `hue-${piece % 10}`);
    for (const name of ["--x", "--drift", "--wait"]) made.style.setProperty(name, String(Math.random()));
    made.addEventListener("animationend", () => made.remove());
    return made;
  });
  element("confetti").replaceChildren(...pieces);
}
