// The package as a user gets it: packed, and installed in a folder outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { version } from "../nonet/index.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "nonet-js-"));
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
const examples = ["../../../docs/javascript.md", "../README.md"].flatMap((page) =>
  [...readFileSync(here(page), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code));
let packed;

before(() => {
  const root = here("..");
  [packed] = Object.values(JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", root)));
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", packed.filename);
});
after(() => rmSync(folder, { recursive: true }));

test("the package has the engine's version, a README and the licence", (t) => {
  t.diagnostic(`${packed.size} bytes packed`);
  assert.equal(packed.version, version);
  for (const name of ["LICENSE", "README.md"])
    assert.ok(packed.files.some(({ path }) => path === name));
});

test("the manual's examples print what their comments say", () => {
  assert.ok(examples.length > 0);
  for (const code of examples) {
    const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
    writeFileSync(join(folder, "example.js"), code);
    assert.equal(run(process.execPath, "example.js"), promised.join(""));
  }
});

test("the shipped types accept the manual's examples, and refuse misuse", () => {
  const misuse = `import { generate, solve, solveMany, type Step } from "nonet";
    // @ts-expect-error
    generate({ level: "evil" });
    // @ts-expect-error
    solve("").solution.length;
    // @ts-expect-error
    solveMany([""]).verdicts;
    // @ts-expect-error
    (step: Step): string => step.links[0].from.digit;`;
  const files = [...examples, misuse].map((code, i) => {
    writeFileSync(join(folder, `${i}.ts`), code);
    return `${i}.ts`;
  });
  const tsc = here("../node_modules/.bin/tsc");
  assert.equal(run(tsc, "--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext",
    ...files), "");
});
