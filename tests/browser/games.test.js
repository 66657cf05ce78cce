// Whole games, by mouse, finger and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isWon, open, shows } from "./harness.js";
import { animals, picnic, trails } from "./sheets.js";
import {
  LAPTOP, PHONE, cellOf, dragFinger, dragMouse, ends, file, generate, make, middles, tap, type,
} from "./support.js";

test("the mouse wins from either end, and the finish has the time and the hints", async () => {
  const page = await open(animals, LAPTOP);
  const [first, ...rest] = animals.puzzles[0].words;
  await dragMouse(page, first.cells.slice(0, -1));
  await shows(page, "status", "That is not one of the words.");
  await page.click("#hint");
  await page.click("#hint");
  assert.equal(await page.locator("#grid .hinted").count(), 2);
  await page.clock.runFor(65_000);
  await shows(page, "clock", "1:05");
  await dragMouse(page, ends(first.cells).reverse());
  await shows(page, "status", `Found: ${first.text}`);
  await dragMouse(page, ends(first.cells));
  await shows(page, "count", `1/${rest.length + 1}`);
  for (const { cells } of rest) await dragMouse(page, ends(cells));
  await isWon(page);
  await page.clock.runFor(5_000);
  await shows(page, "time-taken", "1:05");
  await shows(page, "hints-used", "2");
  assert.equal(await page.locator("#stars .earned").count(), 2);
  await page.click("#again");
  await page.click("#erase");
  await shows(page, "count", `0/${rest.length + 1}`);
  await shows(page, "clock", "0:00");
});

test("a finger wins by drags and by taps, and a drag does not scroll the page", async () => {
  const page = await open(animals, PHONE);
  await page.evaluate(() => { document.body.style.height = "300vh"; });
  await dragFinger(page, [[8, 0], [6, 0], [3, 0], [0, 0]]);
  await shows(page, "status", "That is not one of the words.");
  for (const [index, { cells }] of animals.puzzles[0].words.entries()) {
    assert.equal(await page.evaluate(() => scrollY), 0);
    await (index % 2 ? tap(page, ends(cells)) : dragFinger(page, cells));
  }
  await isWon(page);
});

test("a tap that wobbles over the edge of its cell is still a tap", async () => {
  const page = await open(animals, PHONE);
  const [word] = animals.puzzles[0].words;
  const { x, y, width } = await cellOf(page, word.cells[0]).boundingBox();
  await page.mouse.move(x + width - 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width + 3, y + 10);
  await page.mouse.up();
  await tap(page, [word.cells.at(-1)]);
  await shows(page, "status", `Found: ${word.text}`);
});

test("the keyboard alone wins a shape, and each step is announced", async () => {
  const heart = generate("otter heron vole newt --shape heart --size 11");
  const page = await open(heart, LAPTOP);
  const { words } = heart.puzzles[0];
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await type(page, [words[0].cells[1]]);
  await shows(page, "spoken", `Selected: ${words[0].text[1]}`);
  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  assert.match(await page.innerText("#spoken"), /^\w, row \d+, column \d+$/);
  assert.equal(await page.locator(".hinted:focus").count(), 1);
  for (const { cells } of words) await type(page, ends(cells));
  await isWon(page);
  assert.equal(await page.locator("#finish:focus").count(), 1);
  assert.match(await cellOf(page, words[0].cells[0]).getAttribute("aria-label"), /^\w, Found: /);
});

test("a screen reader's clicks, which have no pointer, find a word", async () => {
  const page = await open(animals, PHONE);
  const [word] = animals.puzzles[0].words;
  for (const cell of ends(word.cells)) await cellOf(page, cell).dispatchEvent("click");
  assert.equal(await page.getByRole("status").innerText(), `Found: ${word.text}`);
});

test("Trails is won by finger, mouse, taps and keys, with its words kept back", async () => {
  const page = await open(trails, PHONE);
  const { words } = trails.puzzles[0];
  /** @type {typeof type} */
  const byKeys = async (page, cells) => {
    await page.focus("#grid [tabindex='0']");
    await type(page, cells);
  };
  /** @type {typeof type} */
  const withAStepBack = (page, [a, b, c, ...rest]) => dragMouse(page, [a, b, c, b, c, ...rest]);
  for (const [index, { text, cells }] of words.entries()) {
    assert.ok(!(await page.locator("#words .answer").allInnerTexts()).includes(text));
    assert.ok(!(await page.locator("#words li:not(.found)").allInnerTexts()).includes(text));
    await [dragFinger, withAStepBack, tap, byKeys][index % 4](page, cells);
    assert.ok((await page.locator("#words .answer").allInnerTexts()).includes(text), text);
  }
  await isWon(page);
  assert.match(await page.innerText("#words"), /Key word/);
});

test("clues hide their words, the message shows at the end, and the bonus outlasts it", async () => {
  const page = await open(picnic, LAPTOP);
  const { words, secret } = picnic.puzzles[0];
  assert.match(await page.innerText("#words"), /Cold, with lemon\s\(3,3\)/);
  assert.doesNotMatch(await page.textContent("main"), /ice tea|yummy!|\bant\b/i);
  for (const { cells } of words) await dragMouse(page, ends(cells));
  await isWon(page);
  await shows(page, "message-text", "Yummy!");
  assert.equal((await page.locator(".lit").allInnerTexts()).join(""), "YUMMY");
  await dragMouse(page, secret.cells);
  assert.match(await page.innerText("#status"), /^Bonus word.* ANT$/);
});

test("a word that can be read twice counts in either place", async () => {
  const page = await open(make(["print", file("twice.txt", "C A T\nX Y Z\nC A T\n\ncat\n")]), LAPTOP);
  await dragMouse(page, [[2, 0], [2, 2]]);
  await isWon(page);
});

test("a Hebrew page runs from the right, and its grid is not mirrored", async () => {
  const hebrew = generate("שלום כלב חתול ספר --language he");
  const page = await open(hebrew, PHONE);
  assert.equal(await page.getAttribute("html", "dir"), "rtl");
  await shows(page, "hint", "רמז");
  const [left, right] = await middles(page, [[0, 0], [0, 1]]);
  assert.ok(left.x < right.x);
  for (const { cells } of hebrew.puzzles[0].words) await dragFinger(page, cells);
  await isWon(page);
});

test("small letters are played in the worksheet's language", async () => {
  const french = generate("été forêt école --language fr", ["--lower-case"]);
  const page = await open(french, LAPTOP);
  assert.doesNotMatch(await page.innerText("#grid"), /\p{Lu}/u);
  for (const { cells } of french.puzzles[0].words) await dragMouse(page, ends(cells));
  await shows(page, "verdict", "Bravo\u00a0!");
});

test("a countdown ends the game, and a reload gives no time back", async () => {
  const timed = generate("--category animals", ["--time", "0:30"]);
  const page = await open(timed, LAPTOP);
  const [first, second] = timed.puzzles[0].words;
  await dragMouse(page, ends(first.cells));
  await page.clock.runFor(20_000);
  await page.reload();
  await shows(page, "clock", "0:10");
  await page.clock.runFor(11_000);
  await shows(page, "verdict", "Time is up");
  await dragMouse(page, ends(second.cells));
  assert.match(await page.innerText("#words-found"), /^1\//);
  assert.equal(await page.locator("#stars .earned").count(), 0);
});
