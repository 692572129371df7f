// The library's errors in a player's language.
/** @import { Options, Speaking } from "./types.js" */
import { known } from "./input.js";
import { written } from "./records.js";
import { c, Call } from "./wasm.js";

/**
 * Translates an error's message, or a name such as a level's. Any other text comes back as it is.
 * @param {string} text
 * @param {Options & Speaking} [options]
 * @returns {string}
 */
export const translate = (text, options = {}) => Call.run(options, (call) => {
  call.configure({ lang: known(options, "lang").lang });
  const english = call.text(text);
  return written(call, (out, room) => c.nonet_translate(call.context, english, 0, out, room));
});
