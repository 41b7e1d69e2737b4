/** A page boiled down to hashes of its tags and texts, in one pass over its bytes and with no tree. */

/** Hashes, each with its weight in the low bits. Sorted and distinct. */
export type Features = Int32Array;

export interface Sketch {
  features: Features;
  /** The weight of the features that are tags: the yardstick for how much of a page is shared. */
  markup: number;
  /** Equal for copies of one page. */
  identity: string;
}

const WEIGHT_BITS = 15;
const IS_TAG = 16;
const [SPACE, OPEN, CLOSE] = [32, 60, 62];
/** Sites show themselves at the ends of a page, so the middle of a long one is not read. */
const END_BYTES = 48_000;
/** Fragments this close to an end are about equally likely to be kept. */
const END_RANKS = 24;

export const weightOf = (feature: number): number => feature & WEIGHT_BITS;

/** A bare tag is anybody's; one with a long address or class list is likely to be one site's. */
function featureOf(hash: number, length: number, isTag: boolean): number {
  const weight = isTag ? Math.max(1, Math.min(length >> 2, 14) - 2) : Math.min(length >> 2, 6);
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return (mixed & ~(WEIGHT_BITS | IS_TAG)) | (isTag ? IS_TAG : 0) | weight;
}

const found = new Int32Array(2 * END_BYTES);
const seen = new Int32Array(1 << 13);

/** Appends the tags and texts of a stretch to `found`. Skipping white space and NUL hides line ends and UTF-16. */
function scan(bytes: Uint8Array, start: number, end: number, count: number): number {
  let hash = 0;
  let length = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte <= SPACE) continue;
    if ((byte | 2) !== CLOSE) {
      hash = (Math.imul(hash, 31) + byte) | 0;
      length++;
    } else if (length) {
      const feature = featureOf(hash, length, byte !== OPEN);
      const slot = feature >>> 19;
      if (seen[slot] !== feature && weightOf(feature)) found[count++] = seen[slot] = feature;
      hash = length = 0;
    }
  }
  return count;
}

/** About `size` features, favouring both ends. The choice goes by hash, so pages of one site choose alike. */
function thinned(features: Features, size: number): Features {
  if (features.length <= size) return features;
  const fromEnd = (rank: number) => END_RANKS + Math.min(rank, features.length - 1 - rank);
  let reach = 0;
  for (let rank = 0; rank < features.length; rank++) reach += 1 / fromEnd(rank);
  const limit = (size / reach) * 2 ** 32;
  return features.filter((feature, rank) => (feature >>> 0) * fromEnd(rank) < limit);
}

export function sketchOf(bytes: Uint8Array, size: number): Sketch {
  seen.fill(0);
  const whole = bytes.length <= 2 * END_BYTES;
  let count = scan(bytes, 0, whole ? bytes.length : END_BYTES, 0);
  if (!whole) count = scan(bytes, bytes.length - END_BYTES, bytes.length, count);
  let checksum = 0;
  for (let rank = 0; rank < count; rank++) checksum = (Math.imul(checksum, 31) + found[rank]) | 0;
  const sorted = thinned(found.subarray(0, count), size).sort();
  const features = sorted.filter((feature, index) => feature !== sorted[index - 1]);
  let markup = 0;
  for (const feature of features) if (feature & IS_TAG) markup += weightOf(feature);
  return { features, markup, identity: `${bytes.length} ${checksum}` };
}
