// Prints, saves and plays the worksheet.
/* exported startSaving */

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} MadeFile */

function startSaving() {
  onClick("print", printPages);
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    printPages();
  });
  onClick("save-pdf", () => download("pdf", "application/pdf"));
  onClick("save-picture", () => download("picture", "image/png"));
  onClick("save-web", () => download("web", "text/html"));
  onClick("play", play);
  element("game").addEventListener("close", () => element("game").querySelector("iframe")?.remove());
}

/**
 * @param {Saved} saved
 * @returns {Promise<MadeFile[]>} None if it failed or was cancelled.
 */
async function filesOf(saved) {
  if (works) return [];
  /** @type {MadeFile[]} */
  const files = [];
  say("");
  const outcome = await work(saved, inputs, (reply, bytes) => reply.kind === "file" && files.push({ name: reply.name, bytes }));
  if (outcome.kind === "refused") say(`Nothing was made. ${sentence(outcome.reason)}`);
  return outcome.kind === "done" ? files : [];
}

/** @type {(saved: Saved, type: string) => Promise<void>} */
async function download(saved, type) {
  for (const { name, bytes } of await filesOf(saved)) {
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say(`${name} is with your downloads.`);
  }
}

async function printPages() {
  const pages = (await filesOf("pages")).map(({ bytes }) => Object.assign(new Image(), { src: drawing(bytes), alt: "" }));
  if (!pages.length) return;
  element("printout").replaceChildren(...pages);
  await Promise.all(pages.map((page) => new Promise((loaded) => { page.onload = page.onerror = loaded; })));
  pages.forEach((page) => URL.revokeObjectURL(page.src));
  print();
}

/** The frame has no storage, so each try starts afresh. */
async function play() {
  for (const { bytes } of await filesOf("web")) {
    const frame = Object.assign(document.createElement("iframe"), { title: "The pupil's page" });
    frame.sandbox.add("allow-scripts");
    frame.src = URL.createObjectURL(new Blob([bytes], { type: "text/html" }));
    frame.addEventListener("load", () => {
      URL.revokeObjectURL(frame.src);
      frame.focus();
    });
    element("game").append(frame);
    elementOf("game", HTMLDialogElement).showModal();
  }
}
