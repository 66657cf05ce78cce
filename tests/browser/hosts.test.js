// The page among others: on a host, in a frame, and with text that looks like markup.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { faults } from "./chromium.js";
import { isWon, open, shows } from "./harness.js";
import { picnic } from "./sheets.js";
import { LAPTOP, cellOf, dragMouse, ends, file, generate, make } from "./support.js";

test("users' text stays text", async () => {
  const markup = "</title></script><img src=x onerror=alert(1)> {{data}} {word} $& &amp;";
  const list = file("markup.json", JSON.stringify([{ text: "otter", clue: markup }, { text: "heron" }]));
  const page = await open(make(["generate", "--seed", "7", "--words", list, "--title", markup], ["--clues"]), LAPTOP);
  assert.equal(await page.title(), markup);
  await shows(page, "title", markup);
  assert.ok((await page.innerText("#words")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});

test("from a web host it asks for nothing more, and the policy stops what is added", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(picnic.url)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  const page = await open({ url: `http://127.0.0.1:${server.address().port}/` }, LAPTOP);
  for (const { cells } of picnic.puzzles[0].words) await dragMouse(page, ends(cells));
  await isWon(page);
  assert.deepEqual(faults, []);
  page.removeAllListeners("console");
  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement("style"), { textContent: "main { opacity: 0 }" }));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    const fetched = await fetch("/more").then(() => true, () => false);
    return [getComputedStyle(document.querySelector("main")).opacity, "ran" in window, fetched];
  });
  assert.deepEqual(outcome, ["1", false, false]);
  assert.deepEqual(asked, ["/"]);
});

const framed = generate("otter heron vole --size 6 --puzzles 2", ["--lower-case"]);

// Chromium gives no storage to a sandbox, or to a blob that a page on a disk has made.
for (const [source, sandbox, hasStorage] of [["src", null, false], ["src", "allow-scripts", false], ["srcdoc", null, true]]) {
  const name = `${source === "src" ? "a blob" : "srcdoc"} in a ${sandbox ? "sandbox" : "frame"}`;
  test(`a run plays from ${name}, and leaves the page around it still`, async () => {
    const around = file("around.html", "<!DOCTYPE html><body style='height: 300vh'>");
    const page = await open({ url: pathToFileURL(around).href }, LAPTOP);
    page.removeAllListeners("request");
    await page.evaluate(([html, source, sandbox]) => new Promise((loaded) => {
      const frame = Object.assign(document.createElement("iframe"), { width: 900, height: 600, onload: loaded });
      frame.style.marginTop = "150vh";
      if (sandbox) frame.sandbox = sandbox;
      frame[source] = source === "src" ? URL.createObjectURL(new Blob([html], { type: "text/html" })) : html;
      document.body.append(frame);
    }), [readFileSync(new URL(framed.url), "utf8"), source, sandbox]);
    const [frame] = page.mainFrame().childFrames();
    await frame.waitForSelector("[role=gridcell]");
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.equal(await frame.evaluate(() => { try { return Boolean(localStorage); } catch { return false; } }), hasStorage);
    for (const cell of framed.puzzles[0].words.flatMap(({ cells }) => ends(cells))) await cellOf(frame, cell).click();
    await frame.click("#next");
    await frame.selectOption("#chooser", { index: 0 });
    await isWon(frame);
    await frame.click("#again");
    await frame.click("#erase");
    await shows(frame, "count", "0/3");
  });
}
