// Whole jobs, from the words to the file, each checked against the command line.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { file, inRepository, run } from "../support.js";
import { open } from "./harness.js";
import { SPELLINGS, choose, dropFile, pagesOf, save, settled, takeFile, themes } from "./maker.js";

const spellings = file("spellings.txt", SPELLINGS.join("\n"));
const fixture = (name) => inRepository(`tests/fixtures/documents/${name}`);
let made = 0;

/** The file that the command line makes with the maker's usual choices. */
function byCommand(words, flags) {
  const path = file(`${++made}.pdf`, "");
  const usual = ["--seed", "1", ...(flags.includes("--paper") ? [] : ["--paper", "a4"]), ...(flags.includes("--book") ? [] : ["--name-line"])];
  run(["generate", ...words, ...flags.split(" ").filter(Boolean), ...usual, "-o", path]);
  return path;
}

async function pdfPages(page) {
  return pagesOf((await save(page, "PDF")).path);
}

test("a primary teacher makes three levels for her class", async () => {
  const page = await open();
  assert.ok(await page.isVisible("#example"));
  await page.fill("#text", SPELLINGS.join("\n"));
  await choose(page, { Title: "Sounds", Level: "3 levels", "Copies •": "2", "Copies ••": "3", "Lower case": true });
  assert.ok(await page.isHidden("#example"));
  assert.equal(await page.innerText("#totals"), "6 puzzles on 8 pages, with the answers");

  const { name, path } = await save(page, "PDF");
  const pages = pagesOf(path);
  assert.equal(name, "wordsearch-sounds.pdf");
  assert.deepEqual(pages.map((it) => it.includes("across and down.")), [true, true, false, false, false, false, false, false]);
  for (const word of SPELLINGS) assert.ok(pages[5].includes(word), word);
  assert.deepEqual(pages, pagesOf(byCommand(["--words", spellings], "--title Sounds --levels 2,3,1 --lower-case")));
});

test("each kind of puzzle is the command line's", async () => {
  const page = await open();
  await page.fill("#text", SPELLINGS.join("\n"));
  for (const [choices, flags] of [
    [{ Puzzle: "Trails" }, "--trails"],
    [{ Puzzle: "straight", Level: "hard", Shape: "heart" }, "--difficulty hard --shape heart"],
    [{ Shape: "none", Level: "normal", Message: "Splendid", List: "no list" }, "--difficulty normal --message Splendid --no-list"],
  ]) {
    await choose(page, choices);
    assert.deepEqual(await pdfPages(page), pagesOf(byCommand(["--words", spellings], flags)), flags);
  }
});

test("Word, Excel and OpenDocument files are read as the command line reads them", async () => {
  const page = await open();
  for (const name of ["letter.docx", "styled.xlsx", "themes.xls", "letter.odt"]) {
    await takeFile(page, fixture(name));
    assert.doesNotMatch(await page.innerText("#form"), /--/);
    assert.deepEqual(await pdfPages(page), pagesOf(byCommand(["--words", fixture(name)], "")), name);
  }
  await page.selectOption("#list", "Rivers");
  assert.deepEqual(await pdfPages(page), pagesOf(byCommand(["--words", fixture("letter.odt")], "--list Rivers")));
});

test("a language teacher drops a glossary, swaps its columns and leaves a word out", async () => {
  const page = await open();
  await dropFile(page, "Vokabeln.csv", Buffer.from("English,Deutsch\ncap,die Mütze\ncheese,der Käse\ndoor,die Tür\n"));
  await page.click("#swap");
  await page.getByLabel("die Tür").uncheck();
  await choose(page, { List: "clues", Language: "Deutsch", Level: "beginner", Accents: "spell out", Articles: "left out" });
  assert.equal(await page.innerText("#word-count"), "2 words, with clues");
  assert.equal(await page.innerText("#changed"), "Accents, Articles");
  const [sheet, answers] = await pdfPages(page);
  assert.deepEqual([/cap/, /cheese/, /door/, /M(ü|ue)tze/i].map((it) => it.test(sheet)), [true, true, false, false]);
  assert.match(answers, /MUETZE/);

  await page.click("#table summary");
  await page.locator("#table").getByLabel("Header").selectOption("no");
  await settled(page);
  assert.equal(await page.innerText("#word-count"), "4 words, with clues");
});

