// A Chromium for the maker's tests. A test fails if its page has an error or makes a request.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { LAPTOP, launch } from "../support.js";
import { MAKER, settled } from "./maker.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {string[]} */
const faults = [];

before(async () => { browser = await launch(); });
after(() => browser.close());
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults.splice(0), []);
});

/**
 * @param {import("playwright-core").BrowserContextOptions & {url?: string}} [options]
 * @param {string | (() => void)} [prepare] Runs in the page before its script.
 */
export async function open({ url, ...device } = {}, prepare) {
  const context = await browser.newContext({ locale: "en-GB", ...LAPTOP, ...device });
  context.setDefaultTimeout(120_000);
  if (prepare) await context.addInitScript(prepare);
  return openWindow(context, url);
}

/** @type {(context: import("playwright-core").BrowserContext, url?: string) => Promise<Page>} */
export async function openWindow(context, url = MAKER) {
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url() === url || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
  await page.goto(url);
  await settled(page);
  return page;
}
