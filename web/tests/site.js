// The served page in Chromium, or in Firefox if WEB_BROWSER says so, and a visitor to use it.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { write } from "../../bindings/js/nonet/index.js";
import { serve } from "./served.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

const IN_FIREFOX = process.env.WEB_BROWSER === "firefox";

function findProgram(variable, ...names) {
  const found = process.env[variable] ?? process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`put ${names[0]} on PATH, or name the browser in ${variable}`);
  return found;
}

function launch() {
  if (!IN_FIREFOX) {
    const args = ["--disable-gpu", "--disable-quic"];
    return chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium"), args });
  }
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  return firefox.launch({ executablePath, channel: "moz-firefox" });
}

export const site = {};
before(async () => Object.assign(site, await serve(), { browser: await launch() }));
after(() => Promise.all([site.stop?.(), site.browser?.close()]));

const faults = [];

/** Runs in the page before its scripts. The address brings the items, which spares a navigation. */
function fillStorage() {
  const items = new URLSearchParams(location.search).get("stored");
  if (!items) return;
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, JSON.parse(items));
  history.replaceState(null, "", location.pathname + location.hash);
}

async function newPage(device) {
  const permissions = IN_FIREFOX ? [] : ["clipboard-read", "clipboard-write"];
  const context = await site.browser.newContext(
    { locale: "en-US", ...device, permissions, serviceWorkers: "block" });
  context.setDefaultTimeout(Number(process.env.WEB_TIMEOUT ?? 90_000)); // long, for a busy machine
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  await context.addInitScript(fillStorage);
  context.on("request", (request) =>
    new URL(request.url()).origin === new URL(site.url).origin || faults.push(request.url()));
  return context.newPage();
}

let sharedPage;

/**
 * Runs a test with only `stored` in storage, and fails it on any error or outside request. Starting
 * a page is slow, so tests share one, unless they name a device: those may alter theirs.
 */
export function visitInBoth(title, { link = "", device, stored = {} }, run) {
  test(title, async () => {
    const page = device ? await newPage(device) : (sharedPage ??= await newPage(DESKTOP));
    try {
      const query = new URLSearchParams({ stored: JSON.stringify(stored) });
      faults.length = 0;
      await run(await new Visitor(page).goTo(`${site.url}?${query}${link}`), page);
      assert.deepEqual(faults, []);
    } finally {
      for (const other of page.context().pages()) if (other !== page) await other.close();
      if (device) await page.context().close();
    }
  });
}

/** The same, in Chromium alone. */
export const visit = IN_FIREFOX ? () => {} : visitInBoth;

export const linkTo = (puzzle) => `#v=1&puzzle=${puzzle.replaceAll(".", "0")}`;
export const linkToVariant = (puzzle) =>
  write(puzzle, "link").replace(/.*?fpuzzles/, "#v=2&fpuzzles=");

export class Visitor {
  constructor(page) {
    this.page = page;
  }

  async goTo(url) {
    await this.page.goto(url);
    await this.page.locator("body:not(.starting)").waitFor();
    return this;
  }

  async openTab(link = "") {
    return new Visitor(await this.page.context().newPage()).goTo(site.url + link);
  }

  /** Taps the middle of a control, and then the same spot whatever is there by then. */
  async doubleTap(control) {
    const { x, y, width, height } = await control.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    // Stated times keep it a double tap however slow the machine is.
    const start = Date.now() / 1000;
    for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await session.send("Input.dispatchTouchEvent",
        { type, touchPoints: i % 2 ? [] : touchPoints, timestamp: start + 0.06 * i });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab", { name });
  }

  cell(name) {
    return this.page.locator(`#${name}`);
  }

  /** Waits until an element is on show with this text. */
  sees(selector, hasText) {
    return this.page.locator(selector).filter({ hasText }).waitFor();
  }

  grid() {
    return this.page.$$eval(".cell .digit", (all) => all.map((d) => d.textContent || ".").join(""));
  }

  async marks(name) {
    return (await this.cell(name).locator(".marks i").allTextContents()).join("");
  }

  cellsWith(selector) {
    return this.page.$$eval(`.cell${selector}`, (all) => all.map((cell) => cell.id));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** All at once, as a paste does. In Firefox, `fill` would type it key by key. */
  giveText(text) {
    return this.page.getByLabel("The puzzle as text").evaluate((field, value) =>
      Object.assign(field, { value }).dispatchEvent(new Event("input")), text);
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }
}
