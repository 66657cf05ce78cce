// How soon the maker is ready, shows a change, and saves a class set.

import { statSync } from "node:fs";
import { LAPTOP, file, launch, percentile } from "../support.js";
import { MAKER, SPELLINGS, choose, settled, takeFile, themes } from "./maker.js";

/** @type {(name: string, times: number[]) => void} */
const report = (name, times) => console.log(`${name}: median ${percentile(times, 0.5)} ms, 95% within ${percentile(times, 0.95)} ms`);

/** Runs in the page. The milliseconds from an action until the next preview has been drawn. */
function untilShown(act) {
  const [start, sheet] = [act ? performance.now() : 0, document.getElementById("sheet")];
  if (act) document.getElementById("text").dispatchEvent(new Event("input"));
  return new Promise((shown) => { sheet.onload = () => requestAnimationFrame(() => shown(performance.now() - start)); });
}

console.log(`size: ${(statSync(new URL(MAKER)).size / 1e6).toFixed(2)} MB`);

// Each opening has a browser of its own, so that nothing is cached.
const [typing, examples] = [[], []];
for (let opening = 0; opening < 11; opening++) {
  const browser = await launch();
  const page = await browser.newPage(LAPTOP);
  await page.addInitScript(`window.shown = new Promise((shown) => addEventListener("DOMContentLoaded", () => shown((${untilShown})())))`);
  await page.goto(MAKER);
  examples.push(await page.evaluate(() => window.shown));
  typing.push(await page.evaluate(() => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd));
  await browser.close();
}
report("ready to type", typing);
report("first preview", examples);

const browser = await launch();
const page = await browser.newPage(LAPTOP);
await page.goto(MAKER);
await page.fill("#text", `${SPELLINGS.join("\n")}\n`);
await settled(page);
const changes = [];
for (const word of "daisy raisin explain contain remain".split(" ")) {
  for (const letters of [word.slice(0, 3), ...word.slice(3), "\n"]) {
    await page.evaluate((letters) => { document.getElementById("text").value += letters; }, letters);
    changes.push(await page.evaluate(untilShown, true));
  }
}
report("a preview of 11 to 15 words", changes);

/** Shuffles and saves at once, so the time is that of making the puzzles too. */
async function timeSaves(name) {
  const times = [];
  for (let saves = 0; saves < 11; saves++) {
    times.push(await page.evaluate(() => new Promise((saved) => {
      const start = performance.now();
      HTMLAnchorElement.prototype.click = () => saved(performance.now() - start);
      for (const id of ["shuffle", "save-pdf"]) document.getElementById(id).click();
    })));
    await settled(page);
  }
  report(name, times);
}
await choose(page, { Copies: "30" });
await timeSaves("a PDF of 30 puzzles");
await takeFile(page, file("themes.csv", themes(60)));
await choose(page, { Make: "a book", Paper: "Letter", "Large print": true });
await timeSaves("a book of 60 lists");
await browser.close();
