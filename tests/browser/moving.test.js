// Boards that are larger than their view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isInSight, isWon, onEachDevice, open, shows } from "./harness.js";
import { PHONE, SMALL_PHONE, cellOf, ends, file, generate, make, middles, swipe, tap } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./support.js").Cell} Cell */

/** A grid of 48×48, too large for any of the devices, with one word from each `[row, column, down, across]`. */
function field(words) {
  const rows = Array.from({ length: 48 }, () => Array(48).fill("Z"));
  for (const [word, [row, column, down, across]] of Object.entries(words)) {
    [...word].forEach((letter, at) => { rows[row + down * at][column + across * at] = letter; });
  }
  const text = `${rows.map((row) => row.join(" ")).join("\n")}\n\n${Object.keys(words).join("\n")}\n`;
  return make(["print", file("field.txt", text)]);
}

const wide = field({ OTTER: [30, 24, 0, 1], HERON: [32, 26, 1, 1], VOLE: [28, 26, 0, 1] });
const [otter, heron, vole] = ["OTTER", "HERON", "VOLE"].map((text) => wide.puzzles[0].words.find((it) => it.text === text).cells);

/** @type {(page: Page) => Promise<number[]>} */
const scrolled = (page) => page.locator("#view").evaluate((view) => [view.scrollLeft, view.scrollTop]);

/** @type {(page: Page, cell: Cell, right: number, bottom: number) => Promise<void>} Puts its middle so many pixels from the edges. */
const scrollTo = (page, cell, right, bottom) => cellOf(page, cell).evaluate((it, [right, bottom]) => {
  const view = document.getElementById("view");
  const [box, frame] = [it.getBoundingClientRect(), view.getBoundingClientRect()];
  view.scrollBy(box.x + box.width / 2 + right - frame.x - view.clientWidth, box.y + box.height / 2 + bottom - frame.y - view.clientHeight);
}, [right, bottom]);

/** @type {(page: Page, isFinger: boolean, points: {x: number, y: number}[]) => Promise<void>} It rests on each. */
async function dragSlowly(page, isFinger, points) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [step, { x, y }] of points.entries()) {
    await (isFinger ? touch(step ? "touchMove" : "touchStart", { x, y }) : page.mouse.move(x, y));
    if (step) await page.clock.runFor(800);
    else if (!isFinger) await page.mouse.down();
  }
  await (isFinger ? touch("touchEnd") : page.mouse.up());
}

onEachDevice("a word at the edge of the view stays under the finger", wide, async (page, { isFinger }) => {
  // It ends at one edge, and runs along the other.
  await scrollTo(page, otter.at(-1), 10, 10);
  const before = await scrolled(page);
  await dragSlowly(page, isFinger, await middles(page, [otter[0], otter[2], otter.at(-1)]));
  assert.deepEqual(await scrolled(page), before);
  await shows(page, "status", "Found: OTTER");
});

onEachDevice("the board slides along a word that runs out of view, as far as its end", wide, async (page, { isFinger }) => {
  for (const [cells, text] of [[vole, "VOLE"], [heron, "HERON"]]) {
    await scrollTo(page, cells[1], 10, 150);
    await dragSlowly(page, isFinger, await middles(page, cells.slice(0, 2)));
    await shows(page, "status", `Found: ${text}`);
  }
});

onEachDevice("a large board says how to move it, and its buttons keep their places", wide, async (page, { press }) => {
  assert.match(await page.innerText("#status"), /^Move the grid with two fingers, or press\s+and drag\.$/);
  await isInSight(page, "#status");
  const places = () => Promise.all(["hint", "smaller", "larger"].map((id) => page.locator(`#${id}`).boundingBox()));
  const before = await places();
  for (const id of ["pan", "hint", ...Array(6).fill("smaller"), "larger"]) {
    await press(id);
    assert.deepEqual(await places(), before, id);
    const scrolls = await page.locator("#view").evaluate((view) => view.scrollHeight > view.clientHeight);
    assert.equal(await page.isVisible("#pan"), scrolls);
  }
  assert.match(await page.innerText("#status"), /^Move the grid/);
});

for (const device of [PHONE, SMALL_PHONE]) {
  test(`one finger is no fling, and two move and zoom the board (${device.viewport.width}×${device.viewport.height})`, async () => {
    const page = await open(wide, device, () => {
      window.prevented = new Set();
      addEventListener("touchmove", (event) => window.prevented.add(`${event.touches.length} ${event.defaultPrevented}`));
    });
    await swipe(page, [300, 200, 100].map((x) => ({ x, y: 200 })));
    await page.tap("#hint");
    assert.equal(await page.locator("#grid .hinted").count(), 1);
    const [before] = await scrolled(page);
    const session = await page.context().newCDPSession(page);
    const touch = (type, x, ...ys) => session.send("Input.dispatchTouchEvent", { type, touchPoints: ys.map((y, id) => ({ x, y, id })) });
    // One finger lands and moves a little before the other.
    await touch("touchStart", 300, 150);
    await touch("touchMove", 280, 150);
    await touch("touchStart", 280, 150, 220);
    for (const x of [260, 180, 100]) await touch("touchMove", x, 150, 220);
    assert.equal((await scrolled(page))[0], before + 180);
    const width = async () => (await cellOf(page, [0, 0]).boundingBox()).width;
    const narrow = await width();
    await touch("touchMove", 100, 120, 250);
    await touch("touchEnd");
    assert.ok(await width() > 1.3 * narrow);
    assert.deepEqual(await page.evaluate(() => [...window.prevented]), ["1 true", "2 true"]);
    assert.equal(await page.locator("[aria-selected], .missed").count(), 0);
  });
}

test("a grid too large for a phone is moved, zoomed and won", async () => {
  const large = generate("otter heron vole newt --size 40");
  const page = await open(large, PHONE);
  assert.ok((await cellOf(page, [0, 0]).boundingBox()).width >= 24);
  const [start, edge] = [{ x: 200, y: 200 }, { x: 350, y: 200 }];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(edge.x, edge.y);
  await page.clock.runFor(500);
  await page.mouse.up();
  const [followed] = await scrolled(page);
  assert.ok(followed > 30, "a drag at the edge brings more into view");
  await page.tap("#pan");
  await swipe(page, [start, { x: 150, y: 200 }, { x: 100, y: 200 }]);
  assert.equal((await scrolled(page))[0], followed + 100);
  for (let step = 0; step < 5; step++) await page.click("#smaller");
  assert.equal(await page.locator("#view").evaluate((view) => view.scrollWidth - view.clientWidth), 0);
  for (let step = 0; step < 4; step++) await page.click("#larger");
  for (const { cells } of large.puzzles[0].words) await tap(page, ends(cells));
  await isWon(page);
});
