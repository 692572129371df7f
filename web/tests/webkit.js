// A game and a draft in WebKit, the engine of every browser on an iPhone. Playwright cannot drive
// Debian's build, so this speaks WebDriver itself. It needs a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { INKALA } from "../../bindings/js/tests/samples.js";
import { serve } from "./served.js";

let [site, driver, session] = [];

async function ask(path, body = {}, method = "POST") {
  const { value } =
    await (await fetch(session + path, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

/** Tries until it neither throws nor gives something false. */
async function soon(attempt) {
  for (let left = 600; left > 0; left--) {
    const result = await attempt().catch(() => false);
    if (result) return result;
    await sleep(100);
  }
  return (await attempt()) || assert.fail(`never: ${attempt}`);
}

const find = async (selector) =>
  Object.values(await ask("/element", { using: "css selector", value: selector }))[0];
const click = (selector) =>
  soon(async () => (await ask(`/element/${await find(selector)}/click`)) === null);
const sees = (selector, text) => soon(async () => text.test(await ask("/execute/sync",
  { script: "return document.querySelector(arguments[0]).textContent", args: [selector] })));

before(async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  site = await serve();
  driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  session = `http://127.0.0.1:${port}/session`;
  session += `/${(await soon(() => ask("", { capabilities: {} }))).sessionId}`;
  await ask("/url", { url: `${site.url}#v=1&puzzle=${INKALA.replaceAll(".", "0")}` });
});

after(async () => {
  await ask("", {}, "DELETE").finally(() => driver.kill() && site.stop());
});

test("a move is saved, and checked", async () => {
  await sees("#verdict", /Diabolical/);
  await click("#r1c1");
  await click("#digits [aria-label='2']");
  await ask("/refresh");
  await sees("#r1c1 .digit", /2/);
  await click("#check");
  await sees("#card-text", /the 2 in r1c1/);
});

test("a cage is drawn, and its candidates shown", async () => {
  await click("#enter");
  await click("#tool [value=killercage]");
  await click("#r1c1");
  await click("#r1c2");
  await ask(`/element/${await find("#tool-value")}/value`, { text: "17" });
  await sees("#r1c1 .marks", /^8 9 $/);
});
