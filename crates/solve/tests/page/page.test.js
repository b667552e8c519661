// Drives the page in Chromium, which is CHROMIUM or else `chromium` on the PATH.
// With SCREENSHOTS set, it also redraws the pictures in the READMEs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "solve-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--disable-background-networking"],
});
const complaints = [];
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function open(query, { lang = "en", ...options } = {}) {
  const args = ["run", "-q", "--", ...query.split(" "), "--html", "--lang", lang];
  const file = join(folder, "search.html");
  writeFileSync(file, execFileSync("cargo", args, { maxBuffer: 2e6 }));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.on("pageerror", (error) => complaints.push(`${query}: ${error}`));
  page.on("console", (message) => message.type() === "error" && complaints.push(`${query}: ${message.text()}`));
  page.on("request", (request) => request.url().endsWith("/search.html") || complaints.push(request.url()));
  await page.clock.install();
  await page.goto(pathToFileURL(file).href);
  return page;
}

async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

const texts = async (page, selector) => (await page.locator(selector).allTextContents()).join(" ");

test("the keyboard steps through a small search", async () => {
  const page = await open("hide-seek 5 17");
  assert.equal(await texts(page, "#queue li"), "5");
  // Take 5 and make its three moves; take 4, and go to 3 and back to 5.
  await press(page, "ArrowRight", 7);
  assert.equal(await texts(page, "#queue li"), "6 10 3");
  assert.equal(await texts(page, "#seen li"), "3 4 5 6 10");
  assert.equal(await texts(page, ".node.current"), "4");
  assert.equal(await texts(page, ".node.again"), "5");
  assert.match(await texts(page, "#caption"), /4 \+1 → 5 refused: already seen/);
  await press(page, "ArrowLeft");
  assert.equal(await texts(page, ".node.new"), "3");
  assert.ok(await page.isHidden("#route-box"));
  await press(page, "End");
  assert.equal(await texts(page, ".node.route"), "5 4 8 16 17");
  assert.ok(await page.isVisible("#route-box"));
  await press(page, "Home");
  assert.equal(await texts(page, ".node"), "5");
});

test("it plays to the end, and pauses, whichever button has the focus", async () => {
  const page = await open("dslr 1234 3412");
  await page.click("#next");
  await press(page, "Space");
  await page.clock.runFor(2000);
  await press(page, "Space");
  const paused = await page.inputValue("#position");
  await page.clock.runFor(5000);
  assert.ok(paused > 2 && paused === (await page.inputValue("#position")));
  await page.click("#play");
  await page.clock.runFor(60_000);
  assert.equal(await texts(page, ".node.route"), "1234 2341 3412");
  assert.equal(await texts(page, "#play"), "Play");
});

test("the largest search is a map, coloured by distance", async () => {
  const page = await open("hide-seek 100000 0");
  const painted = () =>
    page.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, width, height);
      const colours = new Uint32Array(data.buffer).filter(Boolean);
      return [colours.length, new Set(colours).size > 100];
    });
  assert.deepEqual(await painted(), [100_001, true]);
  assert.equal(await texts(page, "#overlay .stop"), "0 100000");
  await page.hover("#dots");
  const [state, level] = (await texts(page, "#pointed")).match(/\d+/g).map(Number);
  assert.equal(state + level, 100_000);
  await press(page, "Home");
  await press(page, "ArrowRight", 2);
  assert.deepEqual(await painted(), [3, false]);
  assert.equal(await texts(page, "#queue li"), "99998");
});

test("every puzzle works in both views at phone width, in Korean", async () => {
  const queries = ["escape 1 6 10", "escape 99999 1 0", "dslr 7 7", "dslr 1 2026", "1697 0 3", "12851 1 4", "13549 5 17", "13913 3 999"];
  for (const query of queries) {
    const page = await open(query, { lang: "ko", viewport: { width: 360, height: 640 } });
    for (const view of ["#show-map", "#show-tree"]) {
      await page.click(view);
      for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "End"]) {
        await press(page, key);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), query);
        const words = (await texts(page, "#caption, main, footer, nav")).replace(/Space|Home End/g, "");
        assert.doesNotMatch(words, /[a-z]{3}|NaN/, query);
      }
    }
    await page.close();
  }
});

test("it is light or dark as the system is", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open("hide-seek 5 17", { colorScheme });
    const style = await page.evaluate(() => ["color", "backgroundColor"].map((key) => getComputedStyle(document.body)[key]));
    const [ink, paper] = style.map((colour) => Number(colour.match(/\d+/)));
    assert.ok(colorScheme === "dark" ? ink - paper > 150 : paper - ink > 150, colorScheme);
  }
});

test("no page has had an error, or asked for anything", () => assert.deepEqual(complaints, []));

if (process.env.SCREENSHOTS) {
  test("the pictures are redrawn", async () => {
    for (const [lang, name] of [["en", "search.png"], ["ko", "search.ko.png"]]) {
      const page = await open("hide-seek 5 17", { lang });
      await press(page, "End");
      await press(page, "ArrowLeft", 2);
      assert.equal(await texts(page, ".node.new"), "17");
      await page.screenshot({ path: fileURLToPath(new URL(`../../../../docs/${name}`, import.meta.url)) });
    }
  });
}
