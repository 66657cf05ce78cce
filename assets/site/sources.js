// The three places that words come from: the box, a file and a category. Each keeps its own while
// another is in use.
/* exported startSources, offerSources, showSources, afterTyping, copyOf */

const textBox = elementOf("text", HTMLTextAreaElement);
const categoryMenu = elementOf("category", HTMLSelectElement);
const tabs = [...element("tabs").querySelectorAll("input")];
const panels = { text: textBox, file: element("from-file"), category: categoryMenu };
const TYPING_PAUSE = 900;
let largestFile = 0;

function startSources() {
  for (const tab of tabs) {
    tab.addEventListener("change", () => {
      setText("file-error", "");
      change({ source: /** @type {WordsFrom} */ (tab.value) });
    });
  }
  textBox.addEventListener("input", () => change({ text: textBox.value, ...(!textBox.value && { textTable: {} }) }));
  categoryMenu.addEventListener("change", () => change({ category: categoryMenu.value, choices: freshChoices() }));
  onPicked("choose-file", "file", takeFile);

  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element("drop").hidden = false;
  });
  element("drop").addEventListener("dragleave", () => { element("drop").hidden = true; });
  addEventListener("drop", (event) => {
    element("drop").hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (others.length) setText("file-error", "Drop one file at a time.");
    else if (file) takeFile(file);
  });
}

/**
 * Holds a complaint back until the typing pauses, as every word starts with too few letters.
 * @param {() => void} complain
 */
function afterTyping(complain) {
  const about = inputs;
  if (document.activeElement === textBox) setTimeout(() => about === inputs && complain(), TYPING_PAUSE);
  else complain();
}

/** @param {StartReply} start */
function offerSources(start) {
  largestFile = start.largestFile;
  elementOf("file", HTMLInputElement).accept = start.extensions.map((it) => `.${it}`).join();
  for (const label of new Set(start.categories.map((it) => it.group))) {
    const options = start.categories.filter((it) => it.group === label).map((it) => new Option(it.name, it.id));
    categoryMenu.append(Object.assign(make("optgroup", "", ...options), { label }));
  }
  showSources();
}

function showSources() {
  const { source, text, category, fileName } = inputs.form;
  for (const tab of tabs) {
    tab.checked = tab.value === source;
    panels[/** @type {WordsFrom} */ (tab.value)].hidden = !tab.checked;
  }
  if (textBox.value !== text) textBox.value = text;
  categoryMenu.value = category;
  setText("file-name", fileName || "Drop a Word, Excel or text file here");
  setText("choose-file", fileName ? "Choose another" : "Choose a file");
  panels.file.classList.toggle("is-full", Boolean(fileName));
}

/**
 * The file as it is now, since the user may go on to change or move it.
 * @param {File} file
 * @returns {Promise<Blob | string>} Or why there is none.
 */
async function copyOf(file) {
  await started;
  if (file.size > largestFile) return `${file.name} is too large: a file may have ${largestFile / 2 ** 20} MB.`;
  return file.arrayBuffer().then((bytes) => new Blob([bytes]), () => `${file.name} is a folder, or cannot be opened.`);
}

/**
 * A file replaces nothing until it has been read. One of the same name is taken for the same list,
 * corrected, and so keeps its choices.
 * @param {File} given
 */
async function takeFile(given) {
  const file = await copyOf(given);
  if (typeof file === "string") return setText("file-error", file);
  const isCorrected = given.name === inputs.form.fileName;
  /** @type {Partial<Form>} */
  const afresh = { source: "file", fileName: given.name, fileTable: {}, list: null, leftOut: [] };
  const outcome = await work("check", { ...inputs, file, form: { ...inputs.form, ...afresh } }, () => {});
  setText("file-error", outcome.kind === "refused" ? sentence(outcome.reason) : "");
  if (outcome.kind !== "done") return;
  elementOf("words-read", HTMLDetailsElement).open = true;
  await changeFiles({ file }, isCorrected ? { source: "file" } : { ...afresh, choices: freshChoices() });
}
