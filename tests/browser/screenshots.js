// Pictures of the page at several sizes, for a person to look over. They go to target/screenshots.
// With arguments, only the scenes whose names start with one of them are taken.

import { LAPTOP, PHONE, SMALL_PHONE, TABLET, dragMouse, generate, inRepository, launch } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const dark = { colorScheme: "dark" };
const animals = generate("--category animals --difficulty normal");
const trails = generate("--category fruits --trails --puzzles 3");
const heart = generate("--category flowers --shape heart --secret bee --message Spring", ["--time", "5:00"]);
const large = generate("--category animals --size 30 --count 30");
const clues = generate("--category planets --difficulty hard", ["--clues", "--lower-case"]);
const small = generate("cat dog goat pig lamb hen --title Farm --difficulty easy --size 8", ["--lower-case"]);

/** @type {(page: Page) => Promise<void>} */
const hint = (page) => page.click("#hint");
/** @type {(page: Page) => Promise<void>} */
const runOut = (page) => page.clock.fastForward("05:01");
/** @type {(page: Page) => Promise<void>} */
const restart = (page) => page.click("#restart");

/** Each has a name, a page, a device, the share of the words to find first, and what to do then. */
const scenes = [
  ["phone", animals, PHONE, 0.5, hint],
  ["phone-trails", trails, { ...PHONE, ...dark }, 0.6, hint],
  ["phone-won", heart, { ...PHONE, ...dark }, 1],
  ["phone-large", large, PHONE, 0, hint],
  ["phone-hebrew", generate("שלום כלב חתול ספר --language he"), PHONE, 0.5, hint],
  ["phone-lower-case", small, PHONE, 0.5],
  ["phone-restart", animals, PHONE, 0.5, restart],
  ["small", animals, SMALL_PHONE, 0],
  ["small-trails", trails, SMALL_PHONE, 0],
  ["small-won", heart, SMALL_PHONE, 1],
  ["small-large", large, SMALL_PHONE, 0],
  ["small-time-up", heart, SMALL_PHONE, 0.7, runOut],
  ["sideways", trails, { ...PHONE, viewport: { width: 640, height: 360 } }, 0.3],
  ["tablet", clues, TABLET, 0.4, hint],
  ["laptop", animals, { ...LAPTOP, ...dark }, 0.7, hint],
  ["laptop-time-up", heart, LAPTOP, 0.5, runOut],
  ["laptop-clues", clues, LAPTOP, 0.4],
  ["laptop-won", trails, { ...LAPTOP, ...dark }, 1],
];

const wanted = process.argv.slice(2);
const browser = await launch();
for (const [name, { url, puzzles: [{ words }] }, device, share, then] of scenes) {
  if (wanted.length && !wanted.some((it) => name.startsWith(it))) continue;
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await page.clock.install();
  await page.goto(url);
  for (const { cells } of words.slice(0, words.length * share)) await dragMouse(page, cells);
  await then?.(page);
  await page.screenshot({ path: inRepository(`target/screenshots/${name}.png`) });
  await page.close();
}
await browser.close();
