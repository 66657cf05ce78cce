// Shows one page of the worksheet as it will print, and turns to the others.
/* exported startPreview, refresh, drawing, isStale */

/** @type {View} The page that is wanted. */
let view = { answers: false, index: 0 };
/** @type {PageReply | undefined} The page that is on show. */
let shownPage;
/** Whether a preview is still owed for the last change. */
let isStale = true;

/** @param {Uint8Array<ArrayBuffer>} svg */
const drawing = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

const pagesInView = () => (view.answers ? shownPage?.answerPages : shownPage?.puzzlePages) ?? 1;

function startPreview() {
  const turnTo = (/** @type {View} */ wanted) => {
    view = wanted;
    refresh();
  };
  const turn = (/** @type {number} */ by) => turnTo({ ...view, index: (view.index + by + pagesInView()) % pagesInView() });
  onClick("previous", () => turn(-1));
  onClick("next", () => turn(1));
  onClick("answers", () => {
    // Several answers may share a page, so this is near the same puzzle.
    const others = (view.answers ? shownPage?.puzzlePages : shownPage?.answerPages) ?? 1;
    turnTo({ answers: !view.answers, index: Math.floor((view.index * others) / pagesInView()) });
  });
  onClick("retry", () => {
    element("shuffle").focus();
    refresh();
  });
}

/** Makes the worksheet again, unless it is being saved, after which it will be. */
async function refresh() {
  isStale = true;
  element("result").classList.add("is-stale");
  if (works) return;
  const outcome = await watched("preview", inputs, (reply, bytes) => {
    if (reply.kind === "form") {
      showReading(reply.reading);
      showChoices(reply);
      element("example").hidden = !reply.reading?.isExample;
    }
    if (reply.kind === "glimpse" || reply.kind === "page") showDrawing(bytes);
    if (reply.kind === "page") showPage(reply);
  });
  if (outcome.kind !== "cancelled") isStale = false;
  if (outcome.kind === "refused") afterTyping(() => showProblem(sentence(outcome.reason)));
}

/** @param {Uint8Array<ArrayBuffer>} svg */
function showDrawing(svg) {
  const sheet = elementOf("sheet", HTMLImageElement);
  URL.revokeObjectURL(sheet.src);
  Object.assign(sheet, { src: drawing(svg), hidden: false });
  element("result").classList.remove("is-stale");
  showProblem("");
}

/** @param {PageReply} page */
function showPage(page) {
  [shownPage, view] = [page, page.view];
  const { puzzles, puzzlePages, answerPages, points: [width, height] } = page;
  const place = `${view.index + 1} of ${pagesInView()}`;
  elementOf("sheet", HTMLImageElement).alt = `${view.answers ? "Answers" : "The worksheet"}, page ${place}`;
  setText("paper", `@page { size: ${width}pt ${height}pt; margin: 0; } :root { --page: ${width / height}; }`);
  setText("place", place);
  setText("totals", `${counted(puzzles, "puzzle")} on ${counted(puzzlePages + answerPages, "page")}${answerPages ? ", with the answers" : ""}`);
  element("pager").hidden = pagesInView() < 2;
  element("answers").hidden = !answerPages;
  element("answers").ariaPressed = String(view.answers);
  listNotes("notes", page.notes);
  showShared(page.sharedWords);
}

/** @param {string[]} words */
function showShared(words) {
  element("shared").hidden = !words.length;
  setText("shared-count", `${words.length} words are in more than one list`);
  redraw(element("shared-words"), words, () => words.map((word) => make("li", "", make("bdi", "", word))));
}

/**
 * Covers the page, which is no longer what the form asks for.
 * @param {string} problem Nothing uncovers it.
 * @param {boolean} mayRetry
 */
function showProblem(problem, mayRetry = false) {
  setText("problem", problem);
  element("retry").hidden = !mayRetry;
  element("result").classList.toggle("has-problem", Boolean(problem));
  if (!problem) return;
  setText("totals", "");
  listNotes("notes", []);
  showShared([]);
}
