// Whole games in Firefox, with its own mouse and keyboard events.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { startFirefox } from "./marionette.js";
import { ends, file, generate } from "./support.js";

const run = generate("otter heron vole --title River --size 8 --secret newt --puzzles 2", ["--lower-case"]);
const trails = generate("--category fruits --trails");

/** WebDriver's names for keys. */
const [SPACE, LEFT, UP, RIGHT, DOWN] = [" ", "\uE012", "\uE013", "\uE014", "\uE015"];

test("Firefox wins by drags, clicks and keys, keeps the win, and plays Trails in a frame", async (t) => {
  const send = await startFirefox(t);
  const evaluate = (script, ...args) => send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  const text = (id) => evaluate((id) => document.getElementById(id).innerText, id);
  const moveTo = (selector) => evaluate((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return { type: "pointerMove", duration: 0, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }, selector);
  /** Presses on the first, moves over the rest, and lets go. */
  async function mouse(first, ...rest) {
    const actions = [await moveTo(first), { type: "pointerDown", button: 0 }];
    for (const selector of rest) actions.push(await moveTo(selector));
    actions.push({ type: "pointerUp", button: 0 });
    await send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
  const drag = (cells) => mouse(...cells.map(([row, column]) => `#grid > :nth-child(${row + 1}) > :nth-child(${column + 1})`));
  function press(keys) {
    const actions = keys.flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    return send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
  const steps = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
  const walk = (from, to) => [...steps(to[0] - from[0], UP, DOWN), ...steps(to[1] - from[1], LEFT, RIGHT), SPACE];

  await send("Navigate", { url: run.url });
  const { words: [typed, dragged, clicked], secret } = run.puzzles[0];
  const [first, last] = ends(typed.cells);
  await press([...walk([0, 0], first), ...walk(first, last), "?"]);
  assert.equal(await text("count"), "1/3");
  await drag(dragged.cells);
  for (const cell of ends(clicked.cells)) await drag([cell]);
  assert.deepEqual([await text("verdict"), await text("hints-used")], ["Well done!", "1"]);
  await drag(ends(secret.cells));
  assert.equal(await text("bonus"), "Bonus word: newt");
  const [inGrid, inPrimer, inFallback] = await evaluate(() => {
    const ruler = document.createElement("canvas").getContext("2d");
    return [getComputedStyle(document.getElementById("grid")).fontFamily, "Primer, serif", "serif"].map((family) =>
      Object.assign(ruler, { font: `600 40px ${family}` }).measureText("goat").width);
  });
  assert.ok(inGrid === inPrimer && inPrimer !== inFallback, "the font of early readers is in use");

  await mouse("#next");
  await drag(run.puzzles[1].words[0].cells);
  await send("Refresh");
  assert.deepEqual([await text("count"), await evaluate(() => document.querySelector("option").text)], ["1/3", "1. River ✓"]);
  await mouse("#restart");
  await mouse("#erase");
  assert.equal(await text("count"), "0/3");

  await send("Navigate", { url: pathToFileURL(file("around.html", "<!DOCTYPE html><body>")).href });
  await evaluate((html) => new Promise((loaded) => {
    const src = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    const frame = Object.assign(document.createElement("iframe"), { src, width: 700, height: 500 });
    frame.addEventListener("load", () => loaded(true));
    document.body.append(frame);
  }), readFileSync(new URL(trails.url), "utf8"));
  await send("SwitchToFrame", { id: 0 });
  for (const { cells } of trails.puzzles[0].words) {
    await drag(cells.slice(0, 2));
    await drag(cells.slice(1));
  }
  assert.equal(await text("verdict"), "Well done!");
});
