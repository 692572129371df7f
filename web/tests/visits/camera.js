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
  await page.waitForFunction(() => document.querySelector("#text").value);
  await v.sees("#verdict", "Diabolical");
  assert.equal(await v.grid(), `.4${INKALA.slice(2)}`);
});

visit("a picture without a puzzle says why", other, async (v, page) => {
  await v.button("Enter").click();
  await page.setInputFiles("#file", picture("empty.png"));
  await v.sees("#text-problem", "no printed 9×9 grid");
  await page.setInputFiles("#file", { ...picture("empty.png"), buffer: Buffer.from("rubbish") });
  await v.sees("#text-problem", "damaged");
});
