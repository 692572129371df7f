// On a small phone, controls stay put and a stray tap does no harm.
import assert from "node:assert/strict";
import { INKALA } from "../../../bindings/js/tests/samples.js";
import { fixture } from "../fixture.js";
import { linkTo, SMALL_PHONE, visit } from "../site.js";

const onPhone = { link: linkTo(INKALA), device: SMALL_PHONE };

visit("a tap that closes a dialog presses nothing behind it", {
  device: SMALL_PHONE, link: linkTo(INKALA.replace(".", "1")),
  stored: { "nonet.game.old": fixture("game-v1.json") },
}, async (v, page) => {
  const { x, y } = await v.button("Solution").boundingBox();
  await v.button("Games").click();
  await v.doubleTap(v.button("Delete"));
  await v.button("Undo delete").click();
  await v.button("Delete").waitFor();
  await page.evaluate(() =>
    document.querySelector("main").addEventListener("click", () => (window.pressed = true)));
  await page.touchscreen.tap(x + 20, y + 20);
  await page.locator("#games-dialog").waitFor({ state: "hidden" });
  await v.button("Share").click();
  await v.doubleTap(page.locator("#solution"));
  await page.locator("#share-dialog").waitFor({ state: "hidden" });
  assert.equal(await page.evaluate(() => window.pressed), undefined);
});

visit("hints move no control, and fit on a small screen", onPhone, async (v, page) => {
  const places = () => page.$$eval("#board, #pad button, #help button, #restart", (all) =>
    all.map((control) => JSON.stringify(control.getBoundingClientRect())));
  async function assertOnScreen(...selectors) {
    for (const selector of ["#board", ...selectors]) {
      const { y, height } = await page.locator(selector).boundingBox();
      assert.ok(y >= 0 && y + height <= SMALL_PHONE.viewport.height, selector);
    }
  }
  const before = await places();
  await v.button("Hint").click();
  await v.button("Name the technique").click();
  await v.button("Show me how").waitFor();
  assert.deepEqual(await places(), before);
  for (const name of ["5", "Undo", "Marks"]) await v.button(name).hover();
  await v.doubleTap(v.button("Show me how"));
  await v.button("Apply").waitFor();
  assert.deepEqual(await places(), before);
  await assertOnScreen("#card-text", "#card-actions");
  await v.press("Escape");
  assert.equal(await v.grid(), INKALA);

  await v.button("Hint").click();
  await v.button("Name the technique").click();
  await v.button("Show me how").click();
  await v.doubleTap(v.button("Apply"));
  assert.equal((await v.grid()).replaceAll(".", "").length, INKALA.replaceAll(".", "").length + 1);
  assert.deepEqual(await places(), before);

  await v.tab("Explain").click();
  await v.sees("#step-rating", "Step 1");
  await assertOnScreen("#step-text", "#step-next");
});

visit("a finger drags a selection, and Play this puzzle is in view", onPhone, async (v, page) => {
  const session = await page.context().newCDPSession(page);
  for (const [type, name] of [["touchStart", "r2c2"], ["touchMove", "r2c3"], ["touchMove", "r3c4"]]) {
    const { x, y, width } = await v.cell(name).boundingBox();
    await session.send("Input.dispatchTouchEvent",
      { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.locator("#r3c4.selected").waitFor();
  assert.deepEqual(await v.cellsWith(".selected"), ["r2c2", "r2c3", "r3c4"]);

  await v.button("Enter").click();
  const { y, height } = await v.button("Play this puzzle").boundingBox();
  assert.ok(y + height <= SMALL_PHONE.viewport.height);
});
