// Other sizes and rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  explain, generate, hint, solve, Variant, write,
} from "../../../bindings/js/nonet/index.js";
import { INKALA } from "../../../bindings/js/tests/samples.js";
import { fixture } from "../fixture.js";
import { linkTo, linkToVariant, PHONE, site, visit, visitInBoth } from "../site.js";

const KILLER = readFileSync(new URL("../../../examples/killer.json", import.meta.url), "utf8");
const LARGE = generate({ size: 16, seed: 1, level: "easy" }).variant;
const inkala = { link: linkTo(INKALA) };

/** The name of the first empty cell. */
function firstEmpty({ clues, size }) {
  const cell = clues.indexOf(".");
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

visitInBoth("a killer is pasted, played by its rules, and solved", inkala, async (v, page) => {
  await v.button("Enter").click();
  await v.giveText(KILLER);
  await v.sees("#facts", "A small killer · one solution");
  await v.button("Play this puzzle").click();
  await v.sees("#rules", /cage/);
  assert.ok((await page.locator("#drawing text").allTextContents()).includes("9"));
  assert.ok(await v.tab("Backtracker").isHidden());

  await v.button("Fill marks").click();
  await v.cell("r3c3").click();
  await v.press("4", "5");
  assert.equal(await v.marks("r4c2"), "123", "a cage's cells see each other");
  await v.cell("r2c1").click();
  await v.press("1", "ArrowDown", "2");
  assert.deepEqual(await v.cellsWith(".clashing"), ["r2c1", "r3c1"]);
  assert.equal(await v.cell("r3c1").getAttribute("aria-description"), "killer cage of 5: r2c1, r3c1");
  await page.reload();
  await v.button("Restart").click();
  const { solution } = solve(KILLER);
  await v.cell("r1c1").click();
  for (const row of solution.match(/..../g))
    await v.press(...[...row].flatMap((digit) => [digit, "ArrowRight"]), "ArrowDown");
  await v.sees("#card-title", "Solved");
});

visit("a size and rules are chosen, made and remembered", inkala, async (v, page) => {
  await v.button("New").click();
  const make = () => page.locator("#variant-levels").getByRole("button", { name: "Medium" }).click();
  await page.locator("#new-size").selectOption("6");
  assert.ok(await page.locator("#new-rules").getByLabel("Windoku").isDisabled());
  assert.ok(await page.locator("#variant-levels [value=diabolical]").isDisabled());
  await page.locator("#new-rules").getByLabel("Thermo").check();
  await make();
  await v.sees("#rules", /thermometer/i);
  await v.button("Share").click();
  const made = new Variant(await page.locator("#sudokupad").inputValue());
  assert.deepEqual([made.rules, made.clues], [["thermometer"], await v.grid()]);
  await v.goTo(await page.locator("#link").inputValue());
  await v.press("Escape");
  await v.button("Games").click();
  assert.equal(await page.locator("#game-list li").count(), 2, "its link resumes it");
  await v.press("Escape");
  await v.button("New").click();
  assert.ok(await page.locator("#new-rules").getByLabel("Thermo").isChecked());
  for (const rules of await page.$$eval("#new-rules input", (all) => all.map((box) => box.value)))
    assert.ok(generate({ rules, seed: 1, level: "easy" }).variant.rules.length, rules);
});

visit("digits above 9 are typed as letters or figures", {
  link: linkToVariant(LARGE),
}, async (v) => {
  await v.sees("#rules", "digits 1 to 16");
  const cell = v.cell(firstEmpty(LARGE));
  await cell.click();
  for (const [keys, digit] of [[["c"], "12"], [["1", "0"], "10"], [["1", "7"], "7"]]) {
    await v.press(...keys);
    assert.equal(await cell.locator(".digit").textContent(), digit);
  }
  await v.press("Control+z", "Control+z", "Control+z");
  assert.equal(await cell.locator(".digit").textContent(), "12", "two figures are one move");
  await v.press("Delete", "Shift+G", "Shift+Digit1", "Shift+Digit2");
  assert.deepEqual(await cell.locator(".marks i").allTextContents(), ["1", "2", "16"]);
  await v.press("m", "1", "0", "0", "m");
  assert.deepEqual(await cell.locator(".marks i").allTextContents(), ["1", "2", "10", "16"]);
  await v.press("?");
  await v.sees("#card-text", hint(LARGE, { reveal: "where" }).text);
});

visit("a phone plays a 16x16 zoomed, and is told the rules", {
  link: linkToVariant(LARGE), device: PHONE,
}, async (v, page) => {
  const { y, height } = await v.button("Hint").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  await v.button("Zoom").tap();
  assert.ok((await v.cell("r1c1").boundingBox()).width >= 44);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  const cell = v.cell(firstEmpty(LARGE));
  await cell.tap();
  await v.button("14").tap();
  assert.equal(await cell.locator(".digit").textContent(), "14");
  await v.press("ArrowUp", "ArrowLeft");
  const [frame, selected] =
    [await page.locator("#frame").boundingBox(), await page.locator(".selected").boundingBox()];
  assert.ok(selected.y + selected.height <= frame.y + frame.height + 1, "the board follows");

  await page.goto(site.url + fixture("links-v2.txt"));
  await v.sees("#card-text", "cage");
  await v.button("Got it").tap();
  await v.button("Rules").tap();
  await v.sees("#card-title", "A small killer");
});

function puzzleWithStepOnDiagonal() {
  for (let index = 0; ; index++) {
    const { variant } = generate({ size: 6, rules: "jigsaw,diagonal", seed: 1, index });
    const { steps } = explain(variant);
    const at = steps.findIndex(({ houses }) => houses.length === 1 && /diagonal/.test(houses[0]));
    if (at >= 0) return { variant, steps, at };
  }
}
const crossed = puzzleWithStepOnDiagonal();

visit("steps are drawn on any house", { link: linkToVariant(crossed.variant) }, async (v, page) => {
  await v.tab("Explain").click();
  await page.getByLabel("Step", { exact: true }).selectOption(String(crossed.at));
  const { text, houses: [house] } = crossed.steps[crossed.at];
  assert.equal(await page.locator("#step-text").textContent(), text);
  assert.deepEqual(await page.locator("#regions text").allTextContents(), [..."123456"]);
  const shaded = await v.cellsWith("[data-tone]");
  const { cells } = crossed.variant.groups().find((group) => group.house === house);
  assert.deepEqual(cells.filter((cell) => !shaded.includes(cell)), []);
  await v.button("Next step").click();
  await v.press("End");
  assert.equal(await v.grid(), solve(crossed.variant).solution);
});

visit("a short line needs its size, and typed clues outlast a change of rules", inkala,
  async (v, page) => {
    async function choose(change) {
      await v.button("Size and rules").click();
      await change(page.locator("#kind-dialog"));
      await v.button("Done").click();
    }
    await v.button("Enter").click();
    await v.giveText("....21....14....");
    await v.sees("#text-problem", "Size and rules");
    await choose((dialog) => dialog.getByLabel("Size").selectOption("4"));
    await v.sees("#facts", "one solution");
    await v.button("Clear").click();
    await page.keyboard.type("1....23");
    await v.cell("r3c3").click();
    await v.press("1");
    await choose((dialog) => dialog.getByLabel("Diagonal").check());
    await v.sees("#facts", /diagonal is broken/);
    assert.equal(await v.grid(), "1....23...1.....");
    await v.giveText(KILLER);
    await v.sees("#rules", "cage");
    await v.giveText("2x2:d2_1d1_4d");
    await v.sees("#r2c1 .digit", "2");
    await v.button("Games").click();
    assert.equal(await page.getByRole("button", { name: "Being entered" }).count(), 2,
      "what was typed is kept, and what was pasted is not");
  });

visit("a setter's words stay text, and are printed under the grid", {
  stored: { "nonet.game.killer": fixture("game-v3.json") },
}, async (v, page) => {
  assert.deepEqual([await v.grid(), await v.marks("r1c2")], ["3".padEnd(16, "."), "12"]);
  const [title, author, ruleset] = ["<b id=x>T</b>", "<img src=x>", "Rules & <i>{text}</i>"];
  const { grid } = JSON.parse(write(INKALA, "fpuzzles"));
  await page.goto(site.url + linkToVariant({ size: 9, grid, title, author, ruleset }));
  await v.sees("#rules-title", title);
  await v.tab("Backtracker").click();
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  await page.emulateMedia({ media: "screen" });
  for (const text of [title, author, ruleset]) assert.ok(printed.includes(text), text);
  assert.equal(await page.locator("main :is(#x, img)").count(), 0);
});

visitInBoth("several cells take marks, corner marks and colours", inkala, async (v, page) => {
  await v.cell("r1c5").dragTo(v.cell("r1c6"));
  await v.press("Shift+ArrowRight");
  await v.cell("r2c2").click({ modifiers: ["Shift"] });
  const cells = ["r1c5", "r1c6", "r1c7", "r2c2"];
  assert.deepEqual(await v.cellsWith(".selected"), cells);
  await v.press("Shift+Digit4", "x", "9", "v", "2");
  await page.reload();
  for (const cell of cells) {
    assert.match(await v.cell(cell).getAttribute("aria-label"),
      /marks 4, corner marks 9, colours 2$/);
  }
  await v.press("Control+z");
  assert.deepEqual(await v.cellsWith(".painted"), []);
  await v.cell("r1c1").click();
  await v.press("v", "9");
  assert.equal(await page.locator(".corners b").count(), 0, "a peer's digit hides them");
});

visitInBoth("a cage's combinations are struck out", {
  link: linkToVariant(KILLER),
}, async (v, page) => {
  await v.button("Cage").click();
  await v.cell("r2c1").click();
  await v.sees("#card-title", "5 in 2 cells");
  assert.deepEqual(await page.locator("#card-chips button").allTextContents(), ["14", "23"]);
  await v.button("14").click();
  await page.reload();
  await v.cell("r3c1").click();
  await v.button("Cage").click();
  await v.sees("#card-chips [aria-pressed=true]", "14");
  await v.press("2");
  assert.deepEqual(await page.locator("#card-chips button").allTextContents(), ["23"]);
});

visitInBoth("a samurai is entered, played, shared and solved", inkala, async (v, page) => {
  const { solution } = solve(".".repeat(369), { any: true });
  await v.button("Enter").click();
  await v.giveText(`${solution.slice(0, 8)}..${solution.slice(10)}`);
  await v.sees("#facts", /Samurai.*one solution/);
  await v.button("Play this puzzle").click();
  await v.cell("r1c9").click();
  await v.press(solution[8], "ArrowRight");
  assert.deepEqual(await v.cellsWith(".selected"), ["r1c13"]);
  await v.button("Share").click();
  await v.goTo(await page.locator("#link").inputValue());
  await page.reload();
  await v.sees("#r1c9 .digit", solution[8]);
  await v.button("Hint").click();
  await v.button("Name the technique").click();
  await v.button("Show me how").click();
  await v.button("Apply").click();
  await v.sees("#card-title", "Solved");
});
