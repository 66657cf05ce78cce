// What stands around the board, and whether it can be seen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, isInSight, isWon, onEachDevice, open, shows } from "./harness.js";
import { picnic, trails } from "./sheets.js";
import {
  LAPTOP, PHONE, SMALL_PHONE, WHITEBOARD, cellOf, dragMouse, ends, file, generate, inRepository, make,
} from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const party = generate("otter heron vole --size 6 --secret newt --message Hi --puzzles 2");

onEachDevice("the finish asks for the bonus word, in sight, and then names it", party, async (page, { drag }) => {
  const { words, secret } = party.puzzles[0];
  for (const { cells } of words) await drag(ends(cells));
  await shows(page, "bonus", "Can you find the bonus word? ••••\u00a0(4)");
  for (const part of ["#verdict", "#bonus", "#message", "#next", "#again"]) await isInSight(page, part);
  await drag(ends(secret.cells));
  await shows(page, "bonus", "Bonus word: NEWT");
});

const german = generate("Otter Reiher --language de --size 12 --secret Molch --message Lecker --puzzles 2");

onEachDevice("the buttons of the finish are in sight in a language of long words", german, async (page, { drag }) => {
  for (const { cells } of german.puzzles[0].words) await drag(ends(cells));
  for (const part of ["#next", "#again"]) await isInSight(page, part);
});

const quiz = make(["print", inRepository("tests/fixtures/frozen/puzzle-v1.json")], ["--clues", "--time", "0:30"]);

onEachDevice("a solved clue keeps its text, and when time is up every answer shows", quiz, async (page, { drag, press }) => {
  await drag(ends(quiz.puzzles[0].words[0].cells));
  assert.match(await page.innerText("li.found"), /Cold, with lemon\s\(3,3\) ICE TEA$/);
  assert.equal(await page.locator("#answers > *").count(), 0);
  await page.clock.fastForward(31_000);
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await shows(page, "status", "The missing words are outlined.");
    assert.deepEqual((await page.locator(".unfound .answer").allInnerTexts()).sort(), ["ANT", "BUN", "CAFÉ", "PIE"]);
    assert.equal(await page.locator("#answers .outline").count(), 4);
    await shows(page, "message-text", "Yummy!");
  }
  await press("again");
  assert.equal(await page.locator("#answers > *, .answer, .lit").count(), 0);
  assert.doesNotMatch(await page.innerText("main"), /café|yummy!/i);
});

const zoo = make(["generate", "--seed", "7", "--words", inRepository("benches/lists/animals100.txt"), "--size", "30"]);

onEachDevice("a cue counts the words below the fold, and leads to the last of them", zoo, async (page, { press, tap }) => {
  const covered = () => page.locator("#words li").evaluateAll((all) => {
    const cue = document.getElementById("more").getBoundingClientRect();
    return all.filter((it) => it.getBoundingClientRect().bottom > cue.top + 4).length;
  });
  await page.evaluate(() => new Promise((done) => new ResizeObserver(() => done(true)).observe(document.body)));
  await isInSight(page, "#more");
  await shows(page, "more", `${await covered()} more`);
  // The word that is found makes way, and a hint brings its own word back into sight.
  const first = await page.innerText("#words li >> nth=0");
  await tap(ends(zoo.puzzles[0].words.find(({ text }) => text === first).cells));
  await isInSight(page, "#words li >> nth=1");
  const [found, next] = await Promise.all([0, 1].map((nth) => page.locator("#words li").nth(nth).boundingBox()));
  assert.ok(found.y > next.y);
  for (let presses = 0; await page.isVisible("#more"); presses++) {
    assert.ok(presses < 60, "the cue never ends");
    await page.locator("#more").dispatchEvent("click");
  }
  await isInSight(page, "#words li >> nth=-1");
  await press("hint");
  await isInSight(page, "li.hinted");
});

const wordy = make([
  "generate", "--seed", "7", "--category", "planets", "--title", "Year 3 science, week 12: the planets of our Sun",
], ["--word-bank"]);

onEachDevice("a long title leaves the word bank and the first clue in sight", wordy, async (page) => {
  for (const part of ["#title", "#bank", "#words li >> nth=0"]) await isInSight(page, part);
});

const longWord = generate("Donaudampfschifffahrt Otter --language de --size 30");

onEachDevice("the whole of Trails' rule is in sight, in the status line if need be", trails, async (page, { isFinger }) => {
  const rule = (await page.innerText("#status")).startsWith("Words bend") ? "#status" : "#instructions";
  assert.match(await page.innerText(rule), /even at a corner\./);
  await isInSight(page, rule);
  if (!isFinger) await shows(page, "status", "");
  assert.equal(await page.isVisible("#more"), false);
});

onEachDevice("the status line has the whole of a long hint, and does not move the board", longWord, async (page, { press }) => {
  const before = await page.locator("#stage").boundingBox();
  await press("hint");
  assert.match(await page.innerText("#status"), /^DONAUDAMPFSCHIFFFAHRT – Zeile \d+, Spalte \d+$/);
  await isInSight(page, "#status");
  assert.deepEqual(await page.locator("#stage").boundingBox(), before);
});

const hebrew = make(["print", file("hebrew.txt", "ק ם ו ל ש ק\nק ק ק ק ק ק\n\nשלום\n"), "--language", "he"]);

onEachDevice("Hebrew counts its columns from the right, and starts there", hebrew, async (page, { press }) => {
  assert.equal(await cellOf(page, [0, 5]).getAttribute("tabindex"), "0");
  await press("hint");
  await shows(page, "status", "שלום – שורה 1, עמודה 2");
});

/** @type {(page: Page, selector: string) => Promise<string[]>} The fonts that it is really drawn in. */
async function fontsOf(page, selector) {
  await page.evaluate(() => document.fonts.ready.then(() => document.body.offsetWidth));
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  return fonts.map((font) => font.postScriptName);
}

onEachDevice("small letters have the font of early readers", generate("goat lamb --size 6", ["--lower-case"]), async (page) => {
  assert.deepEqual(await fontsOf(page, "[role=gridcell]"), ["Primer-Bold"]);
  assert.deepEqual(await fontsOf(page, "#words bdi"), ["Primer"]);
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

for (const [colorScheme, device, paper] of [["light", LAPTOP, "rgb(243, 241, 234)"], ["dark", PHONE, "rgb(20, 22, 31)"]]) {
  test(`the accessibility audit passes in ${colorScheme} mode, in play, at the finish and in the question`, async () => {
    const page = await open(party, { ...device, colorScheme });
    assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor), paper);
    const [first, ...rest] = party.puzzles[0].words;
    await dragMouse(page, ends(first.cells));
    await page.click("#hint");
    await audit(page);
    for (const { cells } of rest) await dragMouse(page, ends(cells));
    await isWon(page);
    await audit(page);
    await page.click("#again");
    await audit(page);
  });
}

test("the accessibility audit passes with the zoom buttons and the cue, and when time is up", async () => {
  await audit(await open(zoo, SMALL_PHONE));
  const page = await open(quiz, SMALL_PHONE);
  await page.clock.fastForward(31_000);
  await audit(page);
});
