import { maxBy, sumBy } from '../../support/collections.ts';
import { cut, delimitersAround, findDelimiter } from './cut.ts';
import type { Delimiter, Reading } from './rules.ts';
import type { Seed } from './seeds.ts';

/** A text that the seed's node has in another record or on another page, with the labelled values if there are any. */
export interface CutSample {
  text: string;
  wanted?: string[];
}

const WEIGHT = { right: 3, wrong: -4, shape: 0.6, found: 0.3, bareSpace: -0.15, perCharacter: 0.002, counted: -0.003 };

/** Adds to a seed's reading the delimiters that give the labelled values, and values like them elsewhere. */
export function chooseCut(seed: Seed, samples: CutSample[], judgeShape: (text: string) => number): Reading {
  const options = delimitersAround(seed.whole, seed.range);
  const readingOf = (after?: Delimiter, before?: Delimiter): Reading => ({
    ...seed.reading,
    ...(after && { after }),
    ...(before && { before }),
  });
  const merit = (reading: Reading) => {
    const fit = sumBy(samples, ({ text, wanted }) => {
      const [range] = cut(text, reading);
      if (!range) return 0;
      const value = text.slice(range.start, range.end);
      const closed = !reading.before || findDelimiter(text.slice(range.start), reading.before);
      if (wanted && !wanted.includes(value)) return WEIGHT.wrong;
      return (wanted ? WEIGHT.right : WEIGHT.shape * judgeShape(value)) + (closed ? WEIGHT.found : 0);
    });
    return fit / (samples.length || 1) + plainness(reading.after) + plainness(reading.before);
  };
  // The two ends hardly affect each other, so each is chosen in turn.
  let [after, before] = [options.after[0], options.before[0]];
  for (let round = 0; round < (options.after.length > 1 && options.before.length > 1 ? 2 : 1); round++) {
    if (options.after.length > 1) after = maxBy(options.after, (option) => merit(readingOf(option, before)));
    if (options.before.length > 1) before = maxBy(options.before, (option) => merit(readingOf(after, option)));
  }
  return readingOf(after, before);
}

/** Of delimiters that do equally well, a longer one is less likely to turn up inside a value. */
function plainness(delimiter: Delimiter | undefined): number {
  if (!delimiter) return 0;
  if (delimiter.text === ' ') return WEIGHT.bareSpace + (delimiter.nth ? WEIGHT.counted : 0);
  return WEIGHT.perCharacter * Math.min(delimiter.text.length, 12) + (delimiter.nth ? WEIGHT.counted : 0);
}
