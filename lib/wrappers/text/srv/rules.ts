/** SRV's rules: conjunctions of tests on a fragment, each with a confidence (Freitag, "Information Extraction from HTML"). */
import * as z from 'zod';
import { getOrSet } from '../../../support/collections.ts';
import { bitsAt, type Corpus } from '../corpus.ts';
import { featureSchema, parseFeature } from '../attributes.ts';
import { keyOf, not, placeShape, testAt, type Fragments, type Test } from '../fragments.ts';
import { describeTally, tallyShape, type Guess, type Tally } from '../rule-parts.ts';

const literalSchema = z.discriminatedUnion('test', [
  z.object({ test: z.enum(['shorter', 'longer']), than: z.int() }),
  z.object({ test: z.enum(['some', 'every', 'none']), feature: featureSchema }),
  z.object({
    test: z.enum(['has', 'lacks']),
    ...placeShape,
    feature: featureSchema,
  }),
]);

export const srvRuleSchema = z.object({ literals: z.array(literalSchema), ...tallyShape });

export type Literal = z.infer<typeof literalSchema>;
export type SrvRule = z.infer<typeof srvRuleSchema>;

export function testOf(literal: Literal, corpus: Corpus): Test {
  if ('than' in literal) {
    const { test, than } = literal;
    return test === 'shorter' ? (_, length) => (length < than ? -1 : 0) : (_, length) => (length > than ? -1 : 0);
  }
  const bits = corpus.bitsOf(literal.feature);
  if ('anchor' in literal) return literal.test === 'has' ? testAt(literal, bits) : not(testAt(literal, bits));
  const flip = literal.test === 'every' ? -1 : 0;
  const some: Test = (base, length, live) => {
    let found = 0;
    for (let offset = 0; offset < length && live & ~found; offset++) found |= bitsAt(bits, base + offset) ^ flip;
    return found;
  };
  return literal.test === 'some' ? some : not(some);
}

export function matchesOf(literals: readonly Literal[], corpus: Corpus, among: Fragments): Fragments {
  return literals.reduce((left, literal) => left.where(testOf(literal, corpus)), among);
}

/** An m-estimate that leans to doubt, since nearly every fragment is no value. */
const confidenceOf = ({ right, wrong }: Tally) => (right + 0.2) / (right + wrong + 2);

/** A fragment that several rules match is wrong only if they all are. */
export function guessBySrv(rules: readonly SrvRule[], corpus: Corpus, among: Fragments): Guess[] {
  const guesses = new Map<string, Guess>();
  for (const rule of rules) {
    for (const fragment of matchesOf(rule.literals, corpus, among).list()) {
      const guess = getOrSet(guesses, keyOf(fragment), () => ({ ...fragment, confidence: 0 }));
      guess.confidence = 1 - (1 - guess.confidence) * (1 - confidenceOf(rule));
    }
  }
  return [...guesses.values()];
}

function literalNotation(literal: Literal): string {
  if ('than' in literal) return `length(${literal.test === 'shorter' ? '<' : '>'} ${literal.than})`;
  const [attribute, value] = parseFeature(literal.feature);
  const denied = literal.test === 'lacks' || literal.test === 'none';
  const condition = `${attribute} ${denied ? '≠' : '='} ${attribute === 'word' || attribute === 'line' ? JSON.stringify(value) : value}`;
  if (!('anchor' in literal)) return literal.test === 'some' ? `some(?A [] ${condition})` : `every(${condition})`;
  const path = Array.from({ length: Math.abs(literal.offset) }, () => (literal.offset < 0 ? 'prev' : 'next'));
  return `some(?${literal.anchor} [${path.join(' ')}] ${condition})`;
}

export function srvNotation(rule: SrvRule): string {
  return `${confidenceOf(rule).toFixed(2)}  ${rule.literals.map(literalNotation).join(', ')}  (${describeTally(rule)})`;
}
