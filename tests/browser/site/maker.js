// Uses the maker that `scripts/site.sh` has built, as a teacher would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inRepository } from "../support.js";

/** @typedef {import("playwright-core").Page} Page */

export const MAKER = pathToFileURL(inRepository("target/site/index.html")).href;
export const SPELLINGS = "rain train snail paint chain again wait tail brain afraid".split(" ");

/** @type {(page: Page) => Promise<unknown>} Waits until the preview is that of the form. */
export const settled = (page) => page.waitForSelector("#result[aria-busy=false]:has(#sheet[src], #problem:not(:empty))");

/**
 * Sets fields by their labels, and unfolds the rarer ones if it has to.
 * @type {(page: Page, choices: Record<string, string | boolean>) => Promise<void>}
 */
export async function choose(page, choices) {
  for (const [label, value] of Object.entries(choices)) {
    await settled(page);
    const control = page.locator("#choices").getByLabel(label, { exact: true });
    if (!(await control.isVisible())) await page.click("#more summary");
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate((it) => it.matches("select"))) await control.selectOption({ label: value });
    else await control.fill(value);
  }
  await settled(page);
}

/** @type {(page: Page, path: string) => Promise<void>} */
export async function takeFile(page, path) {
  await page.setInputFiles("#file", path);
  await page.waitForFunction((path) => path.endsWith(`/${document.getElementById("file-name").textContent}`), path);
  await settled(page);
}

/** @type {(page: Page, name: string, bytes: Buffer) => Promise<void>} */
export const dropFile = (page, name, bytes) => page.evaluate(([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}, [name, [...bytes]]);

/** @type {(page: Page, button: string) => Promise<{name: string, path: string, bytes: Buffer}>} */
export async function save(page, button) {
  const saving = page.waitForEvent("download");
  saving.catch(() => {});
  await page.getByRole("button", { name: button }).click();
  assert.match(await page.innerText("#news:not(:empty)"), /is with your downloads/);
  const download = await saving;
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

/** @type {(path: string) => string[]} The text of each page, as Poppler reads it. */
export const pagesOf = (path) =>
  execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);

/** @type {(lists: number) => string} Themes of 22 words, as a table. */
export function themes(lists) {
  const words = readFileSync(inRepository("benches/lists/animals100.txt"), "utf8").match(/^[a-z]{4,10}$/gim);
  const rows = Array.from({ length: lists * 22 }, (_, row) =>
    `Theme ${Math.floor(row / 22) + 1},${words[row % words.length]}\n`);
  return `Theme,Word\n${rows.join("")}`;
}
