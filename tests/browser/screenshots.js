// Pictures of the page at several sizes, for a person to look over. They go to target/screenshots.

import { LAPTOP, PHONE, TABLET, dragMouse, generate, inRepository, launch } from "./support.js";

const dark = { colorScheme: "dark" };
const animals = generate("--category animals --difficulty normal");
const trails = generate("--category fruits --trails --puzzles 3");
const heart = generate("--category flowers --shape heart --secret bee --message Spring", ["--time", "5:00"]);

/** Each has a name, a page, a device, and the share of the words to find first. */
const scenes = [
  ["phone", animals, PHONE, 0.5],
  ["phone-trails", trails, { ...PHONE, ...dark }, 0.6],
  ["phone-won", heart, { ...PHONE, ...dark }, 1],
  ["phone-large", generate("--category animals --size 30 --count 30"), PHONE, 0],
  ["phone-hebrew", generate("שלום כלב חתול ספר --language he"), PHONE, 0.5],
  ["tablet", generate("--category planets --difficulty hard", ["--clues", "--lower-case"]), TABLET, 0.4],
  ["laptop", animals, { ...LAPTOP, ...dark }, 0.7],
  ["laptop-shape", heart, LAPTOP, 0.5],
  ["laptop-won", trails, { ...LAPTOP, ...dark }, 1],
];

const browser = await launch();
for (const [name, { url, puzzles: [{ words }] }, device, share] of scenes) {
  const page = await browser.newPage(device);
  await page.goto(url);
  for (const { cells } of words.slice(0, words.length * share)) await dragMouse(page, cells);
  if (share < 1) await page.click("#hint");
  await page.waitForTimeout(share < 1 ? 900 : 1900);
  await page.screenshot({ path: inRepository(`target/screenshots/${name}.png`) });
  await page.close();
}
await browser.close();
