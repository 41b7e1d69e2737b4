import { fitAlternation, type Alternation } from '../frequency/alternation.ts';
import { sampleByBytes } from '../frequency/spectrum.ts';
import { textsOf } from '../frequency/texts.ts';
import type { Page } from '../page/page.ts';

const SAMPLE_BYTES = 300_000;
const LEAST_SAMPLE = 4;
const LONGEST_TEXT = 150_000;

/** The alternation count on a seeded sample of the pages. `markedBy` applies it to any page. */
export function alternationOf(pages: readonly Page[]): Alternation & { pages: number } {
  const sampled = sampleByBytes(pages, SAMPLE_BYTES, LEAST_SAMPLE);
  const texts = Array.from(textsOf(sampled), ([, text]) => text.slice(0, LONGEST_TEXT));
  return { ...fitAlternation(texts), pages: sampled.length };
}
