// Makes pages with the real program, and plays them as a pupil would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {[row: number, column: number]} Cell */
/** @typedef {{text: string, cells: Cell[]}} Answer */
/** @typedef {{url: string, puzzles: {words: Answer[], secret?: Answer}[]}} Sheet */

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const WHITEBOARD = { viewport: { width: 3840, height: 2160 }, hasTouch: true };

/** @type {(path: string) => string} */
export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const program = process.env.WORDSEARCH ?? inRepository("target/debug/wordsearch");
const folder = mkdtempSync(join(tmpdir(), "wordsearch-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pagesMade = 0;

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((it) => join(it, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("put chromium on the PATH, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** @type {(name: string, text: string) => string} */
export function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** @type {(args: string[]) => string} */
export function run(args) {
  const env = { HOME: folder, LANG: "C.UTF-8" };
  return execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe" });
}

/** @type {(word: {text: string, path?: Cell[], places: Record<string, number>[]}) => Answer} */
function answerOf({ text, path, places: [place] }) {
  if (path || !place) return { text: text.toUpperCase(), cells: path ?? [] };
  const [down, across] = [place.end_row - place.row, place.end_col - place.col];
  const cells = Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, step) =>
    [place.row + Math.sign(down) * step, place.col + Math.sign(across) * step]);
  return { text: text.toUpperCase(), cells };
}

/**
 * The answers come from the JSON of the same command, and not from the page.
 * @param {string[]} command
 * @param {string[]} pageOptions
 * @returns {Sheet}
 */
export function make(command, pageOptions = []) {
  const path = join(folder, `${++pagesMade}.html`);
  run([...command, ...pageOptions, "-o", path]);
  const puzzles = run([...command, "--format", "json"]).trim().split("\n").map((line) => {
    const { words, secret } = JSON.parse(line);
    return { words: words.map(answerOf).filter(({ cells }) => cells.length), secret: secret && answerOf(secret) };
  });
  return { url: pathToFileURL(path).href, puzzles };
}

/** @type {(options: string, pageOptions?: string[]) => Sheet} */
export const generate = (options, pageOptions) =>
  make(["generate", "--seed", "7", ...options.split(" ")], pageOptions);

/** @type {(page: Page, cell: Cell) => import("playwright-core").Locator} */
export const cellOf = (page, [row, column]) =>
  page.locator(`#grid > :nth-child(${row + 1}) > :nth-child(${column + 1})`);

/** @type {(page: Page, cells: Cell[]) => Promise<{x: number, y: number}[]>} */
export const middles = (page, cells) => page.evaluate((cells) => cells.map(([row, column]) => {
  const box = document.getElementById("grid").children[row].children[column].getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}), cells);

/** @type {(cells: Cell[]) => Cell[]} */
export const ends = (cells) => [cells[0], cells.at(-1)];

/** @type {(page: Page, cells: Cell[]) => Promise<void>} */
export async function dragMouse(page, cells) {
  const [first, ...rest] = await middles(page, cells);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** @type {(page: Page, points: {x: number, y: number}[]) => Promise<void>} */
export async function swipe(page, points) {
  const session = await page.context().newCDPSession(page);
  for (const [step, point] of points.entries()) {
    const type = step ? "touchMove" : "touchStart";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** @type {(page: Page, cells: Cell[]) => Promise<void>} */
export const dragFinger = async (page, cells) => swipe(page, await middles(page, cells));

/** @type {(page: Page, cells: Cell[]) => Promise<void>} */
export async function tap(page, cells) {
  for (const cell of cells) {
    await cellOf(page, cell).evaluate((it) => it.scrollIntoView({ block: "nearest", inline: "nearest" }));
    const [{ x, y }] = await middles(page, [cell]);
    await page.touchscreen.tap(x, y);
  }
}

/**
 * Walks to each cell by the arrows, from the one that has the focus, and presses Space.
 * @type {(page: Page, cells: Cell[]) => Promise<void>}
 */
export async function type(page, cells) {
  let [row, column] = await page.evaluate(() => [document.activeElement.parentNode, document.activeElement]
    .map((node) => [...node.parentNode.children].indexOf(node)));
  for (const [toRow, toColumn] of cells) {
    for (; row < toRow; row++) await page.keyboard.press("ArrowDown");
    for (; row > toRow; row--) await page.keyboard.press("ArrowUp");
    for (; column < toColumn; column++) await page.keyboard.press("ArrowRight");
    for (; column > toColumn; column--) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Space");
  }
}

/** @type {(page: Page) => Promise<void>} */
export async function passesAudit(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
}

/** @type {(values: number[], share: number) => string} */
export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)].toFixed(1);
