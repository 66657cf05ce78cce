// The Chromium of one file of tests. A test fails if its page has an error or makes a request.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launch } from "./support.js";

/** @typedef {import("playwright-core").BrowserContext} BrowserContext */
/** @typedef {import("playwright-core").Page} Page */

/** @type {import("playwright-core").Browser} */
export let browser;
/** @type {string[]} Errors, breaches of the policy, and requests. */
export const faults = [];
/** @type {Map<object, Page>} The tabs that outlast a test, since a new one takes longer than most tests. */
export const tabs = new Map();

before(async () => { browser = await launch(); });
after(() => browser.close());
afterEach(async () => {
  const kept = [...tabs.values()].map((page) => page.context());
  for (const context of browser.contexts()) if (!kept.includes(context)) await context.close();
  assert.deepEqual(faults.splice(0), []);
});

/**
 * Opens a page whose faults are noted.
 * @param {BrowserContext} context
 * @param {string} url
 * @param {(request: import("playwright-core").Request, page: Page) => boolean} isAllowed
 * @returns {Promise<Page>}
 */
export async function openWatched(context, url, isAllowed) {
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => isAllowed(request, page) || faults.push(request.url()));
  await page.goto(url);
  return page;
}
