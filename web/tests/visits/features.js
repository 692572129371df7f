// Each feature, used as intended.
import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, generate, hint, solve } from "../../../bindings/js/nonet/index.js";
import {
  CLASHING, digitsOf, EMPTY, INKALA, MULTIPLE, rowsOf, SOLUTION,
} from "../../../bindings/js/tests/samples.js";
import { fixture } from "../fixture.js";
import { DESKTOP, linkTo, PHONE, site, visit, visitInBoth } from "../site.js";

const CHAINED = generate({ seed: 1, rating: [6.6, 7.4] });
const OTHER = generate({ seed: 2, level: "easy" }).puzzle;

// Against a backtracker: it needs about 69 million pushes. From Wikipedia's "Sudoku solving
// algorithms".
const SLOW_TO_BACKTRACK =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

const inkala = { link: linkTo(INKALA) };
const chained = { link: linkTo(CHAINED.puzzle) };

visit("a first visit gets an easy puzzle, and each level can be asked for", {}, async (v, page) => {
  await v.sees("#verdict", /^Easy$/);
  for (const level of ["Medium", "Hard", "Diabolical"]) {
    await v.button("New").click();
    await page.locator("#levels").getByRole("button", { name: level }).click();
    await v.sees("#verdict", level);
    assert.equal(solve(await v.grid()).status, "unique");
  }
  await v.button("Games").click();
  assert.equal(await page.locator("#game-list li").count(), 4, "none is deleted unasked");
});

visitInBoth("entries, marks and undo by keyboard survive a reload", inkala, async (v, page) => {
  await v.press("ArrowRight", "Shift+Digit4", "m", "1", "m", "ArrowRight", "9");
  assert.deepEqual([await v.grid(), await v.marks("r1c2")], [INKALA, "14"]);
  await v.press("ArrowLeft", "ArrowLeft", "5");
  assert.deepEqual(await v.cellsWith(".clashing"), ["r1c1", "r1c3"]);
  await v.press("Delete", "1");
  await page.reload();
  assert.deepEqual([await v.grid(), await v.marks("r1c2")], [`1${INKALA.slice(1)}`, "4"]);
  await v.press("Control+z");
  assert.deepEqual([await v.grid(), await v.marks("r1c2")], [INKALA, "14"]);
  await v.press("Control+y");
  await v.button("Restart").click();
  assert.equal(await v.grid(), INKALA);
  await v.button("Undo").click();
  assert.equal(await v.cell("r1c1").getAttribute("aria-label"), "row 1, column 1, 1");
});

visit("a phone can play to the end by touch, without scrolling", {
  link: linkTo(`..${SOLUTION.slice(2)}`), device: { ...PHONE, colorScheme: "dark" },
}, async (v, page) => {
  const { y, height } = await v.button("Hint").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  await v.button("Fill marks").tap();
  assert.equal(await v.marks("r1c2"), "4");
  await v.cell("r1c2").tap();
  await v.button("4").tap();
  await v.cell("r1c1").tap();
  await v.button("Marks").tap();
  await v.button("7").tap();
  assert.equal(await v.marks("r1c1"), "17");
  await v.button("Marks").tap();
  await v.button("1").tap();
  await v.sees("#card-title", "Solved");

  await page.setViewportSize({ width: 320, height: 568 });
  for (const name of ["Steps", "Explain", "Backtracker", "Play"]) {
    await v.tab(name).tap();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
  }
});

visit("a typed puzzle is judged as it grows, and survives a reload", inkala, async (v, page) => {
  await v.button("Enter").click();
  await page.keyboard.type("55");
  await v.sees("#status", "No solution two 5s in row 1");
  await v.press("Backspace", "Backspace");
  await page.keyboard.type(OTHER.slice(0, 20));
  await v.sees("#verdict", "Several solutions");
  await page.reload();
  await v.cell("r3c3").click();
  await page.keyboard.type(OTHER.slice(20));
  await v.sees("#verdict", "Easy");
  await v.press("Enter");
  await v.button("Hint").waitFor();
  assert.equal(await v.grid(), OTHER);
});

visit("pasted text and files go through the reader, and stay text", inkala, async (v, page) => {
  await v.paste(JSON.stringify(rowsOf(digitsOf(OTHER)), null, 2));
  await v.sees("#verdict", "Easy");
  assert.equal(await v.grid(), OTHER);

  const markup = `puzzle\n<b id=pasted>${INKALA.slice(1)}</b>\n`;
  await v.giveText(markup);
  await v.sees("#text-problem", /^Line 2: /);
  assert.equal(await page.locator("#pasted").count(), 0);
  assert.equal(await v.grid(), EMPTY);

  const buffer = Buffer.from(`\ufeffid,puzzle\n1,${OTHER}\n2,${MULTIPLE}\n`, "utf16le");
  await page.setInputFiles("#file", { name: "two.csv", mimeType: "text/csv", buffer });
  await v.sees("#choices", "of 2");
  await page.locator("#choice").fill("2");
  await v.sees("#verdict", "Several solutions");
  await v.button("Back").click();
  assert.equal(await v.grid(), INKALA);
});

