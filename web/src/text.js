// A puzzle as the text that the page and its worker pass around.
/** @import { Variant } from "./nonet/engine.js" */
import { write } from "./nonet/engine.js";

/** Other programs know no other board. @param {Variant} variant */
export const isOneGrid = ({ rules }) => !rules.includes("samurai") && !rules.includes("board");

/**
 * JSON, but for a plain samurai, whose line of cells tells all. As "fpuzzles", a setter's own rules
 * would gain the words and drawings that other programs need.
 * @param {Variant} variant
 */
export const textOf = (variant) => write(variant,
  isOneGrid(variant) && !variant.rules.includes("nonet_rules") ? "fpuzzles" : "line");
