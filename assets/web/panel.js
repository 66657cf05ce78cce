// What stands beside the board: the clock, the list and the finish.
/* exported showClock, showList, showFinish, throwConfetti, tell */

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
 * @param {string} text
 * @param {"" | "good" | "bad"} tone
 */
function tell(text, tone = "") {
  element("status").className = tone;
  element("status").replaceChildren(text);
}

/** @param {Game} game */
function showClock({ puzzle, progress, isWon }) {
  const taken = Math.floor(progress.milliseconds / 1000);
  const left = (puzzle.seconds ?? Infinity) - taken;
  setText("clock", minutes(puzzle.seconds === null || isWon ? taken : left));
  element("clock").classList.toggle("bad", left <= 10 && !isWon);
}

/**
 * @param {Game} game
 * @param {number} word
 * @returns {HTMLElement}
 */
function listItem(game, word) {
  const { text, prompt, role } = game.puzzle.words[word];
  const item = make("li", hueOf(game.puzzle, word));
  item.classList.toggle("wide", role === "bonus" || (role === "key" && game.found.has(word)));
  if (!game.found.has(word)) {
    item.classList.toggle("hinted", game.hintsFor(word) > 0);
    item.append(make("bdi", "", prompt ?? text));
    return item;
  }
  const note = role === "listed" ? "" : `${say(role)} `;
  item.classList.add("found");
  item.append(
    make("span", "unseen", say("found", { word: "" })),
    make("span", "", note, make("bdi", prompt ? "answer" : "answer struck", text)));
  return item;
}

/**
 * @param {string[]} texts
 * @returns {number} In ems of bold type.
 */
function widest(texts) {
  const ruler = document.createElement("canvas").getContext("2d");
  if (!ruler) return 10;
  ruler.font = `600 16px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...texts.map((text) => ruler.measureText(text).width)) / 16;
}

/** @param {Game} game */
function showList(game) {
  const { words, language, direction, bank } = game.puzzle;
  const list = element("words");
  const labels = game.listed.flatMap((word) => [words[word].prompt ?? "", words[word].text]);
  list.style.setProperty("--widest", `${widest(labels)}em`);
  list.classList.toggle("short", words.length <= 14);
  list.replaceChildren(...words.map((_, word) => listItem(game, word)));
  list.lang = element("bank").lang = language;
  list.dir = direction;
  setText("bank", bank.join(" · "));
  setText("count", tally(game));
  element("bar").style.setProperty("--done", String(1 - game.wanted.length / game.listed.length));
}

/** @param {Game} game */
function showFinish(game) {
  const { puzzle, progress, stars, isOver, isWon } = game;
  element("page").classList.toggle("over", isOver);
  element("finish").hidden = !isOver;
  if (!isOver) return;
  setText("verdict", say(isWon ? "won" : "time_up"));
  setText("time-taken", minutes(Math.floor(progress.milliseconds / 1000)));
  setText("hints-used", String(progress.hints.length));
  setText("words-found", tally(game));
  element("stars").replaceChildren(...stars.map((isEarned) => make("i", isEarned ? "earned" : "")));
  element("stars").setAttribute("aria-label", `★ ${stars.filter(Boolean).length}/${stars.length}`);
  element("message").hidden = !(isWon && puzzle.message);
  setText("message-text", isWon ? puzzle.message?.text ?? "" : "");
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
