// What was typed and chosen is never lost, and is never taken for markup.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { file, inRepository } from "../support.js";
import { open, openWindow } from "./harness.js";
import { choose, dropFile, pagesOf, save, settled, takeFile } from "./maker.js";

const pets = file("pets.csv", "Word,Clue\ncat,purrs\ndog,barks\nrabbit,hops\n");
const storing = (form) => `localStorage.getItem("wordsearch-maker") ?? localStorage.setItem("wordsearch-maker", ${JSON.stringify(form)})`;

test("words, a file and choices survive a reload, and follow in a second window", async () => {
  const page = await open();
  await page.fill("#text", "otter\nheron");
  await takeFile(page, pets);
  await page.getByLabel("dog").uncheck();
  await choose(page, { Title: "Ours", Shape: "fish" });
  const before = pagesOf((await save(page, "PDF")).path);
  await page.reload();
  await settled(page);
  assert.deepEqual(pagesOf((await save(page, "PDF")).path), before);

  const second = await openWindow(page.context());
  assert.equal(await second.inputValue("#choice-title"), "Ours");
  await takeFile(second, file("farm.txt", "goat\nsheep\nhorse\nduck"));
  await page.waitForSelector("#word-count:text('4 words')");
  await choose(page, { Copies: "2" });
  await second.waitForSelector("#totals:text('2 puzzles')");
  assert.equal(await second.inputValue("#text"), "otter\nheron");
});

test("the next file starts afresh, but a corrected one keeps its choices", async () => {
  const page = await open();
  await takeFile(page, pets);
  await choose(page, { Title: "Ours", "Lower case": true });
  await dropFile(page, "pets.csv", Buffer.from("cat\ndog\n"));
  await page.waitForSelector("#word-count:text('2 words')");
  assert.equal(await page.inputValue("#choice-title"), "Ours");
  await takeFile(page, file("next.txt", "goat\nsheep"));
  assert.deepEqual([await page.inputValue("#choice-title"), await page.isChecked("#choice-lower_case")], ["", true]);
});

test("a bad file says why, and replaces nothing", async () => {
  const page = await open();
  await page.fill("#text", "otter\nheron");
  const read = (name) => readFileSync(inRepository(`tests/fixtures/documents/${name}`));
  for (const [name, bytes, cause] of [
    ["old.pdf", Buffer.from("%PDF-1.7\n"), /PDF/],
    ["locked.xlsx", read("locked.xlsx"), /password/],
    ["cut.docx", read("letter.docx").subarray(0, 900), /damaged/],
    ["empty.txt", Buffer.alloc(0), /no words|empty/],
  ]) {
    await dropFile(page, name, bytes);
    const error = await page.locator("#file-error", { hasText: name }).innerText();
    assert.match(error, cause);
    assert.doesNotMatch(error, /--/);
  }
  await page.setInputFiles("#file", file("huge.txt", "a".repeat(33 * 2 ** 20)));
  await page.waitForSelector("#file-error:text('32 MB')");
  assert.ok(await page.isVisible("#text"));
  assert.match(pagesOf((await save(page, "PDF")).path)[0], /heron/i);
});

test("words that do not fit say what would, and save nothing", async () => {
  const page = await open();
  await page.fill("#text", "hippopotamus");
  await choose(page, { Size: "6×6" });
  assert.match(await page.innerText("#problem:not(:empty)"), /12 letters.*Size 12×12 works\.$/);
  await page.click("#save-pdf");
  await page.waitForSelector("#news:text('Nothing was made.')");
  await choose(page, { Size: "12×12" });
  assert.equal(await page.innerText("#problem"), "");
});

test("markup stays text", async () => {
  const [page, markup] = [await open(), "</script><u id=made>x</u>"];
  await dropFile(page, "<u id=made>.tsv", Buffer.from(`Word\tClue\notter\t${markup}\nheron\t${markup}\n`));
  await page.waitForSelector("#word-count:text('2 words')");
  await choose(page, { Title: markup, List: "clues" });
  assert.ok(pagesOf((await save(page, "PDF")).path)[0].includes(markup));
  await page.click("#play");
  assert.equal(await page.frameLocator("#game iframe").locator("#title:not(:empty)").innerText(), markup);
  for (const frame of page.frames()) assert.equal(await frame.locator("#made").count(), 0);
});

test("starting again clears the browser's copy, and can be undone", async () => {
  const page = await open();
  await page.fill("#text", "otter");
  await takeFile(page, pets);
  await page.click("#again");
  await page.waitForSelector("#example");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /otter|pets/);
  await page.click("#undo");
  await page.waitForSelector("#word-count:text('3 words')");
  assert.equal(await page.inputValue("#text"), "otter");
});

test("version 1 of the stored form opens whole", async () => {
  const frozen = readFileSync(inRepository("tests/fixtures/frozen/site-form-v1.json"), "utf8");
  const page = await open({}, storing(frozen));
  await page.fill("#choice-title", "Other");
  const [form, kept] = [JSON.parse(frozen), await page.evaluate(() => JSON.parse(localStorage.getItem("wordsearch-maker")))];
  // The file itself was not stored here, so its name has gone.
  assert.deepEqual(kept, { ...kept, ...form, fileName: "", choices: { ...form.choices, title: "Other" } });
});

test("a newer maker's words are left alone, and the page works without storage", async () => {
  const newer = '{"version":2,"text":"theirs"}';
  const refusing = () => {
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new Error("refused"); } });
  };
  for (const [prepare, notice] of [[refusing, /will not keep/], [storing(newer), /newer maker/]]) {
    const page = await open({}, prepare);
    await takeFile(page, pets);
    assert.equal(await page.innerText("#word-count"), "3 words, with clues");
    assert.match(await page.innerText("#unkept"), notice);
    if (prepare !== refusing) assert.equal(await page.evaluate(() => localStorage.getItem("wordsearch-maker")), newer);
  }
});
