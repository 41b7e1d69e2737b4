/** The rote learner remembers every value, and how often those words were a value where they occurred. */
import * as z from 'zod';
import { countAll, getOrSet, groupBy } from '../../../support/collections.ts';
import type { Corpus, Fragment } from '../corpus.ts';
import { keyOf } from '../fragments.ts';
import type { FieldTask } from '../task.ts';
import { confidenceOf, tallyShape, type Guess } from '../rule-parts.ts';

export const roteSchema = z.array(z.object({ words: z.string(), ...tallyShape }));
type Memory = z.infer<typeof roteSchema>;

const indexes = new WeakMap<Memory, Map<string, Memory>>();

function occurrences(memory: Memory, corpus: Corpus, ranges: Fragment[]): (Fragment & { entry: Memory[number] })[] {
  const byFirstWord = getOrSet(indexes, memory, () => groupBy(memory, ({ words }) => words.split(' ', 1)[0]));
  const found = [];
  for (const range of ranges) {
    for (let from = range.from; from < range.to; from++) {
      for (const entry of byFirstWord.get(corpus.wording({ from, to: from + 1 })) ?? []) {
        const to = from + entry.words.split(' ').length;
        if (to <= range.to && corpus.wording({ from, to }) === entry.words) found.push({ from, to, entry });
      }
    }
  }
  return found;
}

export function learnRote({ corpus, values, repeats, known }: FieldTask): Memory {
  const memory = [...countAll(values.map((value) => corpus.wording(value)))].map(([words, right]) => ({
    words,
    right,
    wrong: 0,
  }));
  const harmless = new Set([...values, ...repeats].map(keyOf));
  for (const found of occurrences(memory, corpus, known)) if (!harmless.has(keyOf(found))) found.entry.wrong++;
  return memory;
}

export function guessByRote(memory: Memory, corpus: Corpus, ranges: Fragment[]): Guess[] {
  return occurrences(memory, corpus, ranges).map(({ from, to, entry }) => ({
    from,
    to,
    confidence: confidenceOf(entry),
  }));
}
