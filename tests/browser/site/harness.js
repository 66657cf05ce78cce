// Opens the maker for its tests.

import { browser, openWatched } from "../chromium.js";
import { LAPTOP } from "../support.js";
import { MAKER, settled } from "./maker.js";

/** @typedef {import("playwright-core").Page} Page */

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
  const page = await openWatched(context, url, (request) => request.url() === url || /^(blob|data):/.test(request.url()));
  await settled(page);
  return page;
}
