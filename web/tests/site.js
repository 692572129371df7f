// The served page in Chromium, and a visitor to use it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

function findChromium() {
  const found = process.env.CHROMIUM ??
    process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  if (!found) throw new Error("put chromium on PATH, or name the browser in CHROMIUM");
  return found;
}

export async function startSite() {
  const executablePath = findChromium();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const script = fileURLToPath(new URL("../serve.js", import.meta.url));
  const server = spawn(process.execPath, [script, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [url] = /http:\S+/.exec((await once(server.stdout, "data"))[0]);
  const close = () => {
    server.kill();
    return browser.close();
  };
  return { browser, url, close };
}

export const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trimEnd();

export const linkTo = (puzzle) => `#v=1&puzzle=${puzzle.replaceAll(".", "0")}`;

export class Visitor {
  constructor(page) {
    this.page = page;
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

  marks(name) {
    return this.cell(name).locator(".marks").textContent();
  }

  cellsWith(selector) {
    return this.page.$$eval(`.cell${selector}`, (all) => all.map((cell) => cell.id));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }
}
