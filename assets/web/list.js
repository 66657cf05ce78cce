// The list of words, and the cue to those that lie below its fold.
/* exported bringUp, fitList, isInSight, showFold, showList, showMore */

/**
 * @param {Game} game
 * @param {number} word
 * @returns {HTMLElement}
 */
function listItem(game, word) {
  const { text, prompt, isClue, role } = game.puzzle.words[word];
  const isFound = game.found.has(word);
  const label = make("span", "");
  const item = make("li", hueOf(game.puzzle, word), label);
  if (role === "bonus" || (role === "key" && isFound)) {
    item.classList.add("wide");
    label.append(`${say(role)} `);
  }
  if (!isFound && !game.isLost) {
    item.classList.toggle("hinted", game.hintsFor(word) > 0);
    label.append(make("bdi", "", prompt ?? text));
    return item;
  }
  item.classList.add(isFound ? "found" : "unfound");
  if (isFound) item.prepend(make("span", "unseen", say("found", { word: "" })));
  if (isClue) label.append(make("bdi", "", prompt ?? ""), " ");
  label.append(make("bdi", isFound && !prompt ? "answer struck" : "answer", text));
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
  const labels = game.listed.map((word) => words[word])
    .flatMap(({ text, prompt, isClue }) => (isClue ? [`${prompt} ${text}`] : [prompt ?? "", text]));
  list.style.setProperty("--widest", `${widest(labels)}em`);
  list.classList.toggle("short", words.length <= 14);
  list.classList.toggle("clues", words.some(({ isClue }) => isClue));
  list.replaceChildren(...words.map((_, word) => listItem(game, word)));
  list.lang = element("bank").lang = language;
  list.dir = direction;
  setText("bank", bank.join(" · "));
  setText("count", tally(game));
  element("bar").style.setProperty("--done", String(1 - game.wanted.length / game.listed.length));
  fitList();
}

/**
 * @param {Element} part Of what scrolls beside the board.
 * @returns {boolean} Whether it ends above the fold.
 */
function isInSight(part) {
  return part.getBoundingClientRect().bottom <= element("side").getBoundingClientRect().bottom + 1;
}

/** A list that is longer than its room is set closer, with the found words last. */
function fitList() {
  const [side, list] = [element("side"), element("words")];
  const { scrollTop } = side;
  side.classList.remove("crowded");
  side.classList.toggle("crowded", list.offsetTop + list.offsetHeight > side.clientHeight);
  side.scrollTop = scrollTop;
  showFold();
}

/** Counts the words still to find that are below the fold, or under the cue itself. */
function showFold() {
  const wanted = [...element("words").querySelectorAll("li:not(.found)")];
  const fold = element("fold");
  fold.hidden = !element("finish").hidden || wanted.every(isInSight);
  if (fold.hidden) return;
  const { top } = element("more").getBoundingClientRect();
  const below = wanted.filter((item) => item.getBoundingClientRect().bottom > top + 4);
  setText("more", say("more", { n: below.length }));
}

/**
 * Scrolls to a word that is out of sight.
 * @param {number} word
 */
function bringUp(word) {
  const side = element("side");
  const item = element("words").children[word];
  side.scrollTop = 0;
  if (!isInSight(item)) side.scrollTop = item.getBoundingClientRect().top - side.getBoundingClientRect().top;
  showFold();
}

/** Scrolls on by nearly as much as is in sight. */
function showMore() {
  const side = element("side");
  side.scrollBy(0, Math.max(side.clientHeight - 1.5 * element("fold").offsetHeight, 24));
  showFold();
}
