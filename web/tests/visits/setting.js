// Setting a puzzle from nothing.
import assert from "node:assert/strict";
import { count, namedRules, Variant } from "../../../bindings/js/nonet/index.js";
import { INKALA } from "../../../bindings/js/tests/samples.js";
import { linkTo, PHONE, visit, visitInBoth } from "../site.js";

const inkala = { link: linkTo(INKALA) };

async function begin(v, size) {
  await v.button("Enter").click();
  if (!size) return;
  await v.button("Size and rules").click();
  await v.page.locator("#kind-size").selectOption(String(size));
  await v.button("Done").click();
  await v.page.waitForFunction((cells) => document.querySelectorAll(".cell").length === cells, size ** 2);
}

async function take(v, tool) {
  await v.page.getByLabel("What to draw").selectOption(tool);
  await v.page.locator("#board").focus();
}

async function drag(v, cells) {
  for (const [i, cell] of cells.split(" ").entries()) {
    await v.cell(cell).hover();
    if (!i) await v.page.mouse.down();
  }
  await v.page.mouse.up();
}

/** What Share gives. */
async function drawn(v) {
  await v.button("Share").click();
  const text = await v.page.getByLabel("As text", { exact: true }).inputValue();
  await v.press("Escape");
  return new Variant(text);
}

const listed = async (v) => (await drawn(v)).constraints
  .map(({ rule, cells, values }) => [rule, ...cells, ...values].join(" "));

const shows = (v, cell, marks) => v.page.waitForFunction(([id, text]) =>
  document.querySelector(`[data-survey=current] #${id} .marks`)?.textContent.replaceAll(" ", "") ===
  text, [cell, marks]);

visitInBoth("a 6x6 is drawn, finished, titled and played", inkala, async (v, page) => {
  await begin(v, 6);
  await take(v, "thermometer");
  await drag(v, "r1c1 r1c2 r1c3 r1c4 r1c5");
  await shows(v, "r1c1", "12");
  await take(v, "killercage");
  await drag(v, "r2c1 r2c2");
  await v.press("1", "1");
  await shows(v, "r2c1", "56");
  await v.sees("#verdict", /About .* solutions/);

  await drag(v, "r1c5 r1c6");
  await v.press("4");
  await v.sees("#conflict", "Killer cage at r2c1 and Killer cage at r1c5");
  assert.deepEqual(await v.cellsWith("[data-tone=mistake]"), ["r1c5", "r1c6", "r2c1", "r2c2"]);
  await page.reload();
  await v.button("Undo").click();
  await shows(v, "r2c1", "56");

  await v.button("Path").click();
  await v.sees("#step-rating", "Step 1 of");
  await v.press("End");
  await v.sees("#step-text", "several solutions");
  await v.button("Back to the editor").click();
  await v.button("Finish").click();
  await page.getByLabel("What to add").selectOption("kropki");
  await v.sees("#card-text", /Other clues added: [1-9]/);
  await v.button("Use this").click();
  await v.sees("#facts", "one solution");

  await v.button("Title").click();
  await page.getByLabel("Title", { exact: true }).fill("<b>Fever</b>");
  await v.button("Done").click();
  await v.sees("#facts", "<b>Fever</b>");
  assert.equal(count(await drawn(v)).count, 1);
  await v.button("Play this puzzle").click();
  await v.button("Hint").waitFor();
  await v.sees("#rules-title", "<b>Fever</b>");
});

visit("every named rule is drawn and deleted", inkala, async (v, page) => {
  const strokes = { one: "r5c5", pair: "r5c5 r5c6", row: "r1c2", diagonal: "r1c2 r2c3" };
  await begin(v);
  for (const { rule, cells, value } of namedRules()) {
    await take(v, rule);
    if (cells === "none") await v.button("Add").click();
    else await drag(v, strokes[cells] ?? "r4c3 r4c4 r5c4 r5c3");
    if (value === "needed" || value === "digits") await v.press("5");
    await page.locator(`#frame[data-rules="${rule}"]`).waitFor();
    await v.button(cells === "none" ? "Remove" : "Erase").click();
    await page.locator('#frame[data-rules=""]').waitFor();
  }
});

