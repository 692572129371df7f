// Copying a puzzle in, with the slips that people make.
import assert from "node:assert/strict";
import { generate, write } from "../../../bindings/js/nonet/index.js";
import { INKALA, SOLUTION } from "../../../bindings/js/tests/samples.js";
import { linkTo, visit, visitInBoth } from "../site.js";

const inkala = { link: linkTo(INKALA) };
const { puzzle: SYMMETRIC } = generate({ seed: 2, level: "medium", symmetry: "rotate180" });

visitInBoth("a dropped or mistyped clue is mended by one tap", inkala, async (v) => {
  const at = SYMMETRIC.search(/\d/);
  const [cell, clue] = [`r1c${at + 1}`, SYMMETRIC[at]];
  const wrong = String((clue % 9) + 1);
  await v.button("Enter").click();
  for (const [slip, label] of [[".", `add ${clue}`], [wrong, `${clue}, not ${wrong}`]]) {
    await v.giveText(SYMMETRIC.replace(clue, slip));
    await v.button(`${cell}: ${label}`).waitFor();
    assert.ok((await v.cellsWith("[data-tone=cell]")).includes(cell));
    await v.button(`${cell}: ${label}`).click();
    await v.sees("#verdict", "Medium");
    assert.equal(await v.grid(), SYMMETRIC);
    assert.deepEqual(await v.cellsWith("[data-tone]"), []);
  }
});

visit("Enter ends a row, and Clear starts again at the top", inkala, async (v, page) => {
  await v.button("Enter").click();
  await page.keyboard.type("53..7\n6..195...\n\n8");
  assert.equal(await v.grid(), "53..7....6..195............8".padEnd(81, "."));
  await v.button("Clear").click();
  await v.sees("#verdict", "Empty grid");
  assert.deepEqual(await v.cellsWith(".selected"), ["r1c1"]);
  await v.cell("r1c1").click();
  await page.keyboard.type(INKALA.replace(/.{9}/g, (row) => `${row.replace(/\.+$/, "")}\n`));
  await v.button("Hint").waitFor();
  assert.equal(await v.grid(), INKALA);
});

visit("every puzzle of a file opens, and playing one keeps the file", inkala, async (v, page) => {
  const nearlyDone = `.${SOLUTION.slice(1)}`;
  const buffer = Buffer.from(`${`${INKALA}\n`.repeat(1200)}${nearlyDone}\n${SYMMETRIC}\n`);
  await v.button("Enter").click();
  await page.setInputFiles("#file", { name: "many.txt", mimeType: "text/plain", buffer });
  await v.sees("#choices", "of 1,202");
  await page.locator("#choice").fill("1203");
  await v.sees("#text-problem", "from 1 to 1202");
  await v.button("5").click();
  assert.equal(await page.locator("#text-problem").textContent(), "");
  await page.locator("#choice").fill("1201");
  await v.button("Play this puzzle").click();
  await v.press("1");
  await v.button("Puzzle 1202").click();
  await v.button("Play this puzzle").click();
  await v.button("Enter").click();
  assert.equal(await page.locator("#choice").inputValue(), "1202");
  assert.equal(await v.grid(), SYMMETRIC);
});

visit("a misplaced or extra clue is moved or removed", inkala, async (v) => {
  await v.button("Enter").click();
  await v.giveText(INKALA.replace("..53.", "..5.3"));
  await v.button("r1c5: move 3 to r1c4").click();
  assert.equal(await v.grid(), INKALA);
  await v.giveText(INKALA.replace(".", "5"));
  await v.button("r1c1: remove 5").click();
  assert.equal(await v.grid(), INKALA);
});

visitInBoth("a stray key in the text costs neither the grid nor a mend", inkala, async (v, page) => {
  await v.button("Enter").click();
  await v.giveText(INKALA.replace(".", "5"));
  await v.sees("#verdict", "No solution");
  await v.cell("r1c1").click();
  await v.press("Delete");
  await page.locator("#text").focus();
  await v.press("End", "7");
  await v.sees("#text-problem", "The grid is as it was");
  await v.press("Backspace", "Enter");
  await page.locator("#text-problem:empty").waitFor({ state: "attached" });
  await page.locator("#busy[hidden]").waitFor({ state: "attached" });
  assert.equal(await v.grid(), INKALA);
});

visitInBoth("a rule is added and dropped without the cages", inkala, async (v, page) => {
  const { variant } = generate({ size: 6, rules: "killer", seed: 1 });
  await v.button("Enter").click();
  await v.giveText(write(variant, "fpuzzles"));
  await v.sees("#rules", "cage");
  await page.reload();
  for (const isOn of [true, false]) {
    await v.button("Size and rules").click();
    await page.locator("#kind-rules").getByLabel("Diagonal").setChecked(isOn);
    await v.button("Done").click();
    await page.locator("#rules", { [isOn ? "hasText" : "hasNotText"]: /diagonal/ }).waitFor();
    await v.sees("#rules", "cage");
  }
});
