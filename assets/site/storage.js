// Keeps the form in local storage, and its file and font in the browser's database, which has room for them.
/* exported STORAGE_KEY, emptyInputs, loadForm, loadFiles, keepForm, keepFiles */

const STORAGE_KEY = "wordsearch-maker";
const FORM_VERSION = 1;

/** @returns {Inputs} */
function emptyInputs() {
  /** @type {Form} */
  const form = {
    version: FORM_VERSION, source: "text", text: "", textTable: {}, fileName: "", fileTable: {}, list: null,
    leftOut: [], category: "", choices: {}, fontName: "", filesStamp: 0,
  };
  return { form, file: new Blob(), font: new Blob() };
}

/** @returns {Partial<Form>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** What a newer maker has stored is neither read nor replaced. */
const isStoredByNewer = () => (stored().version ?? 0) > FORM_VERSION;

/** @returns {Form} */
function loadForm() {
  const { form } = emptyInputs();
  const kept = Object.entries(isStoredByNewer() ? {} : stored());
  const usual = new Map(Object.entries(form));
  const isSound = (/** @type {[string, unknown]} */ [key, value]) =>
    usual.get(key) === null || usual.get(key)?.constructor === value?.constructor;
  return { ...form, ...Object.fromEntries(kept.filter(isSound)) };
}

/**
 * @param {Form} form
 * @returns {string} Why it was not kept, or nothing.
 */
function keepForm(form) {
  if (isStoredByNewer()) return "A newer maker keeps its words in this browser, so this one will not keep yours.";
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(form));
    return "";
  } catch {
    return "This browser will not keep your words once the page is closed.";
  }
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function withFiles(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(STORAGE_KEY, FORM_VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", mode);
      const request = use(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/**
 * A file that was not kept leaves the form too.
 * @param {Form} form
 * @returns {Promise<Inputs>}
 */
async function loadFiles(form) {
  /** @type {{stamp: number, file: ArrayBuffer, font: ArrayBuffer} | undefined} */
  const kept = form.fileName || form.fontName
    ? await withFiles("readonly", (files) => files.get("files")).catch(() => undefined)
    : undefined;
  if (kept?.stamp === form.filesStamp) return { form, file: new Blob([kept.file]), font: new Blob([kept.font]) };
  return { ...emptyInputs(), form: { ...form, fileName: "", fontName: "" } };
}

/**
 * @param {Inputs} inputs
 * @returns {Promise<boolean>} Whether they were kept.
 */
async function keepFiles({ form, file, font }) {
  const kept = { stamp: form.filesStamp, file: await file.arrayBuffer(), font: await font.arrayBuffer() };
  return !isStoredByNewer() && withFiles("readwrite", (files) => files.put(kept, "files")).then(() => true, () => false);
}
