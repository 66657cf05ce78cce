// Holds what the user has given, keeps it, and starts the page.
/* exported works, started, change, changeFiles, work, watched, say */

/** @type {Inputs} It is replaced, and never changed. */
let inputs = { ...emptyInputs(), form: loadForm() };
/** How many things are under way that a preview must not cut short. Starting is the first. */
let works = 1;
/** @type {Inputs | undefined} What "Start again" cleared. */
let cleared;
/** Progress is not shown for work that takes fewer milliseconds than this. */
const QUICK = 300;
let watches = 0;

/** @param {string} news */
function say(news) {
  setText("news", news);
  element("undo").hidden = true;
}

function showInputs() {
  showSources();
  showFont();
  element("printout").replaceChildren();
  refresh();
}

/** @param {Partial<Form>} changes */
function change(changes) {
  inputs = { ...inputs, form: { ...inputs.form, ...changes } };
  setText("unkept", keepForm(inputs.form));
  say("");
  showInputs();
}

/**
 * The files are kept before the form, which tells other windows of them.
 * @param {Partial<Inputs>} files
 * @param {Partial<Form>} changes
 */
async function changeFiles(files, changes) {
  const filesStamp = Math.random();
  const isKept = await keepFiles({ ...inputs, ...files, form: { ...inputs.form, filesStamp } });
  inputs = { ...inputs, ...files };
  view = { answers: false, index: 0 };
  change({ ...changes, filesStamp });
  if (!isKept && !element("unkept").textContent) setText("unkept", "This browser will not keep your file once the page is closed.");
}

/**
 * Asks the program, and shows how far it has come, with a way to cancel.
 * @param {Task} task
 * @param {Inputs} given
 * @param {Listener} hear
 */
async function watched(task, given, hear) {
  const [watch, bar] = [++watches, elementOf("bar", HTMLProgressElement)];
  const slow = setTimeout(() => { if (watch === watches) element("progress").hidden = false; }, QUICK);
  element("result").ariaBusy = "true";
  setText("stage", "Working");
  bar.removeAttribute("value");
  const outcome = await engine.ask(task, given, view, (reply, bytes) => {
    if (reply.kind !== "progress") return hear(reply, bytes);
    bar.value = reply.done / reply.total;
    setText("stage", `${reply.isDrawing ? "Page" : "Puzzle"} ${reply.done} of ${reply.total}`);
  });
  clearTimeout(slow);
  if (watch !== watches) return outcome;
  if (document.activeElement === element("cancel")) element("print").focus();
  element("progress").hidden = true;
  element("result").ariaBusy = "false";
  // Nothing newer was asked, so it was the user who cancelled.
  if (outcome.kind === "cancelled" && isStale) showProblem("You stopped this before it was made.", true);
  else if (outcome.kind === "cancelled") say("Cancelled.");
  return outcome;
}

/** @type {typeof watched} The preview waits for it. */
async function work(task, given, hear) {
  const before = inputs;
  works++;
  const outcome = await watched(task, given, hear);
  works--;
  if (outcome.kind === "cancelled" ? inputs !== before : isStale) refresh();
  return outcome;
}

async function readStorage() {
  const before = inputs;
  const kept = await loadFiles(loadForm());
  // The user may have typed meanwhile.
  inputs = inputs === before ? kept : { ...kept, form: inputs.form };
  showInputs();
}

async function startAgain() {
  const [before, { form, ...files }] = [inputs, emptyInputs()];
  await changeFiles(files, form);
  setText("file-error", "");
  say("The words and choices are cleared.");
  cleared = before;
  element("undo").hidden = false;
}

async function start() {
  await readStorage();
  await engine.ask("start", emptyInputs(), view, (reply) => reply.kind === "start" && offerSources(reply));
  works--;
  refresh();
}

startSources();
startReading();
startChoices();
startPreview();
startSaving();
showSources();
onClick("cancel", () => engine.cancel());
onClick("again", startAgain);
onClick("undo", () => {
  element("again").focus();
  if (cleared) changeFiles({ file: cleared.file, font: cleared.font }, cleared.form);
});
onClick("show-licences", async () => {
  setText("licence-text", await unpack("licences").text());
  elementOf("about", HTMLDialogElement).showModal();
});
addEventListener("storage", ({ key }) => key === STORAGE_KEY && readStorage());
element("cannot-run").hidden = true;
const started = start().catch(() => { element("cannot-run").hidden = false; });
