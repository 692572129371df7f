// Times the batch engine in WebAssembly beside the native command, on one thread each:
//   node bindings/js/bench.js PUZZLES [COMMAND]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { countMany, read, solveMany } from "./nonet/index.js";

const [file, command = "build/nonet"] = process.argv.slice(2);
if (!file) {
  console.error("usage: node bindings/js/bench.js PUZZLES [COMMAND]");
  process.exit(2);
}

const lines = read(readFileSync(file)).flatMap((record) => record.puzzle ?? []);
const bytes = Uint8Array.from(Buffer.from(lines.join("").replaceAll(".", "0")), (c) => c - 0x30);

const native = (cpu) => () => execFileSync(command, ["count", "--limit", "2", "-j", "1", file], {
  env: { ...process.env, NONET_CPU: cpu },
  stdio: "ignore",
});
const narrow = process.arch === "arm64" ? "neon" : "sse2";
const runs = [
  ["nonet count, whole process", native("auto")],
  [`the same on ${narrow}`, native(narrow)],
  ["countMany(bytes)", () => countMany(bytes, { limit: 2 })],
  ["solveMany(bytes)", () => solveMany(bytes)],
  ["solveMany(strings)", () => solveMany(lines)],
];

// Taking turns spreads any disturbance over all of them.
const ROUNDS = 3;
const best = runs.map(() => Infinity);
for (let round = 0; round < ROUNDS; round++) {
  runs.forEach(([, run], i) => {
    const start = performance.now();
    run();
    best[i] = Math.min(best[i], performance.now() - start);
  });
}

console.log(`${lines.length} puzzles, best of ${ROUNDS}`);
runs.forEach(([name], i) => {
  const rate = Math.round((1000 * lines.length) / best[i]).toLocaleString("en");
  console.log(`${name.padEnd(28)}${rate.padStart(11)} a second  ${(best[0] / best[i]).toFixed(2)}`);
});
