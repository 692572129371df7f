// nonet: a Sudoku engine. A page that reads no pictures can import "nonet/engine" alone.
export * from "./engine.js";
export { scan } from "./scan.js";