test("an author makes a book, and can stop it on the way", async () => {
  const [page, path] = [await open(), file("themes.csv", themes(12))];
  await takeFile(page, path);
  await choose(page, { Make: "a book", Title: "Beasts", Author: "Anon", Paper: "6×9 in", "Large print": true });
  const book = pagesOf(byCommand(["--words", path], "--each-list --book --title Beasts --author Anon --paper 6x9in --large-print"));
  assert.deepEqual(await pdfPages(page), book);
  await page.click("#shared summary");
  assert.ok((await page.locator("#shared-words li:visible").count()) > 50);

  // These go on for far longer than the test does.
  await takeFile(page, file("more.csv", themes(20)));
  await choose(page, { Make: "a sheet each", Puzzle: "Trails" });
  await page.fill("#choice-copies", "99");
  await page.getByText(/^Puzzle \d+ of 1980$/).waitFor();
  await page.click("#cancel");
  assert.equal(await page.innerText("#problem"), "You stopped this before it was made.");
  await page.click("#save-pdf");
  await page.click("#cancel");
  await page.waitForSelector("#progress", { state: "hidden" });
  assert.equal(await page.innerText("#news"), "");
  await choose(page, { Copies: "1" });
  assert.match(await page.innerText("#totals"), /^20 puzzles/);
});

test("a category is played, and saved as the pupil's page and as pictures", async () => {
  const page = await open();
  await page.getByRole("radio", { name: "Category" }).check();
  await page.selectOption("#category", "fruits");
  await settled(page);
  const command = ["generate", "--category", "fruits", "--seed", "1"];
  assert.equal((await save(page, "Pupil's page")).bytes.toString(), run([...command, "--format", "html"]));

  const [{ places: [place] }] = JSON.parse(run([...command, "--format", "json"])).words;
  await page.click("#play");
  const game = page.frameLocator("#game iframe");
  for (const [row, column] of [[place.row, place.col], [place.end_row, place.end_col]]) {
    await game.locator(`#grid > :nth-child(${row + 1}) > :nth-child(${column + 1})`).click({ force: true });
  }
  await game.locator("#count", { hasText: /^1\// }).waitFor();
  await page.getByRole("button", { name: "Close" }).click();

  const sheet = await save(page, "Picture");
  await page.click("#answers");
  await page.waitForSelector("#sheet[alt='Answers, page 1 of 1']");
  const answers = await save(page, "Picture");
  assert.deepEqual([sheet.name, answers.name, sheet.bytes.toString("latin1", 1, 4)], ["wordsearch-fruits.png", "wordsearch-fruits-solution.png", "PNG"]);
  assert.ok(!sheet.bytes.equals(answers.bytes));
});

test("Print gives the browser every page, and nothing else", async () => {
  const page = await open({}, () => { window.print = () => { window.isPrinted = true; }; });
  const printed = async () => {
    const path = file("printed.pdf", "");
    writeFileSync(path, await page.pdf({ preferCSSPageSize: true }));
    assert.match(readFileSync(path, "latin1"), /MediaBox \[0 0 59[45]\S* 84[12]/);
    return pagesOf(path);
  };
  await page.fill("#text", SPELLINGS.join("\n"));
  await choose(page, { Copies: "3" });
  assert.equal((await printed()).length, 1);
  await page.click("#print");
  await page.waitForFunction(() => window.isPrinted);
  const pages = await printed();
  assert.equal(pages.length, 4);
  assert.doesNotMatch(pages.join(), /Shuffle|Choices/);
});

test("a letter that no font has asks for one, and the user's font is used", async () => {
  const page = await open();
  await page.fill("#text", "日本\n東京");
  assert.match(await page.innerText("#problem:not(:empty)"), /choose a font that has it/);
  await page.fill("#text", "otter\nheron");
  await page.setInputFiles("#font", inRepository("assets/fonts/Primer-Regular.ttf"));
  await page.waitForSelector("#changed:text('Font')");
  assert.match((await save(page, "PDF")).bytes.toString("latin1"), /Primer/);
});