visit("a puzzle of pencil marks alone keeps them as its clues", inkala, async (v) => {
  const pair = (digit) => "123456789".replace(new RegExp(`[^${digit}${(digit % 9) + 1}]`, "g"), ".");
  await v.paste([...SOLUTION].map(pair).join(""));
  await v.sees("#verdict", "Several solutions");
  await v.button("Play this puzzle").click();
  await v.button("Erase").click();
  assert.deepEqual([await v.grid(), await v.marks("r1c1")], [EMPTY, "12"]);

  await v.paste(site.url + fixture("links-v1.txt").split("\n")[1]);
  await v.sees("#r1c1 .marks", "1 2 9");
  assert.equal(await v.grid(), INKALA);
});

visit("a check finds mistakes, and the solution leaves the game alone", inkala, async (v) => {
  await v.press("2", "ArrowRight", "Shift+Digit9", "c");
  await v.sees("#card-title", "1 mistake");
  assert.deepEqual(await v.cellsWith("[data-tone=mistake]"), ["r1c1"]);
  await v.button("Solution").click();
  await v.sees("#card-title", "The solution");
  assert.equal(await v.grid(), SOLUTION);
  await v.press("Escape");
  assert.equal(await v.grid(), `2${INKALA.slice(1)}`);

  await v.button("Check").click();
  await v.button("Erase the wrong digits").click();
  await v.button("Check").click();
  await v.sees("#card-title", "No mistakes");
  await v.button("Check my marks").click();
  await v.sees("#card-text", "r1c2");
});

visitInBoth("a hint grows from a nudge to steps that can be applied", chained, async (v, page) => {
  const nudge = hint(CHAINED, { reveal: "where", style: "human" });
  const { steps: [step], title } = hint(CHAINED, { style: "human" });
  await v.button("Hint").click();
  await v.sees("#card-text", nudge.text);
  assert.equal(await v.grid(), CHAINED.puzzle);
  assert.equal(await page.locator("#houses path").count(), nudge.houses.length);
  await v.button("Name the technique").click();
  await v.sees("#card-title", title);
  await v.press("h");
  await v.sees("#card-text", step.text);
  await v.button("Apply").click();
  const [{ cell, digit }] = step.placed;
  assert.equal(await v.cell(cell).locator(".digit").textContent(), String(digit));
  await v.button("Undo").click();
  assert.equal(await v.grid(), CHAINED.puzzle);
});

visitInBoth("the explanation draws chains, and ends in the solution", chained, async (v, page) => {
  const { steps } = explain(CHAINED, { style: "human" });
  const index = steps.findIndex((step) => step.links.length > 2);
  const { text, links, removed } = steps[index];
  await v.tab("Explain").click();
  await v.sees("#step-rating", `Step 1 of ${steps.length}`);
  await page.getByLabel("Step", { exact: true }).selectOption(String(index - 1));
  await v.button("Next step").click();
  assert.equal(await page.locator("#step-text").textContent(), text);
  assert.equal(await page.locator("#links path").count(),
    links.filter(({ from, to }) => from.cell !== to.cell).length);
  assert.equal(await page.locator(".marks [data-tone=removed]").count(), removed.length);
  await v.press("End");
  assert.equal(await v.grid(), CHAINED.solution);
});

visit("a faulty puzzle is explained, and can be mended", { link: linkTo(CLASHING) }, async (v) => {
  await v.tab("Explain").click();
  await v.sees("#step-text", "no solution");
  await v.tab("Backtracker").click();
  await v.button("Run").click();
  await v.sees("#last-move", "No solution");
  await v.tab("Play").click();
  await v.button("Solution").click();
  await v.button("Edit the clues").click();
  await v.press("Delete");
  await v.sees("#verdict", "Diabolical");
});

visit("the backtracker shows its stack, at any speed", inkala, async (v, page) => {
  await v.tab("Backtracker").click();
  await v.button("One move").click();
  await v.sees("#last-move", "push 001");
  await v.press("ArrowRight");
  await v.sees("#stack", /^001012$/);
  await page.getByLabel("Speed").press("End");
  await v.button("Run").click();
  await v.sees("#last-move", "Found a solution");
  assert.deepEqual(await page.locator("#totals dd").allTextContents(), ["10,007", "9,949", "58"]);
  assert.equal(await v.grid(), SOLUTION);
});

