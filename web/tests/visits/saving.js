// No move is lost, whatever other tabs and the browser's storage do.
import assert from "node:assert/strict";
import { INKALA, SOLUTION } from "../../../bindings/js/tests/samples.js";
import { fixture } from "../fixture.js";
import { DESKTOP, linkTo, visit, visitInBoth } from "../site.js";

const inkala = { link: linkTo(INKALA) };
const besideOld = {
  link: linkTo(`..${SOLUTION.slice(2)}`), stored: { "nonet.game.old": fixture("game-v1.json") },
};
const oldRow = (v) => v.page.getByRole("button", { name: "Diabolical," });
const storedOld = (v) => v.page.evaluate(() => localStorage.getItem("nonet.game.old"));

/** As in a tab that the browser has frozen. */
async function deafen(v) {
  await v.page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await v.page.reload();
}

visitInBoth("a game of version 1 opens, with its history", {
  stored: besideOld.stored,
}, async (v, page) => {
  assert.equal(await storedOld(v), fixture("game-v1.json"), "opening it does not rewrite it");
  await v.press("Control+z");
  await page.reload();
  await v.sees("#r1c2 .marks", "1 4 9");
  await v.press("Control+y", "Control+y");
  assert.equal(await v.grid(), `1${INKALA.slice(1, 80)}4`);
  assert.equal(JSON.parse(await storedOld(v)).version, 4);
});

visit("a tab that is behind never writes over newer moves", {
  ...besideOld, device: DESKTOP,
}, async (v, page) => {
  await deafen(v);
  const other = await v.openTab(linkTo(INKALA));
  const arrives = (start) => page.waitForFunction((entries) =>
    JSON.parse(localStorage.getItem("nonet.game.old")).entries.startsWith(entries), start);
  await v.button("Games").click();
  await other.press("ArrowRight", "4");
  await arrives("14");
  await oldRow(v).click();
  assert.equal(await v.grid(), `14${INKALA.slice(2)}`);

  await v.cell("r1c6").click();
  await other.cell("r1c5").click();
  await other.press("2");
  await arrives("14..2");
  await v.press("7");
  await other.sees("#r1c6 .digit", "7");
  assert.equal(await other.grid(), `145327${INKALA.slice(6)}`);
});

visit("a deleted game stays deleted, until that is undone", besideOld, async (v, page) => {
  const [awake, frozen] = [await v.openTab(linkTo(INKALA)), await v.openTab(linkTo(INKALA))];
  await deafen(frozen);
  await v.button("Games").click();
  await v.button("Delete").click();
  await awake.sees("#notice", "deleted in another tab");
  await frozen.page.waitForFunction(() => !localStorage.getItem("nonet.game.old"));
  await frozen.press("2");
  await frozen.sees("#notice", "deleted in another tab");
  assert.equal(await storedOld(frozen), null);
  assert.equal(await frozen.grid(), `..${SOLUTION.slice(2)}`, "nor does the move go elsewhere");

  await v.press("Escape");
  await v.button("Games").click();
  assert.equal(await page.locator("#game-list li").count(), 1);
  await v.button("Undo delete").click();
  await oldRow(v).click();
  assert.equal(await v.marks("r1c2"), "49");
});

visit("full storage is shown until there is room, and loses nothing", inkala, async (v, page) => {
  await v.sees("#verdict", "Diabolical");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("ballast", (localStorage.getItem("ballast") ?? "") + "x".repeat(size));
      } catch { /* too much */ }
    }
  });
  await v.press("1");
  await v.sees("#notice", "cannot be saved");
  await v.button("Dismiss").click();
  await v.press("ArrowRight", "4");
  await v.button("Not saved").click();
  await v.sees("#notice", "cannot be saved");
  assert.ok(await page.evaluate(() =>
    !dispatchEvent(new Event("beforeunload", { cancelable: true }))), "leaving asks first");

  await v.button("Enter").click();
  await v.button("Back").click();
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await v.cell("r1c5").click();
  await v.press("2");
  assert.ok(await page.locator("#notice").isHidden() && await v.button("Not saved").isHidden());
  await page.reload();
  assert.equal(await v.grid(), `14532${INKALA.slice(5)}`);
});

visit("a notice goes with its cause", {
  link: "#v=1&puzzle=123", stored: { ...besideOld.stored, "nonet.game.cut": "{" },
}, async (v, page) => {
  await v.sees("#notice", "cut short");
  await v.press("2");
  await v.sees("#notice", "cannot be read");
  await v.button("Games").click();
  await v.button("Delete").click();
  assert.ok(await page.locator("#notice").isHidden());
});

visit("a deletion that another tab undoes keeps its time", {
  ...besideOld, stored: { ...besideOld.stored, "nonet.time.old": "600" },
}, async (v) => {
  const other = await v.openTab(linkTo(INKALA));
  await v.button("Games").click();
  await v.button("Delete").click();
  await other.page.locator("#notice-action button").click();
  await other.sees("#time", /^1\d:/);
});

visit("a backup opens in another browser, and replaces nothing", {
  stored: { ...besideOld.stored, "nonet.time.old": "600", "nonet.record.lesson.x-wing": "30" },
}, async (v, page) => {
  await v.button("Games").click();
  const download = page.waitForEvent("download");
  await v.button("Save a backup").click();
  const file = await (await download).path();
  await page.evaluate((text) => {
    localStorage.clear();
    localStorage.setItem("nonet.game.old", text);
  }, fixture("game-v3.json"));
  await page.reload();
  await v.button("Games").click();
  for (const note of ["1 game added", "0 games added"]) {
    await page.setInputFiles("#backup-file", file);
    await v.sees("#games-note", note);
  }
  await page.setInputFiles("#backup-file", { name: "x", mimeType: "", buffer: Buffer.from("[") });
  await v.sees("#games-note", "not a backup");
  assert.equal(await storedOld(v), fixture("game-v3.json"));
  assert.equal(await page.evaluate(() => localStorage.getItem("nonet.record.lesson.x-wing")), "30");
  await oldRow(v).click();
  assert.equal(await v.marks("r1c2"), "49");
  await v.sees("#time", /^10:/);
});

visit("an interrupted first visit gets its puzzle, and a move does not cancel the next", {
  device: DESKTOP,
}, async (v, page) => {
  await v.button("Enter").click();
  await page.evaluate(() => Object.entries(localStorage).forEach(([key, text]) =>
    text.includes('"isDraft":false') && localStorage.removeItem(key)));
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await page.reload();
  await v.sees("#verdict", "Easy");
  await v.button("New").click();
  await page.evaluate(() => {
    document.querySelector("#levels [value=hard]").click();
    document.querySelector("#digits button").click();
  });
  await v.sees("#verdict", "Hard");
  assert.ok(await page.evaluate(() => window.asked), "storage is asked to persist");
});
