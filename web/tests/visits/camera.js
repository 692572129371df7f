// Taking a puzzle from a picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { INKALA, SOLUTION } from "../../../bindings/js/tests/samples.js";
import { linkTo, visit, visitInBoth } from "../site.js";

const other = { link: linkTo(`.${SOLUTION.slice(1)}`) };
const picture = (name) => ({
  name,
  mimeType: name.endsWith("png") ? "image/png" : "image/jpeg",
  buffer: readFileSync(new URL(`../../../tests/data/pictures/${name}`, import.meta.url)),
});

visitInBoth("a photograph is turned by its EXIF, read and confirmed", other, async (v, page) => {
  await v.button("Enter").click();
  await page.setInputFiles("#photo-file", picture("photo.jpg"));
  await v.sees("#camera", "Every cell was clear");
  await v.button("Use this puzzle").click();
  await v.sees("#verdict", "Diabolical");
  assert.equal(await v.grid(), INKALA);
});

visit("a pasted picture's doubtful cell is marked, and can be mended", other, async (v, page) => {
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, [...picture("written.png").buffer]);
  await page.getByLabel("r1c2, doubtful").click();
  await page.keyboard.type("5");
  assert.equal(await page.locator("#camera [aria-invalid=true]").count(), 2);
  await page.keyboard.type("4");
  await v.button("Use this puzzle").click();
  await v.sees("#verdict", "Diabolical");
  assert.equal(await v.grid(), `.4${INKALA.slice(2)}`);
});

visit("a picture without a puzzle says why", other, async (v, page) => {
  await v.button("Enter").click();
  await page.setInputFiles("#file", picture("empty.png"));
  await v.sees("#text-problem", "no Sudoku grid");
  await page.setInputFiles("#file", { ...picture("empty.png"), buffer: Buffer.from("rubbish") });
  await v.sees("#text-problem", "damaged");
});

async function photograph(v, name) {
  await v.button("Enter").click();
  await v.page.setInputFiles("#photo-file", picture(name));
  await v.button("Use this puzzle").waitFor();
}

const field = (page, cell) => page.locator("#camera").getByLabel(new RegExp(`^${cell}\\b`));

visitInBoth("play goes on from a picture's entries, which a tap makes clues", other,
  async (v, page) => {
    await photograph(v, "entries.png");
    const entries = page.locator("#camera .entry");
    const count = await entries.count();
    assert.ok(count > 1);
    const [cell] = (await entries.first().getAttribute("aria-label")).split(",");
    await page.getByLabel("Entries").check();
    await field(page, cell).click();
    await v.button("Use this puzzle").click();
    await v.button("Hint").waitFor();
    assert.ok((await v.cellsWith(".clue")).includes(cell));
    const filled = (await v.grid()).replaceAll(".", "").length;
    assert.equal(filled - (await v.cellsWith(".clue")).length, count - 1);
  });

visit("a picture's walls, cages and sums are shown, and mended", other, async (v, page) => {
  await photograph(v, "jigsaw.png");
  const walled = page.locator("#camera .reading > :not(:nth-child(9n))[data-walls~=right]").first();
  const name = (await walled.locator("input").getAttribute("aria-label")).split(",")[0];
  const { width, height } = await walled.boundingBox();
  await page.getByLabel("Walls").check();
  await field(page, name).click({ position: { x: width - 3, y: height / 2 } });
  await v.sees("#camera", "has 18 cells, and needs 9");
  await v.button("Use this puzzle").click();
  await field(page, name).press("Shift+ArrowRight");
  await v.button("Use this puzzle").click();
  await v.sees("#facts", /Jigsaw.*one solution/);

  await photograph(v, "killer.png");
  await page.getByLabel("Sums").check();
  const sum = await field(page, "r1c1").inputValue();
  await field(page, "r1c1").fill("");
  await v.sees("#camera", "The cage at r1c1 needs one sum");
  await field(page, "r1c1").fill(sum);
  await v.button("Use this puzzle").click();
  await v.sees("#facts", /Killer.*one solution/);
});