visit("a long search is replayed without a gap", {
  link: linkTo(SLOW_TO_BACKTRACK),
}, async (v, page) => {
  await v.tab("Backtracker").click();
  await page.getByLabel("Speed").press("End");
  await v.button("Run").click();
  await v.sees("#pushes", /\d{3},\d{3}/);
  await v.button("Pause").click();
  const [pushes, pops] = (await page.locator("#totals dd").allTextContents())
    .map((total) => Number(total.replaceAll(",", "")));
  const stack = [];
  let left = pushes + pops;
  assert.throws(() => solve(SLOW_TO_BACKTRACK, {
    trace(move, entry) {
      if (left-- === 0) throw new Error("enough");
      stack[move](String(entry).padStart(3, "0"));
    },
  }), /enough/);
  assert.equal(await page.locator("#stack").textContent(), stack.join(""));
});

visit("long work leaves the page alive, and can be cancelled", {
  ...chained, device: DESKTOP,
}, async (v, page) => {
  // No real puzzle is sure to stay slow, so these two operations are made endless.
  await page.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    const endless = "operations.rate = operations.explain = () => { for (;;); };";
    await route.fulfill({ response, body: (await response.text()) + endless });
  });
  await page.reload();
  await v.button("Stop rating").click();
  await v.button("Rate").waitFor();
  await v.tab("Explain").click();
  await v.button("Cancel").click();
  await v.sees("#step-title", "Cancelled");
  await v.tab("Play").click();
  await v.button("Solution").click();
  await v.sees("#card-title", "The solution");
  assert.ok(await page.locator("#busy").isHidden());
});

const game = fixture("game-v1.json");

visit("a link opens beside the game in progress", {
  link: linkTo(OTHER), stored: { "nonet.game.old": game },
}, async (v, page) => {
  await page.reload();
  assert.equal(await v.grid(), OTHER);
  await v.button("Share").click();
  await v.button("Copy link").click();
  await v.sees("#copied", "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), site.url + linkTo(OTHER));
  await v.press("Escape");

  await v.button("Games").click();
  await page.getByRole("button", { name: "Diabolical, 57 cells to go" }).click();
  assert.deepEqual([await v.grid(), await v.marks("r1c2")], [`1${INKALA.slice(1)}`, "49"]);
  await page.goto(site.url + linkTo(OTHER));
  await v.sees("#verdict", "Easy");
  await page.goto(site.url + linkTo(INKALA));
  await v.sees("#r1c1 .digit", "1");

  await page.goto(site.url + linkTo(OTHER).slice(0, -1));
  await v.sees("#notice", "cut short");
  assert.equal(await v.grid(), `1${INKALA.slice(1)}`);
});

const unreadable = {
  "nonet.game.cut": game.slice(0, 200),
  "nonet.game.later": game.replace('"version":1', '"version":5'),
};

visit("saved games that cannot be read are kept", {
  ...inkala, stored: unreadable,
}, async (v, page) => {
  await v.sees("#notice", "cannot be read");
  await v.press("2");
  await page.reload();
  assert.equal(await v.grid(), `2${INKALA.slice(1)}`);
  for (const [key, text] of Object.entries(unreadable))
    assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), text);
  await v.button("Games").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Cannot be read" }).first().click();
  assert.match((await download).suggestedFilename(), /^nonet-game-(cut|later)\.json$/);
});

visitInBoth("two tabs on one game keep each other's moves", inkala, async (v) => {
  const other = await v.openTab();
  await other.press("1");
  await v.sees("#r1c1 .digit", "1");
  await v.press("ArrowRight", "4");
  await other.sees("#r1c2 .digit", "4");
  assert.equal(await other.grid(), `14${INKALA.slice(2)}`);
});

visit("without storage, the page says so and still plays", { device: DESKTOP }, async (v, page) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  }));
  await page.goto(`${site.url}?again${linkTo(INKALA)}`);
  await v.sees("#notice", "cannot be saved");
  await v.press("1");
  assert.equal(await v.grid(), `1${INKALA.slice(1)}`);
});

visit("themes, and one light page in print", {
  ...chained, device: { ...DESKTOP, colorScheme: "dark" },
}, async (v, page) => {
  const ink = () => page.$eval(".clue", (cell) => getComputedStyle(cell).color);
  const isDark = async () => (await ink()).match(/\d+/g).every((level) => level < 128);
  assert.ok(!await isDark());
  await page.emulateMedia({ media: "print" });
  assert.ok(await isDark());
  assert.equal(await page.$eval("body", (paper) => getComputedStyle(paper).backgroundColor),
    "rgb(255, 255, 255)");
  assert.equal(await page.getByRole("button").count(), 0);
  assert.ok((await page.locator("#board").boundingBox()).width > 500);
  for (const format of ["A4", "Letter"]) {
    for (const landscape of [false, true]) {
      const pdf = String(await page.pdf({ format, landscape }));
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
    }
  }
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Theme").selectOption("light");
  await page.reload();
  assert.ok(await isDark());
});

test("the server gives out the site and nothing else", async () => {
  for (const path of ["missing.js", "..%2fserve.js", "%2e%2e/serve.js", "views/"])
    assert.equal((await fetch(site.url + path)).status, 404, path);
});
