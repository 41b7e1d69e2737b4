import { InputError } from '../support/errors.ts';

export const MAX_PAGE_BYTES = 50e6;
export const MAX_NESTING = 8;
const MAX_EXPANSION = 1000;
const FREE_EXPANSION_BYTES = 100e6;

export const PAGE_TOO_LARGE = `it is larger than the limit of ${MAX_PAGE_BYTES / 1e6} MB for a page`;

/** Refuses the outermost archive as a whole, however deep in it the excess lies. */
export class ExpansionError extends InputError {}

/** How much of a file on disk has been read, and how much everything inside it has unpacked to. */
export class Expansion {
  /** The bytes that account for what has been unpacked so far. */
  packed = 0;
  /** How far into the file the reading has come. */
  position = 0;
  private unpacked = 0;

  advance(bytes: number): void {
    this.packed = this.position += bytes;
  }

  /** Counts unpacked bytes, and throws past the limit. */
  add(bytes: number): void {
    this.unpacked += bytes;
    if (this.unpacked <= FREE_EXPANSION_BYTES || this.unpacked <= MAX_EXPANSION * this.packed) return;
    throw new ExpansionError(
      `it expands more than the limit of ${MAX_EXPANSION.toLocaleString('en-US')}-fold beyond its first ${FREE_EXPANSION_BYTES / 1e6} MB`,
    );
  }
}
