// The maker works by keyboard, on a phone, from a host and in Firefox, and passes the audit.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { startFirefox } from "../marionette.js";
import { LAPTOP, PHONE, file, passesAudit } from "../support.js";
import { open } from "./harness.js";
import { MAKER, choose, pagesOf, save, settled, takeFile, themes } from "./maker.js";

for (const [device, colorScheme] of [[LAPTOP, "light"], [PHONE, "dark"]]) {
  test(`every part passes the audit, and fits a screen ${device.viewport.width} wide`, async () => {
    const page = await open({ ...device, colorScheme });
    const check = async () => {
      await passesAudit(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    };
    await check();
    await takeFile(page, file(`${"long".repeat(20)}.csv`, themes(3)));
    await page.click("#word-lists summary");
    await page.click("#table summary");
    await choose(page, { Make: "a sheet each", Seed: "2" });
    await check();
    await choose(page, { Size: "6×6" });
    await check();
    await page.click("#show-licences");
    assert.match(await page.locator("#about[open] pre").innerText(), /MIT License[^]*Open Font License[^]*krilla/i);
  });
}

test("a worksheet is made by keyboard alone", async () => {
  const page = await open();
  const tabTo = async (id) => {
    for (let presses = 0; (await page.evaluate(() => document.activeElement.id)) !== id; presses++) {
      assert.ok(presses < 40, `Tab never comes to #${id}`);
      await page.keyboard.press("Tab");
    }
  };
  for (const [id, keys] of [["text", "otter\nheron"], ["choice-title", "River"], ["choice-level", "3"], ["choice-lower_case", " "], ["choice-lowest_copies", "2"]]) {
    await tabTo(id);
    await page.keyboard.type(keys);
    await settled(page);
  }
  await tabTo("save-pdf");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.equal(pagesOf(await download.path()).filter((it) => it.includes("River")).length, 5);
  await tabTo("next");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#place:text('2 of 4')");
});

test("it works from a host, and asks it for nothing more", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(MAKER)));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const page = await open({ url: `http://127.0.0.1:${server.address().port}/maker/` });
  await page.fill("#text", "otter\nheron");
  assert.match(pagesOf((await save(page, "PDF")).path)[0], /otter/i);
  assert.deepEqual(asked, ["/maker/"]);
});

test("Firefox previews what is typed, and keeps it", async (t) => {
  const send = await startFirefox(t);
  await send("SetTimeouts", { implicit: 120_000 });
  const find = async (value) => Object.values(await send("FindElement", { using: "css selector", value }))[0];
  await send("Navigate", { url: MAKER });
  await send("ElementSendKeys", { id: await find("#text"), text: "otter\nheron\nvole" });
  await send("Refresh");
  await find("#result[aria-busy=false] #sheet[src]");
  assert.equal(await send("GetElementText", { id: await find("#word-count") }), "3 words");
  await send("ElementClick", { id: await find("#play") });
  await send("SwitchToFrame", { element: await find("#game[open] iframe") });
  assert.equal(await send("GetElementText", { id: await find("#page:not([hidden]) #count") }), "0/3");
});
