// How soon a 30×30 page is ready, and how evenly it draws during a drag.

import { statSync } from "node:fs";
import { LAPTOP, inRepository, launch, make, middles, percentile } from "./support.js";

const list = inRepository("benches/lists/animals100.txt");
const { url } = make(["generate", "--words", list, "--size", "30", "--seed", "7"]);
const browser = await launch();
const page = await browser.newPage(LAPTOP);

// The page is hidden until its script has built it, so its first paint is the whole puzzle.
const loads = [];
for (let load = 0; load < 21; load++) {
  await page.goto("about:blank");
  await page.goto(url);
  loads.push(await page.evaluate(() => new Promise((resolve) => {
    new PerformanceObserver((paints) => {
      for (const paint of paints.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
    }).observe({ type: "paint", buffered: true });
  })));
}

// The pointer circles the middle, so that the selection changes all the time.
const [middle, corner] = await middles(page, [[15, 15], [1, 1]]);
const radius = middle.x - corner.x;
await page.mouse.move(middle.x, middle.y);
await page.mouse.down();
await page.evaluate(() => {
  window.frameTimes = [];
  requestAnimationFrame(function record(time) {
    window.frameTimes.push(time);
    requestAnimationFrame(record);
  });
});
for (let step = 0; step < 300; step++) {
  await page.mouse.move(middle.x + radius * Math.cos(step / 2), middle.y + radius * Math.sin(step / 2));
}
const times = await page.evaluate(() => window.frameTimes);
const frames = times.slice(1).map((time, index) => time - times[index]);
await browser.close();

console.log(`size: ${(statSync(new URL(url)).size / 1000).toFixed(1)} KB`);
console.log(`ready: median ${percentile(loads, 0.5)} ms, 95% within ${percentile(loads, 0.95)} ms`);
console.log(`drag: ${((1000 * frames.length) / (times.at(-1) - times[0])).toFixed(1)} frames a second,`,
  `95% within ${percentile(frames, 0.95)} ms`);
