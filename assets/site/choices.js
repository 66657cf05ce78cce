// Draws the choices that the program lists, and passes on what is chosen.
/* exported startChoices, showChoices, showFont, freshChoices */

/** @type {Field[]} */
let fields = [];
/** @type {Map<string, {box: HTMLElement, control: HTMLInputElement | HTMLSelectElement}>} */
const controls = new Map();
let nextSeed = 0;

/** @type {(key: string, value: unknown) => void} */
const choose = (key, value) => change({ choices: { ...inputs.form.choices, [key]: value } });

/** Without those that were made for the last list of words, if there was one. */
function freshChoices() {
  const { text, fileName, category, choices } = inputs.form;
  if (!text && !fileName && !category) return choices;
  const passesOn = (/** @type {string} */ key) => !fields.some((it) => it.key === key && it.goesWithWords);
  return Object.fromEntries(Object.entries(choices).filter(([key]) => passesOn(key)));
}

function startChoices() {
  onClick("shuffle", () => choose("seed", nextSeed));
  onPicked("choose-font", "font", async (given) => {
    const font = await copyOf(given);
    if (typeof font === "string") say(font);
    else await changeFiles({ font }, { fontName: given.name });
  });
  onClick("remove-font", () => {
    element("choose-font").focus();
    changeFiles({ font: new Blob() }, { fontName: "" });
  });
  // One line explains whichever choice is at hand.
  for (const event of ["focusin", "pointermove"]) {
    element("choices").addEventListener(event, ({ target }) => {
      const help = target instanceof Element && target.closest(".field")?.querySelector(".help");
      if (help) setText("help", help.textContent ?? "");
    });
  }
}

function showFont() {
  setText("choose-font", inputs.form.fontName || "Choose a font…");
  element("remove-font").hidden = !inputs.form.fontName;
}

/** @param {FormReply} form */
function showChoices(form) {
  ({ fields, nextSeed } = form);
  const focused = document.activeElement;
  const shown = fields.filter((it) => it.applies);
  const rare = shown.filter((it) => !it.isCommon);
  place("common", shown.filter((it) => it.isCommon).map(updated));
  place("rare", rare.map(updated));
  // A choice can move between the two.
  if (focused instanceof HTMLElement && document.activeElement !== focused) focused.focus();

  const changed = rare.filter((it) => !it.isUsual && it.key !== "seed").map((it) => it.label);
  setText("changed", [...changed, ...(inputs.form.fontName ? ["Font"] : [])].join(", "));
  elementOf("choice-title", HTMLInputElement).placeholder = form.reading?.title ?? "";
  element("more").hidden = false;
}

/** @type {(id: string, boxes: HTMLElement[]) => void} Moves none that is in its place, as it would lose the focus. */
function place(id, boxes) {
  const parent = element(id);
  for (const child of [...parent.children]) if (!boxes.some((box) => box === child)) child.remove();
  for (const [index, box] of boxes.entries()) {
    if (parent.children[index] !== box) parent.insertBefore(box, parent.children[index] ?? null);
  }
}

/** @param {Field} field */
function updated(field) {
  const { box, control } = controls.get(field.key) ?? build(field);
  if (field.control === "list" && control instanceof HTMLSelectElement) {
    fillSelect(control, field.offers.map((it) => it.name), field.offers.findIndex((it) => it.value === field.value));
  } else if (field.control === "switch" && control instanceof HTMLInputElement) {
    control.checked = Boolean(field.value);
  } else {
    const isHalfTyped = field.control === "number" && document.hasFocus() && control === document.activeElement;
    if (!isHalfTyped && control.value !== String(field.value)) control.value = String(field.value);
  }
  return box;
}

/** @param {Field} field */
function build(field) {
  const control = controlFor(field);
  const box = labelled(`choice-${field.key}`, field.label, control);
  const help = Object.assign(make("span", "help", field.help), { id: `help-${field.key}`, hidden: true });
  control.setAttribute("aria-describedby", help.id);
  box.classList.add(`is-${field.control}`);
  box.append(help);
  controls.set(field.key, { box, control });
  return { box, control };
}

/** @param {Field} field */
function controlFor(field) {
  if (field.control === "list") {
    const select = document.createElement("select");
    select.addEventListener("change", () => choose(field.key, field.offers[select.selectedIndex].value));
    return select;
  }
  const input = Object.assign(document.createElement("input"), { autocomplete: "off" });
  if (field.control === "switch") {
    Object.assign(input, { type: "checkbox", role: "switch" });
    input.addEventListener("change", () => choose(field.key, input.checked));
  } else if (field.control === "text") {
    input.dir = "auto";
    input.addEventListener("input", () => choose(field.key, input.value));
  } else {
    const { start, end } = field.range;
    Object.assign(input, { type: "number", min: start, max: end });
    const nearest = () => Math.min(end, Math.max(start, Math.round(input.valueAsNumber || 0)));
    input.addEventListener("input", () => input.value && choose(field.key, nearest()));
    input.addEventListener("change", () => {
      if (!input.value) choose(field.key, nearest());
      input.valueAsNumber = nearest();
    });
  }
  return input;
}
