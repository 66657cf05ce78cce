// What the tests of the pupil's page share. Its clock is a fake one, so that no test is timed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, openWatched, tabs } from "./chromium.js";
import { LAPTOP, PHONE, SMALL_PHONE, dragFinger, dragMouse, file, middles, passesAudit, tap } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./support.js").Cell} Cell */

const blank = pathToFileURL(file("blank.html", "")).href;

/**
 * @param {{url: string}} sheet
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {string | (() => void)} [prepare] Runs in the page before its script.
 * @returns {Promise<Page>}
 */
export async function open({ url }, device, prepare) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  if (prepare) await context.addInitScript(prepare);
  return openWindow(context, url);
}

/** @type {(context: import("playwright-core").BrowserContext, url: string) => Promise<Page>} */
export const openWindow = (context, url) =>
  openWatched(context, url, (request, page) => request.isNavigationRequest() && request.frame() === page.mainFrame());

/** @type {(page: Page, id: string, text: string) => Promise<void>} */
export const shows = async (page, id, text) => assert.equal(await page.innerText(`#${id}`), text);

/** @type {(page: Page) => Promise<void>} */
export async function isWon(page) {
  assert.ok(await page.isVisible("#finish"), `only ${await page.innerText("#count")} are found`);
  assert.match(await page.innerText("#words-found"), /^(\d+)\/\1$/);
}

/** @type {(page: Page) => Promise<void>} */
export async function audit(page) {
  // The audit waits on timers of its own.
  await page.clock.resume();
  await passesAudit(page);
}

/**
 * The test, on two phones and a laptop. It is given the open page, and that device's way to drag
 * over cells, to tap them, and to press a button.
 * @param {string} name
 * @param {{url: string}} sheet
 * @param {(page: Page, hand: {
 *   drag: (cells: Cell[]) => Promise<void>,
 *   tap: (cells: Cell[]) => Promise<void>,
 *   press: (id: string) => Promise<void>,
 *   isFinger: boolean,
 * }) => Promise<void>} play
 */
export function onEachDevice(name, sheet, play) {
  for (const device of [PHONE, SMALL_PHONE, LAPTOP]) {
    test(`${name} (${device.viewport.width}×${device.viewport.height})`, async () => {
      if (!tabs.has(device)) tabs.set(device, await open({ url: blank }, device));
      const page = tabs.get(device);
      // A page saves as it is left, so storage is cleared from another.
      await page.goto(blank);
      await page.evaluate(() => localStorage.clear());
      await page.goto(sheet.url);
      const isFinger = Boolean(device.hasTouch);
      const click = async (cells) => {
        for (const { x, y } of await middles(page, cells)) await page.mouse.click(x, y);
      };
      await play(page, {
        drag: (cells) => (isFinger ? dragFinger : dragMouse)(page, cells),
        tap: (cells) => (isFinger ? tap(page, cells) : click(cells)),
        press: (id) => (isFinger ? page.tap(`#${id}`) : page.click(`#${id}`)),
        isFinger,
      });
    });
  }
}

/** @type {(page: Page, selector: string) => Promise<void>} Nothing is scrolled, and nothing covers or cuts it. */
export async function isInSight(page, selector) {
  const isWhole = await page.locator(selector).evaluate((it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const isOnTop = (y) => it.contains(document.elementFromPoint((left + right) / 2, y));
    const isCut = getComputedStyle(it).overflowY !== "visible" && it.scrollHeight > it.clientHeight;
    return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2) && !isCut;
  });
  assert.ok(isWhole, `${selector} is not wholly in sight`);
}
