// Shows what was read from the words, and lets the user change it.
/* exported showReading, startReading */

/** @type {Reading | null} */
let reading = null;

const tableKey = () => (inputs.form.source === "file" ? "fileTable" : "textTable");

/** @type {(choice: TableChoice) => void} Other columns have other words, so all are ticked again. */
const readAs = (choice) => change({ [tableKey()]: choice, ...(tableKey() === "fileTable" && { leftOut: [] }) });

function startReading() {
  onClick("swap", () => reading?.swapped && readAs(reading.swapped));
  onClick("afresh", () => {
    readAs({});
    element(inputs.form.source === "file" ? "choose-file" : "text").focus();
  });
  const list = elementOf("list", HTMLSelectElement);
  list.addEventListener("change", () => change({
    list: reading?.names[list.selectedIndex - 1] ?? null,
    ...(inputs.form.list !== null && { choices: freshChoices() }),
  }));
}

/** @param {Reading | null} read It is null if the words could not be read. */
function showReading(read) {
  reading = read?.isExample ? null : read;
  const { source, list } = inputs.form;
  const isTableChosen = Object.values(inputs.form[tableKey()]).some((said) => said !== null);
  element("afresh").hidden = source === "category" || !isTableChosen;
  element("reading").hidden = !reading;
  const notes = reading?.notes ?? [];
  if (notes.length) afterTyping(() => listNotes("reading-notes", notes));
  else listNotes("reading-notes", []);
  if (!reading) return;

  const { lists, names, columns, swapped } = reading;
  element("list-field").hidden = source !== "file" || !names.length;
  fillSelect(elementOf("list", HTMLSelectElement), [`all ${names.length} lists`, ...names], names.indexOf(list ?? "") + 1);
  element("swap").hidden = !swapped || !lists.some(({ words }) => words.some(([, clue]) => clue));
  element("table").hidden = !columns.length;
  showWords(lists, source === "file");
  showTable(reading);
}

/** @type {(lists: ReadList[], hasTicks: boolean) => void} */
function showWords(lists, hasTicks) {
  const leftOut = new Set(hasTicks ? inputs.form.leftOut : []);
  const words = lists.flatMap((list) => list.words).filter(([word]) => !leftOut.has(word));
  const clues = words.filter(([, clue]) => clue).length;
  setText("word-count", [
    counted(words.length, "word"),
    lists.length > 1 ? ` in ${lists.length} lists` : "",
    clues ? `, ${clues === words.length ? "" : `${clues} `}with ${clues === 1 ? "a clue" : "clues"}` : "",
  ].join(""));

  const chips = (/** @type {ReadList} */ list) => make("ul", "chips", ...list.words.map((it) => chip(it, hasTicks)));
  const folded = (/** @type {ReadList} */ list) => make("details", "",
    make("summary", "", make("bdi", "", list.title ?? "No title"), make("span", "aside", counted(list.words.length, "word"))),
    chips(list));
  redraw(element("word-lists"), [lists, hasTicks], () => lists.map(lists.length > 1 ? folded : chips));
  for (const tick of element("word-lists").querySelectorAll("input")) tick.checked = !leftOut.has(tick.value);
}

/** @type {(entry: ReadList["words"][0], hasTick: boolean) => HTMLElement} */
function chip([word, clue], hasTick) {
  const text = [make("bdi", "", word), ...(clue ? [make("bdi", "aside", clue)] : [])];
  if (!hasTick) return make("li", "", make("span", "", ...text));
  const tick = Object.assign(document.createElement("input"), { type: "checkbox", value: word });
  tick.addEventListener("change", () => {
    const others = inputs.form.leftOut.filter((it) => it !== word);
    change({ leftOut: tick.checked ? others : [...others, word] });
  });
  return make("li", "", make("label", "", tick, ...text));
}

/** @param {Reading} reading */
function showTable({ columns, fields }) {
  /** @type {(tag: string, text: (column: ReadColumn) => string) => HTMLElement} */
  const row = (tag, text) => make("tr", "", ...columns.map((it) => make(tag, it.isUsed ? "used" : "", make("bdi", "", text(it)))));
  const rows = Math.max(0, ...columns.map(({ cells }) => cells.length));
  redraw(element("columns"), columns, () => [
    make("thead", "", row("th", (it) => it.purpose), ...(columns.some((it) => it.heading) ? [row("td", (it) => it.heading)] : [])),
    make("tbody", "", ...Array.from({ length: rows }, (_, index) => row("td", (it) => it.cells[index] ?? ""))),
  ]);

  redraw(element("table-fields"), fields.map((it) => it.label), () => fields.map(({ label }, index) => {
    const select = document.createElement("select");
    select.addEventListener("change", () => reading && readAs(reading.fields[index].offers[select.selectedIndex].value));
    return labelled(`table-${index}`, label, select);
  }));
  for (const [index, { offers, chosen }] of fields.entries()) {
    fillSelect(elementOf(`table-${index}`, HTMLSelectElement), offers.map((it) => it.name), chosen);
  }
}
