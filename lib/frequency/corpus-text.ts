/**
 * Pages as UTF-8, end to end. Substrings are read backwards from their ends, because a character is then complete at
 * its lead byte, and a glance at four bytes tells how many characters they complete.
 */

/**
 * Around each page: a byte that no text has, which closes the last character, and seven continuation bytes. Reading backwards meets four
 * of them in one word, which text never has, and stops there.
 */
export const GAP = Uint8Array.of(0xff, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80);

export const isContinuation = (byte: number): boolean => (byte & 0xc0) === 0x80;

/** How many characters begin in these four bytes. */
export const countLeads = (word: number): number =>
  4 - (Math.imul((word & ~(word << 1) & 0x80808080) >>> 7, 0x01010101) >>> 24);

/** Where the `length` characters before `end` start; below `floor` if there are not so many above it. */
export function stepBack(bytes: Uint8Array, end: number, length: number, floor = 0): number {
  let at = end;
  for (let left = length; left > 0 && at >= floor;) if (!isContinuation(bytes[--at])) left--;
  return at;
}

export const sharedBytes = (length: number): Uint8Array => new Uint8Array(new SharedArrayBuffer(length));

export const sharedInts = (length: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * length));

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
