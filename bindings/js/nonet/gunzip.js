// Unpacks the embedded module (RFC 1951 and 1952). Browsers can do this only asynchronously, and
// importing the package must need no await. It trusts its input, which the build has made.

const HEADER_SIZE = 10; // with no name or time
const ORDER_OF_LENGTHS = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const FIXED_LENGTHS =
  new Uint8Array(288 + 30).fill(8).fill(9, 144, 256).fill(7, 256, 280).fill(5, 288);
const END_OF_BLOCK = 256;

/**
 * For each way that the next bits can be: the symbol * 16 + the length of its code.
 * @param {Uint8Array} lengths of each symbol's code
 */
function tableFor(lengths) {
  const longest = Math.max(...lengths);
  const table = new Uint16Array(1 << longest);
  for (let length = 1, code = 0; length <= longest; length++, code *= 2)
    for (let symbol = -1; (symbol = lengths.indexOf(length, symbol + 1)) >= 0; code++) {
      let reversed = 0;
      for (let bit = 0; bit < length; bit++) reversed = reversed << 1 | code >> bit & 1;
      for (let i = reversed; i < table.length; i += 1 << length) table[i] = symbol * 16 + length;
    }
  return table;
}

/** @param {string} packed a character for each byte */
export function gunzip(packed) {
  const input = new DataView(new ArrayBuffer(packed.length));
  for (let i = 0; i < packed.length; i++) input.setUint8(i, packed.charCodeAt(i));
  const bytes = new Uint8Array(input.getUint32(packed.length - 4, true));
  let position = 8 * HEADER_SIZE; // in bits
  let size = 0;

  const peek = () => input.getInt32(position >> 3, true) >> (position & 7);
  /** @param {number} count up to 16 */
  const bits = (count) => {
    const value = peek() & (1 << count) - 1;
    position += count;
    return value;
  };
  /** @param {Uint16Array} table */
  const symbolBy = (table) => {
    const entry = table[peek() & table.length - 1];
    position += entry & 15;
    return entry >> 4;
  };
  /**
   * After the first few, each `2 ** step` symbols span twice as much as those before.
   * @type {(symbol: number, step: number) => number}
   */
  const amount = (symbol, step) => {
    const extra = (symbol >> step) - 1;
    return extra < 0 ? symbol : (symbol - (extra << step) << extra) + bits(extra);
  };

  function readLengths() {
    const [literals, distances, listed] = [bits(5) + 257, bits(5) + 1, bits(4) + 4];
    const [first, lengths] = [new Uint8Array(19), new Uint8Array(literals + distances)];
    for (const symbol of ORDER_OF_LENGTHS.slice(0, listed)) first[symbol] = bits(3);
    for (let i = 0, table = tableFor(first); i < lengths.length; ) {
      const symbol = symbolBy(table);
      const run = symbol < 16 ? 1 : symbol < 18 ? bits(symbol - 14) + 3 : bits(7) + 11;
      lengths.fill(symbol < 16 ? symbol : symbol === 16 ? lengths[i - 1] : 0, i, i += run);
    }
    return [lengths.subarray(0, literals), lengths.subarray(literals)];
  }

  function copyStored() {
    position = position + 7 & ~7;
    const end = size + bits(16);
    for (bits(16); size < end; ) bytes[size++] = bits(8);
  }

  /** @param {Uint8Array[]} lengths */
  function expand(lengths) {
    const [literals, distances] = lengths.map(tableFor);
    for (let symbol; (symbol = symbolBy(literals)) !== END_OF_BLOCK; ) {
      if (symbol < END_OF_BLOCK) {
        bytes[size++] = symbol;
        continue;
      }
      const end = size + (symbol === 285 ? 258 : amount(symbol - 257, 2) + 3);
      const distance = amount(symbolBy(distances), 1) + 1;
      for (; size < end; size++) bytes[size] = bytes[size - distance];
    }
  }

  for (let isLast = 0; !isLast; ) {
    isLast = bits(1);
    const kind = bits(2);
    if (kind === 0) copyStored();
    else if (kind === 1) expand([FIXED_LENGTHS.subarray(0, 288), FIXED_LENGTHS.subarray(288)]);
    else expand(readLengths());
  }
  return bytes;
}
