// The clock, the keypad and the finish.
import assert from "node:assert/strict";
import { generate } from "../../../bindings/js/nonet/index.js";
import { INKALA, SOLUTION } from "../../../bindings/js/tests/samples.js";
import { fixture } from "../fixture.js";
import { DESKTOP, linkTo, visit, visitInBoth } from "../site.js";

visitInBoth("Restart clears the time, until it is undone", {
  stored: { "nonet.game.old": fixture("game-v1.json"), "nonet.time.old": "600" },
}, async (v, page) => {
  await v.button("Restart").click();
  await v.sees("#time", /^0:/);
  await page.reload();
  await v.button("Undo").click();
  await v.sees("#time", /^10:/);
});

visitInBoth("a digit is chosen first, and a solved game stays solved", {
  link: linkTo(SOLUTION.replaceAll("1", ".")),
}, async (v, page) => {
  await page.getByLabel("Digit first").check();
  assert.equal(await v.button("1").getAttribute("data-left"), "9");
  await v.button("1").click();
  for (const cell of await v.cellsWith(":not(.clue)")) await v.cell(cell).click();
  await v.sees("#card-title", "Solved");
  await page.getByLabel("Digit first").uncheck();
  await v.button("2").click();
  await v.button("Erase").click();
  assert.equal(await v.grid(), SOLUTION);
});

visit("a pause stops the clock", { link: linkTo(INKALA), device: DESKTOP }, async (v, page) => {
  await page.clock.install();
  await page.reload();
  await v.button("Pause the game").click();
  const time = await page.locator("#time").textContent();
  await page.clock.runFor(60_000);
  assert.equal(await page.locator("#time").textContent(), time);
  await v.button("Resume").click();
  await page.clock.runFor(60_000);
  await v.sees("#time", /^1:/);
});

const DAILY = generate({ seed: 20270301, level: "easy", symmetry: "rotate180" });

visit("a daily that came by link counts, with the best time and the streak", {
  link: linkTo(DAILY.puzzle),
  device: { ...DESKTOP, timezoneId: "UTC" },
  stored: { "nonet.record.daily.2027-02-28.hard": "90", "nonet.record.best.easy,9": "0" },
}, async (v, page) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await v.sees("#verdict", "Easy");
  await v.sees("#time", /:0[1-9]|:[1-5]/);
  await v.cell("r1c1").click();
  for (const row of DAILY.solution.match(/.{9}/g))
    await v.press(...[...row].flatMap((digit) => [digit, "ArrowRight"]), "ArrowDown");
  await v.sees("#card-text", /It took.*Your best at this level is 0:00.*Streak: 2 days/s);
  await v.button("New").click();
  await v.sees("#dailies .done", "Easy");
});
