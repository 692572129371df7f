// Times the package beside the native command, on one thread each:
//   node bindings/js/bench.js PUZZLES [COMMAND]
// Classic puzzles go through the batch engine. If the first line is a variant, each line is one.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { count, countMany, read, solveMany } from "./nonet/index.js";

const [file, command = "build/nonet"] = process.argv.slice(2);
if (!file) {
  console.error("usage: node bindings/js/bench.js PUZZLES [COMMAND]");
  process.exit(2);
}

const native = (cpu) => () => execFileSync(command, ["count", "--limit", "2", "-j", "1", file], {
  env: { ...process.env, NONET_CPU: cpu },
  stdio: "ignore",
});

function classicRuns(lines) {
  const digits = Buffer.from(lines.join("").replaceAll(".", "0"));
  const bytes = Uint8Array.from(digits, (c) => c - 0x30);
  const narrow = process.arch === "arm64" ? "neon" : "sse2";
  return [
    [`the same on ${narrow}`, native(narrow)],
    ["countMany(bytes)", () => countMany(bytes, { limit: 2 })],
    ["solveMany(bytes)", () => solveMany(bytes)],
    ["solveMany(strings)", () => solveMany(lines)],
  ];
}

const variantRuns = (lines) => [
  ["count(line)", () => lines.map((line) => count(line, { limit: 2 }))],
  ["count(line).puzzle", () => lines.map((line) => count(line, { limit: 2 }).puzzle)],
];

// Only the start is read to tell the kind, since reading all would warm the module up.
const text = readFileSync(file, "utf8");
const areVariants = read(text.split("\n", 1)[0])[0]?.status === "variant";
const lines = areVariants
  ? text.trim().split("\n")
  : read(text).flatMap((record) => record.puzzle ?? []);
const runs = [
  ["nonet count, whole process", native("auto")],
  ...(areVariants ? variantRuns : classicRuns)(lines),
];

// Taking turns spreads any disturbance over all of them. Node needs some rounds to optimise the
// general engine.
const rounds = areVariants ? 15 : 3;
const times = runs.map(() => []);
for (let round = 0; round < rounds; round++) {
  runs.forEach(([, run], i) => {
    const start = performance.now();
    run();
    times[i].push(performance.now() - start);
  });
}

const rows = runs.map(([name], i) => [name, Math.min(...times[i])]);
rows.push(...(areVariants ? [["count(line), first round", times[1][0]]] : []));
console.log(`${lines.length} puzzles, best of ${rounds}`);
for (const [name, time] of rows) {
  const rate = Math.round((1000 * lines.length) / time).toLocaleString("en");
  console.log(`${name.padEnd(28)}${rate.padStart(11)} a second  ${(rows[0][1] / time).toFixed(2)}`);
}
