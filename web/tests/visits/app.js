// The page as an app: offline, updated, timed, daily and accessible.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { generate } from "../../../bindings/js/nonet/index.js";
import { INKALA, SOLUTION } from "../../../bindings/js/tests/samples.js";
import { fixture } from "../fixture.js";
import { serve } from "../served.js";
import { DESKTOP, linkTo, site, visit, Visitor } from "../site.js";

const inWeb = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test("after one visit it works offline, and an update keeps the game", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "nonet-site-"));
  cpSync(inWeb("site"), folder, { recursive: true });
  const [host, context] = [await serve(folder), await site.browser.newContext(DESKTOP)];
  t.after(async () => {
    await Promise.all([context.close(), host.stop()]);
    rmSync(folder, { recursive: true });
  });
  const page = await context.newPage();
  const v = await new Visitor(page).goTo(host.url + linkTo(INKALA));
  await v.press("1");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  appendFileSync(join(folder, "main.js"), 'document.body.dataset.release = "next";\n');
  execFileSync(process.execPath, [inWeb("release.js"), folder]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await v.button("Update").waitFor();
  await host.stop();
  await v.button("Update").click();
  await page.locator("body[data-release=next]").waitFor();
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);

  await v.goTo(`${host.url}index.html?from=home`);
  assert.equal(await v.grid(), `1${INKALA.slice(1)}`);
  await v.button("Check").click();
  await v.sees("#card-title", "No mistakes");
});

visit("it can be installed, and blames the network when that is the cause", {
  link: linkTo(INKALA), device: DESKTOP,
}, async (v, page) => {
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = Buffer.from(await (await fetch(site.url + src)).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  await v.sees("#verdict", "Diabolical");
  await page.route("**/worker.js", (route) => route.abort());
  await page.evaluate(() =>
    addEventListener("unhandledrejection", (event) => event.preventDefault()));
  await v.button("Hint").click();
  await v.sees("#notice", "Check your connection");
  await page.unroute("**/worker.js");
  await v.button("Hint").click();
  await v.sees("#card-title", "Hint");
  assert.ok(await page.locator("#notice").isHidden());

  await page.route("**/binary.js", (route) => route.fulfill({
    contentType: "text/javascript", body: 'export const binary = ""; new WebAssembly.Module(new Uint8Array(8));',
  }));
  await page.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
  await page.reload();
  await v.sees("#notice", "WebAssembly SIMD");
});

visit("the timer counts play, stops at the end, and can be hidden", {
  link: linkTo(`.${SOLUTION.slice(1)}`), device: DESKTOP,
}, async (v, page) => {
  const time = () => page.locator("#time").textContent();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.reload();
  await page.clock.runFor(61_000);
  await page.clock.fastForward(3_600_000); // asleep
  await page.reload();
  const played = await time();
  assert.match(played, /^1:\d\d$/);
  await v.press("1");
  await v.sees("#card-text", `It took ${played}.`);
  await page.clock.runFor(3000);
  assert.equal(await time(), played);
  await page.getByRole("button", { name: "Hide the timer" }).click();
  await page.reload();
  await v.button("Show the timer").waitFor();
  assert.ok(!(await page.locator("main").innerText()).includes(played));
});

visit("the puzzle of the day follows from the date, and is resumed", {
  link: linkTo(INKALA), device: { ...DESKTOP, timezoneId: "Pacific/Auckland" },
}, async (v, page) => {
  await page.clock.setFixedTime(new Date("2027-03-01T08:00:00+13:00"));
  async function openDaily(level) {
    await v.button("New").click();
    await v.button(`Today's ${level}`).click();
    await v.sees("#verdict", level);
    return v.grid();
  }
  const daily = (level, index) =>
    generate({ seed: 20270301, index, level, symmetry: "rotate180" }).puzzle;
  assert.equal(await openDaily("hard"), daily("hard", 2));
  await v.cell((await v.cellsWith(":not(.clue)"))[0]).click();
  await v.press("5");
  assert.equal(await openDaily("easy"), daily("easy", 0));
  assert.equal(await openDaily("hard"), daily("hard", 2).replace(".", "5"));
  await v.button("Games").click();
  await v.sees("#game-list", "Hard of March 1");
});

visit("axe-core finds nothing in either theme", {
  link: linkTo(INKALA), device: DESKTOP,
}, async (v, page) => {
  await page.evaluate(axe.source);
  async function audit(part) {
    for (const [colorScheme, options] of [["light", {}], ["dark", { runOnly: "color-contrast" }]]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(([within, how]) =>
        window.axe.run(within, { ...how, resultTypes: ["violations"] }), [part, options]);
      assert.deepEqual(violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${colorScheme}: ${id} at ${target}`)), []);
    }
  }
  await v.press("5", "ArrowRight", "Shift+Digit4", "c");
  await v.sees("#card-title", "mistake");
  await audit("html");
  for (const name of ["New", "Games", "Share", "Keyboard"]) {
    await v.button(name).click();
    await audit("dialog[open]");
    await v.press("Escape");
  }
  await v.button("New").click();
  await v.button("Learn the techniques").click();
  await audit("dialog[open]");
  await v.press("Escape");
  for (const [name, sign] of [["Explain", "#stepper"], ["Backtracker", "#stack"]]) {
    await v.tab(name).click();
    await page.locator(sign).waitFor();
    await audit("#side");
  }
  await v.button("Enter").click();
  await page.getByLabel("The puzzle as text").fill(INKALA.replace(".", "6"));
  await page.locator("#suspect-list button").first().waitFor();
  await audit("main");
  await v.button("Size and rules").click();
  await audit("dialog[open]");
  await v.press("Escape");
  await page.goto(site.url + fixture("links-v2.txt"));
  await v.sees("#rules", "cage");
  await v.button("Fill marks").click();
  await v.button("Cage").click();
  await v.press("x", "1", "v", "3");
  await audit("main");
});
