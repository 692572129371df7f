// Reads {puzzles, orders} as JSON, and writes what the JavaScript package makes of them.
import { readFileSync } from "node:fs";
import { generate, rate, solve } from "../../bindings/js/nonet/index.js";

const { puzzles, orders } = JSON.parse(readFileSync(0, "utf8"));
const solved = puzzles.map((puzzle) => solve(puzzle));
console.log(JSON.stringify({
  solved,
  rated: solved.filter(({ status }) => status === "unique").map(({ puzzle }) => rate(puzzle)),
  made: orders.map((order) => generate({ ...order, seed: BigInt(order.seed) }).puzzle),
}));
