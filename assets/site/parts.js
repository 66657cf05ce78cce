// Small things that every part of the maker uses.
/* exported elementOf, sentence, counted, redraw, fillSelect, listNotes, unpack, labelled, onPicked */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function elementOf(id, type) {
  const found = element(id);
  if (!(found instanceof type)) throw new Error(`#${id} is no ${type.name}`);
  return found;
}

/**
 * The program's notes start small and end bare, as they follow "note:" in a terminal. One that starts
 * with a name, such as a file's, keeps it as it is.
 * @param {string} note
 */
function sentence(note) {
  return note.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()).replace(/[^.?!]$/u, "$&.");
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Leaves an element alone if it shows that already, so that it keeps its focus and its scrolling.
 * @param {Element} parent
 * @param {unknown} facts All that the children depend on.
 * @param {() => Node[]} children
 */
function redraw(parent, facts, children) {
  const json = JSON.stringify(facts);
  if (drawnFrom.get(parent) !== json) parent.replaceChildren(...children());
  drawnFrom.set(parent, json);
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} names
 * @param {number} chosen
 */
function fillSelect(select, names, chosen) {
  redraw(select, names, () => names.map((name) => new Option(name)));
  if (select.selectedIndex !== chosen) select.selectedIndex = chosen;
}

/** @type {(id: string, notes: string[]) => void} */
const listNotes = (id, notes) => redraw(element(id), notes, () => notes.map((it) => make("li", "", sentence(it))));

/**
 * What `scripts/site.sh` has packed into an element.
 * @param {string} id
 */
function unpack(id) {
  return new Response(new Blob([bytesIn(element(id))]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {HTMLElement} control
 */
function labelled(id, label, control) {
  control.id = id;
  return make("div", "field", Object.assign(make("label", "", label), { htmlFor: id }), control);
}

/**
 * Makes a button open a hidden picker of files. The same file can be picked twice.
 * @param {string} buttonId
 * @param {string} pickerId
 * @param {(file: File) => void} take
 */
function onPicked(buttonId, pickerId, take) {
  const picker = elementOf(pickerId, HTMLInputElement);
  onClick(buttonId, () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) take(file);
  });
}
