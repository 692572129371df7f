// Reads puzzles from photographs and screenshots. Its own module starts on first use.
import { NonetError } from "./errors.js";
import { integer, known, refusal } from "./input.js";
import { ERRORS, start } from "./module.js";
import { binary } from "./scan-binary.js";
import { Call } from "./wasm.js";

/** @type {ReturnType<typeof start> | undefined} */
let reader;
/** @type {Call[]} Those under way, since a `stop` may scan too. */
const calls = [];

/**
 * @param {Call} call keeps the time, and what `stop` throws
 * @param {Uint8Array} bytes
 * @param {number[]} shape the width, height, channels and stride
 * @returns {import("./types.js").Scanned[]}
 */
function readPixels(call, bytes, shape) {
  reader ??= start(binary, { stop: () => calls[calls.length - 1].mustStop() });
  const { c, bytesAt, textAt } = reader;
  const job = c.begin_scan(bytes.length);
  if (!job) throw new NonetError("memory", "out of memory");
  try {
    calls.push(call);
    bytesAt(c.scan_pixels(job), bytes.length).set(bytes);
    const status = c.run_scan(job, ...shape);
    call.check(0);
    if (status < 0) throw new NonetError(ERRORS[-1 - status], textAt(c.scan_text(job)));
    /** @type {import("./types.js").Scanned[]} */
    const readings = JSON.parse(textAt(c.scan_text(job)));
    return readings.map((reading, i) => {
      const side = c.reading_side(job, i);
      const grey = bytesAt(c.reading_straightened(job, i), side * side).slice();
      return { ...reading, straightened: { width: side, height: side, data: grey } };
    });
  } finally {
    calls.pop();
    c.end_scan(job);
  }
}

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

  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return Call.run(known(options), (call) =>
    readPixels(call, bytes, [width, height, channels, width * channels]));
}
