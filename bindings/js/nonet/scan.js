// Reads puzzles from photographs and screenshots.
import { NonetError } from "./errors.js";
import { integer, known, refusal } from "./input.js";
import { recordOf } from "./records.js";
import { bytesAt, c, Call } from "./wasm.js";

/**
 * Reads the grid that a picture is of, or all those of a page. The list is empty if there is none.
 * @param {import("./types.js").Pixels} picture such as an ImageData
 * @param {import("./types.js").Options} [options]
 * @returns {import("./types.js").Scanned[]}
 */
export function scan(picture, options = {}) {
  const data = picture?.data;
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1)
    throw refusal("a picture", "an ImageData, or a width, a height and bytes of data", picture);
  const width = Number(integer("width", picture.width, 1, 31));
  const height = Number(integer("height", picture.height, 1, 31));
  const channels = data.length / (width * height);
  if (![1, 2, 3, 4].includes(channels))
    throw new NonetError("argument", `${data.length} bytes are not ${width} x ${height} pixels`);

  return Call.run(known(options), (call) => {
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
    const pixels = [call.copy(bytes), width, height, channels, width * channels];
    const found = call.record((out) => c.nonet_scan(call.context, ...pixels, out));
    /** @type {{readings: import("./types.js").Scanned[]}} */
    const { readings } = recordOf(call, "", () => 0);
    return readings.map((reading, i) => {
      const side = c.reading_side(found, i);
      const grey = bytesAt(c.reading_straightened(found, i), side * side).slice();
      return { ...reading, straightened: { width: side, height: side, data: grey } };
    });
  });
}
