// Drives the page in `chromium` from the PATH, or in BROWSER, such as `firefox-esr`.
// With SCREENSHOTS set, it also redraws the pictures in the READMEs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "solve-page-"));
const name = process.env.BROWSER ?? "chromium";
const executablePath = execFileSync("which", [name]).toString().trim();
// Playwright drives a stock Firefox through WebDriver BiDi, which this channel asks for.
const browser = await (name.includes("firefox")
  ? firefox.launch({ executablePath, channel: "moz-firefox" })
  : chromium.launch({ executablePath, args: ["--disable-background-networking"] }));
// Firefox cannot be told what the system prefers.
const SCHEMES = name.includes("firefox") ? [null] : ["light", "dark"];
const PHONE = { viewport: { width: 375, height: 667 } };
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

test("Space plays and pauses", async () => {
  const page = await open("dslr 1234 3412");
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

/** Whether all that `selector` finds, and there is some, lies within the tree's box and above the buttons. */
const isInView = (page, selector) =>
  page.$$eval(selector, (elements) => {
    const box = document.querySelector("#tree-view").getBoundingClientRect();
    const buttons = document.querySelector("footer").getBoundingClientRect();
    const fits = ({ left, right, top, bottom }) =>
      left >= box.left - 1 && right <= box.right + 1 && top >= box.top - 1 && bottom <= Math.min(box.bottom + 1, buttons.top);
    return elements.length > 0 && elements.every((element) => fits(element.getBoundingClientRect()) && !element.style.visibility);
  });

test("the ways add up along the search", async () => {
  const page = await open("12851 1 4");
  assert.match(await texts(page, "#title"), /2, in 2 ways/);
  // Take 1. It reaches 2 by +1, and again by doubling.
  await press(page, "ArrowRight", 4);
  assert.match(await texts(page, "#verdict"), /1 \+ 1 = 2 ways/);
  assert.equal(await texts(page, ".node"), "1 0 2");
  assert.equal(await texts(page, "#tree .ways"), "1 1 2");
  await press(page, "End");
  assert.match(await texts(page, "#say"), /in 2 ways/);
  assert.equal(await texts(page, "#trail"), "1 (+1)→ 2 (*2)→ 4\n1 (*2)→ 2 (*2)→ 4");
});

test("a free move joins the front, and the end shows the route of --explain", async () => {
  const page = await open("13549 5 17", PHONE);
  await page.click("#show-tree");
  await press(page, "Home");
  await press(page, "ArrowRight", 4);
  assert.equal(await texts(page, "#queue li"), "10 4 6");
  await press(page, "End");
  const { states } = JSON.parse(execFileSync("cargo", ["run", "-q", "--", "13549", "5", "17", "--json"]));
  assert.equal(await texts(page, ".node.route"), states.join(" "));
  assert.match(await texts(page, "#remark, #queue-name"), /\*2 is free.* queue.* Queue/);
  assert.doesNotMatch(await texts(page, "header, main, #remark"), /deque/i);
  const { lastSeen, lastSeenWaiting } = JSON.parse(await page.textContent("#data"));
  assert.ok(lastSeenWaiting.length > 0 && lastSeenWaiting.length < lastSeen[0].length);
  assert.equal(await texts(page, "#seen .waiting"), lastSeenWaiting.filter((state) => !states.includes(state)).join(" "));
  assert.equal(await texts(page, "#queue-count, #seen-count"), "(410) (694)");
});

test("the map has whole levels, and the two views keep their place", async () => {
  const page = await open("hide-seek 5 17");
  await press(page, "ArrowRight", 7);
  await page.click("#show-map");
  assert.equal(await texts(page, "#say"), "States at distance 2: 7");
  for (let presses = 0; presses < 2; presses++) await page.click("#show-tree");
  assert.equal(await page.inputValue("#position"), "7");
  await page.click("#show-map");
  await press(page, "ArrowRight", 2);
  assert.equal(await texts(page, "#say"), "States at distance 4: 16");
  await page.click("#show-tree");
  assert.match(await texts(page, "#say"), /^16 /);
});

/** Whether any two of what `selector` finds overlap. */
const overlap = (page, selector) =>
  page.$$eval(selector, (elements) => {
    const boxes = elements.map((element) => element.getBBox());
    const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    return boxes.some((a, at) => boxes.slice(0, at).some((b) => meet(a, b)));
  });

test("no labels or marks on the map overlap", async () => {
  for (const query of ["dslr 0 2", "13549 5 17"]) {
    const page = await open(query, PHONE);
    assert.ok((await page.locator("#overlay .stop").count()) > 3, query);
    assert.ok(!(await overlap(page, "#overlay .stop, #overlay circle")), query);
  }
});

/** Whether the names of the levels cover a part of a state that is shown. */
const isHalfCovered = (page) =>
  page.$$eval(".node", (nodes) => {
    const edge = document.querySelector(".levels rect")?.getBoundingClientRect().right ?? 0;
    return nodes.some((node) => !node.style.visibility && node.getBoundingClientRect().left < edge - 1);
  });

test("the map marks the start, and draws each route that is counted", async () => {
  const near = await open("dslr 0 2");
  await near.click("#show-map");
  await press(near, "End");
  assert.ok(await near.isVisible("#overlay .start"));
  assert.deepEqual((await near.locator("#overlay .stop").allTextContents()).slice(0, 2), ["2", "0"]);
  const page = await open("12851 5 17");
  await page.click("#show-map");
  await press(page, "End");
  assert.equal(await page.locator("#overlay polyline:not(.halo)").count(), 2);
  assert.deepEqual((await page.locator("#overlay .stop").allTextContents()).map(Number).sort((a, b) => a - b), [4, 5, 8, 9, 10, 16, 17, 18]);
});

test("a long list follows the step", async () => {
  const page = await open("hide-seek 5 97", { viewport: { width: 1000, height: 480 } });
  await page.click("#show-tree");
  await press(page, "End");
  let scrolled = 0;
  for (let step = 0; step < 20; step++) {
    await press(page, "ArrowLeft");
    for (const [top, isShown] of await page.$$eval("ol .new, ol .again", (chips) =>
      chips.map((chip) => {
        const [own, list] = [chip, chip.parentElement].map((it) => it.getBoundingClientRect());
        return [chip.parentElement.scrollTop, own.top >= list.top && own.bottom <= Math.min(list.bottom, innerHeight)];
      }),
    )) {
      assert.ok(isShown, String(step));
      scrolled += top;
    }
  }
  assert.ok(scrolled > 0);
});

test("the state just found or taken stays in view, and so does the whole route at the end", async () => {
  for (const [query, options] of [["hide-seek 5 17", PHONE], ["dslr 0 2", {}], ["13549 5 17", PHONE], ["1697 3 99999", PHONE]]) {
    const page = await open(query, options);
    await page.click("#show-tree");
    await press(page, "Home");
    for (let step = 0; step < 60; step++) {
      await press(page, "ArrowRight");
      if (step > 40 && (await page.locator(".node.route").count())) break;
      const subject = (await page.locator(".node.new").count()) ? ".node.new" : ".node.current";
      assert.ok(await isInView(page, subject), `${query}: ${step}`);
      assert.ok(!(await isHalfCovered(page)), `${query}: ${step}`);
    }
    await press(page, "End");
    await page.locator("#tree-view").scrollIntoViewIfNeeded();
    assert.ok(await isInView(page, ".node.route"), query);
    assert.ok((await page.locator(".node.route rect").first().boundingBox()).height >= 22, query);
    await page.close();
  }
});

test("counted routes are all shown, and no count covers a move", async () => {
  const page = await open("12851 5 17");
  for (let step = 0; step < 80; step++) {
    await press(page, "ArrowRight");
    assert.ok(!(await overlap(page, "#tree .ways, .arc text")), String(step));
  }
  await press(page, "End");
  assert.equal(await texts(page, ".node.route"), "5 4 8 16 17 5 10 9 18 17");
});

test("the map reads the mark that is near, as of the current step, and by keyboard too", async () => {
  const page = await open("dslr 1234 3412");
  await page.click("#show-map");
  await press(page, "End");
  const goal = await page.locator("#overlay circle").first().boundingBox();
  await page.mouse.move(goal.x + goal.width - 1, goal.y + 2);
  assert.equal(await texts(page, "#pointed"), "3412: level 2");
  assert.equal(await page.locator(".cursor").count(), 1);
  await press(page, "Home");
  assert.equal(await texts(page, "#pointed"), "3412: not reached yet");
  await press(page, "End");
  await press(page, "Tab");
  await press(page, "Enter");
  await press(page, "ArrowLeft");
  assert.equal(await texts(page, "#pointed"), "1233: level 1");
});

test("on a phone, the levels' names and a refused move are in view", async () => {
  for (const query of ["hide-seek 5 17", "hide-seek 99999 99996", "13549 5 17"]) {
    const page = await open(query, PHONE);
    await page.click("#show-tree");
    await press(page, "Home");
    let refusals = 0;
    for (let step = 0; step < 70; step++) {
      await press(page, "ArrowRight");
      if (!(await page.locator(".arc").count())) continue;
      refusals++;
      assert.ok(await isInView(page, ".arc text"), `${query}: ${step}`);
      assert.ok(await page.$$eval(".level", (names) => names.every((name) => name.getBoundingClientRect().left >= 0)));
    }
    assert.ok(refusals > 0, query);
    await page.close();
  }
});

test("an answer with no route is explained", async () => {
  assert.match(await texts(await open("escape 7142 1 7569"), "#remark"), /^ANG means .* 3 moves/);
  assert.match(await texts(await open("1697 5 5"), "#remark"), /start is the goal.* 0 moves/);
});

test("Space presses the button that has the focus, whose ring stands out", async () => {
  for (const colorScheme of SCHEMES) {
    const page = await open("hide-seek 5 17", { colorScheme });
    await press(page, "ArrowRight", 3);
    await page.focus("#first");
    await press(page, "Tab");
    await press(page, "Space");
    await page.clock.runFor(3000);
    assert.equal(await page.inputValue("#position"), "2");
    const colours = await page.evaluate(() => [getComputedStyle(document.activeElement).outlineColor, getComputedStyle(document.body).backgroundColor]);
    // As WCAG defines it.
    const linear = (part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
    const light = (colour) => colour.match(/\d+/g).reduce((sum, part, at) => sum + [0.2126, 0.7152, 0.0722][at] * linear(part), 0.05);
    const [ring, paper] = colours.map(light);
    assert.ok(Math.max(ring / paper, paper / ring) >= 3, colorScheme);
  }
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
        const words = (await texts(page, "#caption, main, footer, nav")).replace(/Space|Home End|Enter|Tab/g, "");
        assert.doesNotMatch(words, /[a-z]{3}|NaN/, query);
      }
    }
    await page.close();
  }
});

test("it is light or dark as the system is", async () => {
  for (const colorScheme of SCHEMES) {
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
