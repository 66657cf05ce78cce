// Whole games in Chromium. The page's clock is a fake one, so that no test is timed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, afterEach, before, test } from "node:test";
import axe from "axe-core";
import {
  LAPTOP, PHONE, WHITEBOARD, cellOf, dragFinger, dragMouse, ends, file, generate, inRepository,
  launch, make, middles, swipe, tap, type,
} from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const animals = generate("--category animals --difficulty normal");
const trails = generate("--category fruits --trails");
const picnic = make(["print", inRepository("tests/fixtures/frozen/puzzle-v1.json")], ["--clues"]);

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {string[]} Errors, breaches of the policy, and requests. */
let faults = [];

before(async () => { browser = await launch(); });
after(() => browser.close());
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = faults;
  faults = [];
  assert.deepEqual(seen, []);
});

/**
 * @param {{url: string}} sheet
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {string | (() => void)} [prepare] Runs in the page before its script.
 * @returns {Promise<Page>}
 */
async function open({ url }, device, prepare) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  if (prepare) await context.addInitScript(prepare);
  return openWindow(context, url);
}

/** @type {(context: import("playwright-core").BrowserContext, url: string) => Promise<Page>} */
async function openWindow(context, url) {
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url);
  return page;
}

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

/** @type {(version: number) => [key: string, progress: object]} */
function frozenProgress(version) {
  const fixture = readFileSync(inRepository(`tests/fixtures/frozen/web-progress-v${version}.json`), "utf8");
  return Object.entries(JSON.parse(fixture))[0];
}

/** @type {(page: Page, id: string, text: string) => Promise<void>} */
const shows = async (page, id, text) => assert.equal(await page.innerText(`#${id}`), text);

/** @type {(page: Page) => Promise<void>} */
async function isWon(page) {
  assert.ok(await page.isVisible("#finish"), `only ${await page.innerText("#count")} are found`);
  assert.match(await page.innerText("#words-found"), /^(\d+)\/\1$/);
}

/** @type {(page: Page) => Promise<void>} */
async function audit(page) {
  // The audit waits on timers of its own.
  await page.clock.resume();
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
}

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
  await page.keyboard.press("Tab");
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
  assert.match(await page.innerText("#status"), /^Words bend/);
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
    const [key, progress] = frozenProgress(version);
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

test("the progress of a later release is left as it is", async () => {
  const [key] = frozenProgress(1);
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
  await dragMouse(first, ends(words[0].cells));
  await inStep(windows);
  await second.click("#again");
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

test("a grid too large for a phone is moved, zoomed and won", async () => {
  const large = generate("otter heron vole newt --size 40");
  const page = await open(large, PHONE);
  /** @type {() => Promise<number>} */
  const scrolled = () => page.locator("#view").evaluate((view) => view.scrollLeft);
  assert.ok((await cellOf(page, [0, 0]).boundingBox()).width >= 24);
  const [start, edge] = [{ x: 200, y: 200 }, { x: 350, y: 200 }];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(edge.x, edge.y);
  await page.clock.runFor(500);
  await page.mouse.up();
  const followed = await scrolled();
  assert.ok(followed > 30, "a drag at the edge brings more into view");
  await page.tap("#pan");
  await swipe(page, [start, { x: 150, y: 200 }, { x: 100, y: 200 }]);
  assert.equal(await scrolled(), followed + 100);
  for (let step = 0; step < 5; step++) await page.click("#smaller");
  assert.equal(await page.locator("#view").evaluate((view) => view.scrollWidth - view.clientWidth), 0);
  for (let step = 0; step < 4; step++) await page.click("#larger");
  for (const { cells } of large.puzzles[0].words) await tap(page, ends(cells));
  await isWon(page);
});

test("the board fills a phone and a whiteboard, and nothing spills over", async () => {
  const sheet = generate("--category animals --difficulty hard --size 15");
  for (const device of [PHONE, { viewport: { width: 640, height: 360 } }, WHITEBOARD]) {
    const page = await open(sheet, device);
    const { width, height } = device.viewport;
    const board = await page.locator("#board").boundingBox();
    assert.ok(board.width > 0.9 * Math.min(width, height));
    assert.ok(board.x >= 0 && board.x + board.width <= width && board.y + board.height <= height);
    const { scrollWidth, scrollHeight } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    assert.deepEqual([scrollWidth, scrollHeight], [width, height]);
  }
});

test("confetti falls, unless motion is to be reduced", async () => {
  for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
    const page = await open(picnic, { ...LAPTOP, reducedMotion }, () => {
      addEventListener("focusin", () => queueMicrotask(() => { window.moving = document.getAnimations().length; }));
    });
    for (const { cells } of picnic.puzzles[0].words) await dragMouse(page, ends(cells));
    assert.equal(await page.evaluate(() => window.moving > 70), moves);
  }
});

test("users' text stays text", async () => {
  const markup = "</title></script><img src=x onerror=alert(1)> {{data}} {word} $& &amp;";
  const list = file("markup.json", JSON.stringify([{ text: "otter", clue: markup }, { text: "heron" }]));
  const page = await open(make(["generate", "--seed", "7", "--words", list, "--title", markup], ["--clues"]), LAPTOP);
  assert.equal(await page.title(), markup);
  await shows(page, "title", markup);
  assert.ok((await page.innerText("#words")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});

test("from a web host it asks for nothing more, and the policy stops what is added", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(picnic.url)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  const page = await open({ url: `http://127.0.0.1:${server.address().port}/` }, LAPTOP);
  for (const { cells } of picnic.puzzles[0].words) await dragMouse(page, ends(cells));
  await isWon(page);
  assert.deepEqual(faults, []);
  page.removeAllListeners("console");
  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement("style"), { textContent: "main { opacity: 0 }" }));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    const fetched = await fetch("/more").then(() => true, () => false);
    return [getComputedStyle(document.querySelector("main")).opacity, "ran" in window, fetched];
  });
  assert.deepEqual(outcome, ["1", false, false]);
  assert.deepEqual(asked, ["/"]);
});

for (const [colorScheme, device, paper] of [["light", LAPTOP, "rgb(243, 241, 234)"], ["dark", PHONE, "rgb(20, 22, 31)"]]) {
  test(`the accessibility audit passes in ${colorScheme} mode, in play and at the finish`, async () => {
    const run = generate("otter heron vole --size 6 --secret newt --message Hi --puzzles 2");
    const page = await open(run, { ...device, colorScheme });
    assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor), paper);
    const [first, ...rest] = run.puzzles[0].words;
    await dragMouse(page, ends(first.cells));
    await page.click("#hint");
    await audit(page);
    for (const { cells } of rest) await dragMouse(page, ends(cells));
    await isWon(page);
    await audit(page);
  });
}
