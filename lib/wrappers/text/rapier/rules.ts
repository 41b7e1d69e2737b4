/** RAPIER's rules: a pattern for the value and one for each side of it (Califf and Mooney, "Relational Learning of Pattern-Match Rules"). */
import * as z from 'zod';
import { getOrSet } from '../../../support/collections.ts';
import { bitsAt, type Bits, type Corpus } from '../corpus.ts';
import { featureSchema, parseFeature } from '../attributes.ts';
import { allOf, type Fragments, type Test } from '../fragments.ts';
import { LONGEST_VALUE, confidenceOf, describeTally, tallyShape, type Guess } from '../rule-parts.ts';

/** The most tokens that a pattern beside the value can span. */
export const LONGEST_CONTEXT = 6;
export const MOST_ELEMENTS = 12;

const elementSchema = z.object({
  /** A token must have one feature from each. */
  constraints: z.array(z.array(featureSchema).min(1)),
  /** Makes it a list, of no tokens up to this many. */
  list: z.int().min(1).max(LONGEST_VALUE).optional(),
});

/** `pre` reads backwards from the value. */
export const rapierRuleSchema = z.object({
  pre: z.array(elementSchema),
  filler: z.array(elementSchema),
  post: z.array(elementSchema),
  ...tallyShape,
});

export type Element = z.infer<typeof elementSchema>;
export type RapierRule = z.infer<typeof rapierRuleSchema>;
export type Patterns = Pick<RapierRule, 'pre' | 'filler' | 'post'>;

export const spanOf = (pattern: readonly Element[]): number => pattern.reduce((sum, { list = 1 }) => sum + list, 0);

/** Compiles patterns into tests on one corpus. */
export class Matcher {
  private readonly allowed = new Map<string, Bits>();

  constructor(private readonly corpus: Corpus) {}

  rule({ pre, filler, post }: Patterns): Test {
    return allOf([this.filler(filler), this.side(pre, 'pre'), this.side(post, 'post')]);
  }

  filler(pattern: readonly Element[]): Test {
    const [walk, most] = [this.walker(pattern, 1), spanOf(pattern)];
    const least = pattern.filter(({ list }) => !list).length;
    return (base, length) => (length < least || length > most ? 0 : walk(base)[length]);
  }

  side(pattern: readonly Element[], side: 'pre' | 'post'): Test {
    const walk = this.walker(pattern, side === 'pre' ? -1 : 1);
    return (base, length) => {
      const reached = walk(side === 'pre' ? base - 1 : base + length);
      let any = 0;
      for (let taken = 0; taken < reached.length; taken++) any |= reached[taken];
      return any;
    };
  }

  /** For 32 starts at once: by number of tokens, the starts from which the pattern can take just that many. */
  private walker(pattern: readonly Element[], step: number): (base: number) => Int32Array {
    const allowed = pattern.map((element) => this.bitsOf(element));
    const lists = pattern.map(({ list = 0 }) => list);
    const reached = new Int32Array(spanOf(pattern) + 1);
    let walked = -Infinity;
    return (base) => {
      // Fragments come in order of their starts, so the last walk often serves again.
      if (base === walked) return reached;
      walked = base;
      for (let taken = 1; taken < reached.length; taken++) reached[taken] = 0;
      reached[0] = -1;
      for (let index = 0, most = 0; index < allowed.length; most += lists[index++] || 1) {
        let alive = 0;
        for (let taken = most; taken >= 0; taken--) {
          let mask = reached[taken];
          if (!mask) continue;
          if (lists[index]) alive = 1;
          else reached[taken] = 0;
          for (let next = taken, end = taken + (lists[index] || 1); mask && next < end; next++) {
            mask &= bitsAt(allowed[index], base + next * step);
            reached[next + 1] |= mask;
            alive |= mask;
          }
        }
        if (!alive) break;
      }
      return reached;
    };
  }

  private bitsOf({ constraints }: Element): Bits {
    return getOrSet(this.allowed, constraints.join('\n'), () => {
      const bits = this.corpus.anyToken.slice();
      for (const choices of constraints) {
        const options = choices.map((feature) => this.corpus.bitsOf(feature));
        for (let word = 0; word < bits.length; word++) {
          if (!bits[word]) continue;
          let any = 0;
          for (let option = 0; option < options.length; option++) any |= options[option][word];
          bits[word] &= any;
        }
      }
      return bits;
    });
  }
}

export function guessByRapier(rules: readonly RapierRule[], corpus: Corpus, among: Fragments): Guess[] {
  const matcher = new Matcher(corpus);
  return rules.flatMap((rule) =>
    among
      .where(matcher.rule(rule))
      .list()
      .map((fragment) => ({ ...fragment, confidence: confidenceOf(rule) })),
  );
}

function elementNotation({ constraints, list }: Element): string {
  const parts = constraints.map((choices) => {
    const [attribute] = parseFeature(choices[0]);
    const values = choices
      .map((feature) => parseFeature(feature)[1])
      .map((value) => (attribute === 'word' ? JSON.stringify(value) : value));
    return `${attribute}: ${values.join('|')}`;
  });
  return `[${[...(list ? [`list: ${list}`] : []), ...parts].join(', ') || 'any'}]`;
}

export function rapierNotation(rule: RapierRule): string {
  const written = (pattern: Element[]) => pattern.map(elementNotation).join(' ') || '—';
  const { pre, filler, post } = rule;
  return `Pre-filler   ${written(pre.toReversed())}\nFiller       ${written(filler)}\nPost-filler  ${written(post)}\n(${describeTally(rule)})\n`;
}
