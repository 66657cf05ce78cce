// Makes the picture of the maker for the manual.

import { inRepository, launch } from "../support.js";
import { MAKER, choose } from "./maker.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1366, height: 840 }, locale: "en-GB" });
await page.goto(MAKER);
await page.fill("#text", "crab\nwave\nshell\ncoral\nwhale\noyster");
await choose(page, { Title: "At the seaside", Shape: "fish", "Lower case": true });
await page.focus("#choice-level");
await page.screenshot({ path: inRepository("docs/images/site.png") });
await browser.close();