visit("the keyboard draws and changes a clue, as one move each", inkala, async (v) => {
  await begin(v);
  await take(v, "killercage");
  await v.press("Shift+ArrowRight", "Shift+ArrowDown", "1", "5", "Enter");
  await take(v, "sandwichsum");
  await v.press("ArrowLeft", " ");
  await v.sees("#tool-help", "Now type its value");
  await v.press("0", "Enter", "ArrowRight");
  const sandwich = "sandwichsum r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9 0";
  assert.deepEqual(await listed(v), ["killercage r1c1 r1c2 r2c2 15", sandwich]);
  await v.button("Killer cage 15").click();
  await v.press(" ", "9", "Enter");
  assert.deepEqual(await listed(v), ["killercage r1c1 r1c2 9", sandwich]);
  await v.button("Undo").click();
  await v.button("Undo").click();
  assert.deepEqual(await listed(v), ["killercage r1c1 r1c2 r2c2 15"]);
});

visit("taps draw regions, and a value that cannot be is named", { ...inkala, device: PHONE },
  async (v, page) => {
    await begin(v, 4);
    await take(v, "regions");
    for (const cell of ["r1c1", "r1c2", "r1c3", "r2c1"]) await v.cell(cell).tap();
    await v.sees("#tool-help", "Cells in no region: 1");
    for (const cell of ["r1c4", "r2c4", "r2c3", "r2c2"]) await v.cell(cell).tap();
    assert.equal((await drawn(v)).regions.join(""), "0001011122332233");
    await take(v, "killercage");
    await v.cell("r3c1").tap();
    await page.getByLabel("Value").fill("ten");
    await v.sees("#tool-help", "whole number");
  });

visit("a line gets a table or an expression of the setter's own", inkala, async (v, page) => {
  await begin(v, 4);
  await take(v, "nonet_rules");
  await drag(v, "r1c1 r2c2 r3c3 r4c4");
  await v.button("Rule").click();
  await page.getByLabel("Regular expression").check();
  await page.getByLabel("must match").fill("(1");
  await v.button("Use this rule").click();
  await v.sees("#own-problem", /\w/);
  await page.getByLabel("must match").fill(".*1.*4.*");
  await v.button("Use this rule").click();
  await v.sees("#verdict", "96 solutions");

  await v.button("Rule").click();
  await page.getByLabel("What the player is told").fill("Odd and even alternate");
  await page.getByLabel("Table of pairs").check();
  for (const [first, second] of ["12", "14", "32", "34", "21", "23", "41", "43"])
    await page.getByLabel(`${first} then ${second}`).check();
  await v.button("Use this rule").click();
  await v.sees("#verdict", "64 solutions");
  await v.sees("#rules", "#1: Odd and even alternate");
  await v.button("Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await v.press("Escape");
  await page.goto(link);
  await v.button("Hint").waitFor();
  assert.equal(count(await drawn(v)).count, 64);
  assert.doesNotMatch(await page.locator("#rules").textContent(), /The setter writes/);
});

visit("needless clues are shown and removed, and copying spoils nothing", inkala, async (v, page) => {
  await begin(v);
  await v.giveText(INKALA.replace(".", "1"));
  await v.sees("#facts", "one solution");
  assert.equal(await page.locator(".marks i").count(), 0);
  await v.button("Needless").click();
  await v.sees("#card-text", "r1c1");
  await v.button("Remove as many as can go").click();
  await v.sees("#facts", "23 clues");
  await v.button("Needless").click();
  await v.sees("#card-title", "Every clue is needed");
});

visit("a choice and fog are refused by name", inkala, async (v) => {
  await begin(v);
  await v.giveText(".Shape~4x4.Or.~R1C1_1.~R1C2_2.End");
  await v.sees("#text-problem", "a choice (Or)");
  const grid = Array(4).fill(Array(4).fill({}));
  await v.giveText(JSON.stringify({ size: 4, grid, foglight: ["R1C1"] }));
  await v.sees("#text-problem", "fog");
  assert.equal(await v.grid(), ".".repeat(81));
});
