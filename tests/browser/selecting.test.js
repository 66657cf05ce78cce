// What a drag, a tap or a key comes to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isWon, onEachDevice, open, shows } from "./harness.js";
import { LAPTOP, file, make } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./support.js").Cell} Cell */

const garden = make(["print", file("garden.txt", `
C A T E R P I L L A R
Q Z Q Z Q Z Q Z Q Z Q
Z C A T Q Z O W L Z Q

cat
caterpillar
owl
`.trimStart())]);

/** @type {(row: number, from: number, to: number) => Cell[]} */
const across = (row, from, to) => [[row, from], [row, to]];

/** @type {(page: Page) => Promise<number>} */
const selected = (page) => page.locator("[aria-selected]").count();

onEachDevice("a word that was found is said to be so", garden, async (page, { drag, tap }) => {
  await drag(across(2, 6, 8));
  await drag(across(2, 8, 6));
  await shows(page, "status", "Already found: OWL");
  await drag(across(1, 0, 3));
  await shows(page, "status", "That is not one of the words.");
  await tap(across(2, 6, 8));
  await shows(page, "status", "Already found: OWL");
  await shows(page, "count", "1/3");
});

onEachDevice("the real CAT takes the ribbon from the one in CATERPILLAR", garden, async (page, { drag }) => {
  const bands = () => page.locator("#ribbons .band").evaluateAll((all) => all.map((it) => it.getAttribute("d")));
  await drag(across(0, 0, 2));
  assert.deepEqual(await bands(), ["M0 0L1 0L2 0"]);
  await drag(across(2, 1, 3));
  await shows(page, "status", "Found: CAT");
  await drag(across(0, 0, 2));
  await shows(page, "status", "Already found: CAT");
  await page.clock.runFor(500);
  await page.reload();
  assert.deepEqual(await bands(), ["M1 2L2 2L3 2"]);
  await shows(page, "count", "1/3");
});

onEachDevice("one cell too many is forgiven, at either end, but not two", garden, async (page, { drag }) => {
  for (const miss of [across(2, 6, 10), across(2, 5, 9), across(0, 0, 3)]) await drag(miss);
  await shows(page, "count", "0/3");
  await drag(across(2, 6, 9));
  await shows(page, "status", "Found: OWL");
  await drag(across(2, 0, 3));
  await shows(page, "status", "Found: CAT");
  assert.equal(await page.locator("#grid [aria-label]").count(), 6);
});

onEachDevice("a hint drops a half-made selection", garden, async (page, { tap, press }) => {
  await tap([[2, 9]]);
  await press("hint");
  assert.equal(await selected(page), 0);
  await tap(across(2, 1, 3));
  await shows(page, "status", "Found: CAT");
});

/** @type {(text: string, path: Cell[]) => object} */
const trail = (text, path) => ({ text, letters: text, clue: null, places: [], path });

/** A board that lacks cells at its edge, with a word of three letters and one inside another. */
const weather = make(["print", file("weather.json", JSON.stringify({
  version: 1,
  title: "Weather",
  grid: [[null, "T", "R", "A"], ["R", "A", "N", "I"], ["N", "I", "S", "U"], [null, null, null, "N"]],
  words: [
    trail("TRAIN", [[0, 1], [0, 2], [0, 3], [1, 3], [1, 2]]),
    trail("RAIN", [[1, 0], [1, 1], [2, 1], [2, 0]]),
    trail("SUN", [[2, 2], [2, 3], [3, 3]]),
  ],
}))]);
const [train, rain, sun] = ["TRAIN", "RAIN", "SUN"]
  .map((text) => weather.puzzles[0].words.find((it) => it.text === text).cells);

onEachDevice("a trail outlasts a lifted finger, and goes on by a drag or by taps", weather, async (page, { drag, tap }) => {
  await drag(train.slice(0, 2));
  assert.equal(await selected(page), 2);
  assert.match(await page.innerText("#status"), /^Not a word yet/);
  await drag(train.slice(1, 3));
  await drag(train.slice(3));
  assert.match(await page.innerText("#status"), /TRAIN$/);
  await drag(rain.slice(0, 2));
  await tap(rain.slice(2));
  await shows(page, "count", "2/3");
  await drag(rain);
  await shows(page, "status", "Already found: RAIN");
  assert.equal(await selected(page), 0);
});

onEachDevice("a false start is not in the way of the next trail", weather, async (page, { drag, tap }) => {
  // The word begins beside the end of what was kept, and runs through it.
  await drag([[2, 1], [1, 1]]);
  await drag(rain);
  await shows(page, "count", "1/3");
  await drag([[0, 2], [1, 2]]);
  await tap(sun);
  await shows(page, "count", "2/3");
  await drag([...train, [1, 1]]);
  await isWon(page);
});

onEachDevice("RAIN is not taken from TRAIN, and missing cells are not played", weather, async (page, { drag, tap }) => {
  await drag(train.slice(1));
  await shows(page, "status", "Yes, RAIN! But it is hidden somewhere else.");
  await shows(page, "count", "0/3");
  await drag([[3, 0], [3, 1]]);
  await tap([[0, 0]]);
  assert.equal(await selected(page), 4);
  await page.keyboard.press("Escape");
  await tap([...train].reverse());
  await shows(page, "count", "1/3");
  await drag([...sun, [3, 2], [3, 1]]);
  await drag(rain);
  await isWon(page);
});

onEachDevice("the keys play at once, and from a button", garden, async (page, { press }) => {
  for (const key of ["Space", "End", "Enter"]) await page.keyboard.press(key);
  await shows(page, "status", "Found: CATERPILLAR");
  await press("hint");
  for (const key of ["ArrowRight", "ArrowRight", "Space", "ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await shows(page, "status", "Found: CAT");
});

onEachDevice("a key that is held spends one hint", garden, async (page) => {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("?");
  await page.keyboard.up("?");
  assert.equal(await page.locator("#grid .hinted").count(), 1);
  await page.focus("#hint");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await page.locator("#grid .hinted").count(), 2);
});

test("the keys for the edges stop at the last letter of a board that lacks cells", async () => {
  const page = await open(weather, LAPTOP);
  const reached = [];
  for (const key of ["Home", "PageDown", "Home", "PageUp", "End"]) {
    await page.keyboard.press(key);
    reached.push(await page.innerText(":focus"));
  }
  assert.deepEqual(reached, ["T", "I", "N", "R", "I"]);
});
