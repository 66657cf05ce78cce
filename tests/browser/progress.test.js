// What is kept: through a reload, from earlier releases, between windows, and until it is erased.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isInSight, isWon, onEachDevice, open, openWindow, shows } from "./harness.js";
import { animals, picnic } from "./sheets.js";
import { LAPTOP, dragMouse, ends, generate, inRepository, make } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(sheet: {url: string}) => Promise<Page[]>} Two visible windows of one browser. */
async function openTwice(sheet) {
  const first = await open(sheet, LAPTOP);
  const windows = [first, await openWindow(first.context(), sheet.url)];
  await first.bringToFront();
  for (const page of windows) assert.equal(await page.evaluate(() => document.hidden), false);
  return windows;
}

/** @type {(page: Page) => Promise<string>} */
const storageOf = (page) => page.evaluate(() => JSON.stringify(localStorage));

/** @type {(windows: Page[]) => Promise<void>} Waits for a write to reach the other window. */
async function inStep([first, second]) {
  for (let tries = 0; await storageOf(first) !== await storageOf(second); tries++) {
    assert.ok(tries < 1000, "the windows do not share their storage");
  }
}

/** @type {(windows: Page[], seconds?: number) => Promise<void>} */
async function letPass(windows, seconds = 1) {
  for (let tick = 0; tick < seconds * 4; tick++) {
    await inStep(windows);
    await windows[0].clock.runFor(250);
  }
  await inStep(windows);
}

/** @type {(name: string) => [key: string, progress: object]} */
function frozenProgress(name) {
  const fixture = readFileSync(inRepository(`tests/fixtures/frozen/web-progress-${name}.json`), "utf8");
  return Object.entries(JSON.parse(fixture))[0];
}

test("each puzzle of a run keeps its own progress through a reload", async () => {
  const run = generate("otter heron vole --title Animals --puzzles 3");
  const page = await open(run, LAPTOP);
  for (const { cells } of run.puzzles[0].words) await dragMouse(page, ends(cells));
  await page.click("#next");
  await dragMouse(page, ends(run.puzzles[1].words[0].cells));
  await page.reload();
  await shows(page, "count", "1/3");
  assert.equal(await page.locator("#ribbons > *").count(), 1);
  const captions = await page.locator("option").allTextContents();
  assert.deepEqual(captions, ["1. Animals ✓", "2. Animals", "3. Animals"]);
  await page.selectOption("#chooser", { index: 2 });
  await shows(page, "count", "0/3");
  await page.selectOption("#chooser", { index: 0 });
  await isWon(page);
});

test("a run plays where storage is denied", async () => {
  const run = generate("otter heron vole --title Animals --puzzles 2");
  const page = await open(run, LAPTOP, () => Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
  }));
  for (const { cells } of run.puzzles[0].words) await dragMouse(page, ends(cells));
  await page.click("#next");
  await page.selectOption("#chooser", { index: 0 });
  await isWon(page);
});

for (const [version, expected] of [[1, ["1/4", "1:23", 1]], [2, ["1/4", "0:47", 2]]]) {
  test(`version ${version} progress opens whole, and damaged progress starts afresh`, async () => {
    const [key, progress] = frozenProgress(`v${version}`);
    /** @type {(stored: string) => Promise<[string, string, number]>} */
    const openWith = async (stored) => {
      const prepare = `localStorage.length || localStorage.setItem("${key}", ${JSON.stringify(stored)})`;
      const page = await open(picnic, LAPTOP, prepare);
      await page.clock.runFor(250);
      await page.reload();
      const hinted = await page.locator("#grid .hinted").count();
      return [await page.innerText("#count"), await page.innerText("#clock"), hinted];
    };
    assert.deepEqual(await openWith(JSON.stringify(progress)), expected);
    for (const damaged of ["{", JSON.stringify({ ...progress, found: [{ word: 99, cells: [] }] })]) {
      assert.deepEqual(await openWith(damaged), ["0/4", "0:00", 0]);
    }
  });
}

test("version 1 progress in Trails opens whole, and is played to the end", async () => {
  const [key, progress] = frozenProgress("trails-v1");
  const board = make(["print", inRepository("tests/fixtures/frozen/trails-v1.json")], ["--no-list"]);
  const page = await open(board, LAPTOP, `localStorage.setItem("${key}", '${JSON.stringify(progress)}')`);
  const [found, ...rest] = board.puzzles[0].words;
  assert.deepEqual(await page.locator("#words .answer").allInnerTexts(), [found.text]);
  for (const { cells } of rest) await dragMouse(page, cells);
  await isWon(page);
  await shows(page, "time-taken", "0:42");
  await shows(page, "hints-used", "1");
});

