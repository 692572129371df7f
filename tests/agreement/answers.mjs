// Reads [[operation, puzzle, options], ...] as JSON, and writes the JavaScript package's answers.
import { readFileSync } from "node:fs";
import * as nonet from "../../bindings/js/nonet/index.js";

const operations = {
  ...nonet,
  generate: (_, order) => ({ ...nonet.generate({ ...order, seed: BigInt(order.seed) }), seed: 0 }),
  verify: ({ given, answer }, options) => nonet.verify(given, answer, options),
  trace(puzzle, { method }) {
    const moves = [];
    nonet.solve(puzzle, { method, any: true, trace: (...move) => moves.push(move) });
    return moves;
  },
  solutions: (puzzle) => nonet.solutions(puzzle).sort(),
};

function answer([operation, puzzle, options]) {
  try {
    return operations[operation](puzzle, options);
  } catch (error) {
    if (!["unsolvable", "multiple"].includes(error.code)) throw error;
    return { status: error.code };
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
