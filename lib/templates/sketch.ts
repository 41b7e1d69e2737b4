/** A page boiled down to hashes of its tags and texts, in one pass over its bytes and with no tree. */
import { increment } from '../support/collections.ts';

/** Hashes, each with its weight in the low bits. Sorted and distinct. */
export type Features = Int32Array;

export interface Sketch {
  features: Features;
  /** The weight of its tags, less all but a few of each family: the yardstick for how much of it is shared. */
  markup: number;
  /** Equal for copies of one page. */
  identity: string;
}

const WEIGHT_BITS = 15;
/** Tags that agree on this many bytes, as the links of a list do, are of one family. */
const FAMILY_BYTES = 20;
const FAMILY_MEMBERS = 6;
const [SPACE, OPEN, CLOSE] = [32, 60, 62];
/** Sites show themselves at the ends of a page, so the middle of a long one is not read. */
const END_BYTES = 48_000;
/** Fragments this close to an end are about equally likely to be kept. */
const END_RANKS = 24;

const LOWER_CASE = 0x20;
/** The first four bytes of the tags that every page has, which say nothing of its site. */
const UNIVERSAL = new Set(
  '!doc html head meta titl body /htm /hea /tit /bod'.split(' ').map((tag) => Buffer.from(tag).readInt32BE()),
);

export const weightOf = (feature: number): number => feature & WEIGHT_BITS;

/** A bare tag is anybody's; one with a long address or class list is likely to be one site's. */
function featureOf(hash: number, length: number, isTag: boolean): number {
  const weight = isTag ? Math.max(1, Math.min(length >> 2, 14) - 2) : Math.min(length >> 2, 6);
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return (mixed & ~WEIGHT_BITS) | weight;
}

const found = new Int32Array(2 * END_BYTES);
/** For each feature found, the hash of its family if it is a tag, else 0. */
const families = new Int32Array(2 * END_BYTES);
const seen = new Int32Array(1 << 13);

/** Appends the tags and texts of a stretch to `found`. Skipping white space and NUL hides line ends and UTF-16. */
function scan(bytes: Uint8Array, start: number, end: number, count: number): number {
  let hash = 0;
  let family = 0;
  let opening = 0;
  let length = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte <= SPACE) continue;
    if ((byte | 2) !== CLOSE) {
      hash = (Math.imul(hash, 31) + byte) | 0;
      if (++length > FAMILY_BYTES) continue;
      family = hash;
      if (length <= 4) opening = (opening << 8) | byte | LOWER_CASE;
    } else if (length) {
      const feature = featureOf(hash, length, byte !== OPEN);
      const slot = feature >>> 19;
      if (seen[slot] !== feature && weightOf(feature) && (byte === OPEN || !UNIVERSAL.has(opening))) {
        families[count] = byte === OPEN ? 0 : family;
        found[count++] = seen[slot] = feature;
      }
      hash = length = opening = 0;
    }
  }
  return count;
}

/** The ranks of about `size` of the features, favouring both ends. It goes by hash, so one site's pages choose alike. */
function keptRanks(count: number, size: number): number[] {
  const fromEnd = (rank: number) => END_RANKS + Math.min(rank, count - 1 - rank);
  let reach = 0;
  for (let rank = 0; rank < count; rank++) reach += 1 / fromEnd(rank);
  const limit = count <= size ? Infinity : (size / reach) * 2 ** 32;
  const ranks: number[] = [];
  for (let rank = 0; rank < count; rank++) if ((found[rank] >>> 0) * fromEnd(rank) < limit) ranks.push(rank);
  return ranks;
}

export function sketchOf(bytes: Uint8Array, size: number): Sketch {
  seen.fill(0);
  const whole = bytes.length <= 2 * END_BYTES;
  let count = scan(bytes, 0, whole ? bytes.length : END_BYTES, 0);
  if (!whole) count = scan(bytes, bytes.length - END_BYTES, bytes.length, count);
  let checksum = 0;
  for (let rank = 0; rank < count; rank++) checksum = (Math.imul(checksum, 31) + found[rank]) | 0;
  const ranks = keptRanks(count, size);
  const sizes = new Map<number, number>();
  let markup = 0;
  for (const rank of ranks) {
    if (!families[rank]) continue;
    increment(sizes, families[rank]);
    if (sizes.get(families[rank])! <= FAMILY_MEMBERS) markup += weightOf(found[rank]);
  }
  const sorted = new Int32Array(ranks.map((rank) => found[rank])).sort();
  const features = sorted.filter((feature, index) => feature !== sorted[index - 1]);
  return { features, markup, identity: `${bytes.length} ${checksum}` };
}
