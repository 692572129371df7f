// The page in Chinese.
import assert from "node:assert/strict";
import { hint } from "../../../bindings/js/nonet/index.js";
import { INKALA } from "../../../bindings/js/tests/samples.js";
import { DESKTOP, linkTo, visit } from "../site.js";

visit("it follows the browser's language, until the switch is used", {
  link: linkTo(INKALA), device: { ...DESKTOP, locale: "zh-CN" },
}, async (v, page) => {
  const lang = () => page.locator("html").getAttribute("lang");
  assert.equal(await lang(), "zh");
  await v.button("提示").click();
  await v.sees("#card-text", hint(INKALA, { reveal: "where", style: "human", lang: "zh" }).text);
  assert.equal(await page.locator("#houses path").count(),
    hint(INKALA, { reveal: "where", style: "human" }).houses.length);
  await v.button("新题").click();
  await v.button("学习技巧").click();
  await v.sees("#course", "显性数对");
  await v.press("Escape");
  await v.tab("回溯演示").click();
  await v.sees("#verdict", "骨灰级");
  assert.deepEqual((await page.locator("body").innerText()).match(/[a-z]{3,}/gi),
    ["nonet", "English"]);

  await v.tab("可用步骤").click();
  await v.sees("#step-text", /\p{Script=Han}/u);
  await page.getByLabel("语言").selectOption("en");
  await v.sees("#step-text", /^\P{Script=Han}+$/u);
  await v.sees("#verdict", "Diabolical");
  assert.equal(await v.cell("r1c1").getAttribute("aria-label"), "row 1, column 1, marks 1 2 6 9");
  await page.reload();
  await v.button("Games").click();
  assert.equal(await lang(), "en");
});

visit("slips are told in Chinese, and full-width digits are taken", {
  link: linkTo(INKALA), stored: { "nonet.language": "zh" },
}, async (v, page) => {
  await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "１", code: "Digit1", bubbles: true })));
  assert.equal(await v.grid(), `1${INKALA.slice(1)}`);
  await page.locator("#enter").click();
  await page.locator("#text").fill(INKALA.slice(1));
  await v.sees("#text-problem", /^第1行：有80格，应为81格。$/);
  await page.locator("#text").fill(INKALA.replace(".", "5"));
  await v.sees("#verdict", "无解");
  await page.locator("#start").click();
  await page.locator("#tab-explain").click();
  await v.sees("#step-text", /^这道题无解：第1行的r1c1和r1c3都是5。[^a-z]+$/);
});