test("the progress of a later release is left as it is", async () => {
  const [key] = frozenProgress("v1");
  const page = await open(picnic, LAPTOP, `localStorage.setItem("${key}", '{"version":3}')`);
  for (const { cells } of picnic.puzzles[0].words) await dragMouse(page, ends(cells));
  await isWon(page);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), '{"version":3}');
});

test("two windows: the idle one shows a win, and does not save over it", async () => {
  const windows = await openTwice(animals);
  const [busy, idle] = windows;
  await letPass(windows, 3);
  for (const { cells } of animals.puzzles[0].words) await dragMouse(busy, ends(cells));
  await inStep(windows);
  await busy.close();
  await idle.clock.runFor(5_000);
  await isWon(idle);
  await idle.reload();
  await isWon(idle);
  await shows(idle, "time-taken", "0:03");
});

test("two windows: finds and hints add up, and the clock runs no faster", async () => {
  const windows = await openTwice(picnic);
  for (const [index, page] of windows.entries()) {
    await dragMouse(page, ends(picnic.puzzles[0].words[index].cells));
    await page.click("#hint");
    await inStep(windows);
  }
  await letPass(windows, 5);
  for (const page of windows) {
    await shows(page, "count", "2/4");
    await shows(page, "clock", "0:05");
    assert.equal(await page.locator("#ribbons > *").count(), 2);
    assert.equal(JSON.parse(Object.values(JSON.parse(await storageOf(page)))[0]).hints.length, 2);
  }
});

test("two windows: starting again in one is not undone by the other", async () => {
  const windows = await openTwice(picnic);
  const [first, second] = windows;
  const { words } = picnic.puzzles[0];
  await first.click("#hint");
  for (const { cells } of words) await dragMouse(first, ends(cells));
  await letPass(windows);
  await isWon(second);
  await first.click("#again");
  await first.click("#erase");
  await letPass(windows);
  for (const page of windows) {
    await shows(page, "count", "0/4");
    assert.equal(await page.locator("#ribbons > *, .lit, .hinted, #grid [aria-label]").count(), 0);
  }
  await second.bringToFront();
  for (const { cells } of words) await dragMouse(second, ends(cells));
  await letPass(windows);
  await shows(first, "hints-used", "0");

  // The second window is asked to start again before it has seen that the first one did.
  await first.click("#again");
  await first.click("#erase");
  await dragMouse(first, ends(words[0].cells));
  await inStep(windows);
  await second.click("#again");
  await second.click("#erase");
  await letPass(windows);
  for (const page of windows) await shows(page, "count", "1/4");
});

test("two windows: a write that crossed with a win takes neither it nor its time", async () => {
  const timed = generate("otter heron vole", ["--time", "0:30"]);
  const page = await open(timed, LAPTOP);
  await page.clock.runFor(29_000);
  const [[key, before]] = Object.entries(JSON.parse(await storageOf(page)));
  for (const { cells } of timed.puzzles[0].words) await dragMouse(page, ends(cells));
  const late = JSON.stringify({ ...JSON.parse(before), milliseconds: 30_000 });
  await page.evaluate(([key, late]) => localStorage.setItem(key, late), [key, late]);
  await page.clock.runFor(250);
  await page.reload();
  await isWon(page);
  await shows(page, "time-taken", "0:29");
});

const run = generate("otter heron vole --title Animals --size 8 --puzzles 3");

/** @type {(page: Page) => Promise<string>} */
const ticks = async (page) => (await page.locator("option").allTextContents()).map((it) => (it.endsWith("✓") ? "✓" : "-")).join("");

onEachDevice("a win is ticked at once, and Play again asks before it takes the tick away", run, async (page, { drag, press }) => {
  for (const { cells } of run.puzzles[0].words) await drag(ends(cells));
  assert.equal(await ticks(page), "✓--");
  await press("again");
  await isInSight(page, "#question");
  assert.equal(await page.locator("#keep:focus").count(), 1);
  await press("keep");
  await page.reload();
  await page.selectOption("#chooser", { index: 0 });
  await isWon(page);
  await press("again");
  await press("erase");
  await shows(page, "count", "0/3");
  assert.equal(await ticks(page), "---");
});

onEachDevice("the next pupil starts one puzzle again before its end, or all of them", run, async (page, { drag, press }) => {
  for (const { cells } of run.puzzles[0].words) await drag(ends(cells));
  await press("next");
  await drag(ends(run.puzzles[1].words[0].cells));
  await press("hint");
  await page.clock.runFor(3_000);
  await isInSight(page, "#restart");
  await press("restart");
  await press("erase");
  await shows(page, "count", "0/3");
  await shows(page, "clock", "0:00");
  assert.equal(await page.locator("#ribbons > *, .hinted").count(), 0);
  assert.equal(await ticks(page), "✓--");
  await press("restart");
  await press("erase-all");
  await page.reload();
  assert.equal(await ticks(page), "---");
  assert.equal(await page.inputValue("#chooser"), "1. Animals");
});
