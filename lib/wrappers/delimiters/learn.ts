import type { Page } from '../../page/page.ts';
import { sameSpan } from '../../page/span.ts';
import { sample } from '../../support/random.ts';
import { own } from '../field-values.ts';
import type { Budget, Example, FieldValues, Learned, Training } from '../method.ts';
import { withBlanks } from './blanks.ts';
import type { WrapperClass } from './classes.ts';
import { extractRecords } from './extract.ts';
import { generalise } from './generalise.ts';
import { layOut } from './layout.ts';
import { Obstacle } from './obstacle.ts';
import { paddedLayouts } from './padding.ts';
import type { DelimiterRules } from './rules.ts';
import { solve } from './solve.ts';

const MOST_UNLABELLED = 12;
const TICKS_PER_CLOCK_READING = 32;

class OutOfTime extends Error {}

export function learnClass(wrapperClass: WrapperClass, training: Training, budget: Budget): Learned<DelimiterRules> {
  const hasTime = () => {
    budget.signal?.throwIfAborted();
    return performance.now() < budget.deadline;
  };
  let ticks = 0;
  const tick = () => {
    if (ticks++ % TICKS_PER_CLOCK_READING === 0 && !hasTime()) throw new OutOfTime();
  };
  const { title, nested } = wrapperClass;
  try {
    tick();
    const { fields, examples } = fullyLabelled(training);
    if (!examples.some(({ records }) => records.length)) {
      return {
        kind: 'not-applicable',
        reason: `${title} needs a record in which every field is labelled or marked absent.`,
      };
    }
    const { rules: found, layout } = solveAnyReading(fields, examples, wrapperClass, tick);
    const unfinished = examples.filter(({ complete }) => !complete).map(({ page }) => page);
    const others = [...unfinished, ...sample(training.unlabelled, MOST_UNLABELLED)].map(({ text }) => text);
    const general = generalise(found, layout, wrapperClass, others, hasTime);
    const misread = (rules: DelimiterRules) => firstMisread(rules, nested, training.examples);
    const rules = [general, found].find((candidate) => !misread(candidate));
    if (rules) return { kind: 'learned', rules: JSON.parse(JSON.stringify(rules)) };
    const reason = `${title} learns from whole records, and its wrapper for those misreads ${misread(general)?.name}. Label every field and record of that page.`;
    return { kind: 'not-applicable', reason };
  } catch (error) {
    if (error instanceof OutOfTime) {
      return {
        kind: 'out-of-time',
        reason: `The search for a wrapper of class ${title} ran out of time. One may still exist.`,
      };
    }
    if (!(error instanceof Obstacle)) throw error;
    return refusal(error, training.examples);
  }
}

function refusal({ message, sightings }: Obstacle, examples: Example[]): Learned<never> {
  const wasPlaced = examples.some(({ page, typed }) => page === sightings[0].page && typed?.length);
  const caveat = wasPlaced
    ? ' These labels were given as text, so check that they were matched to the right places.'
    : '';
  return {
    kind: 'no-wrapper',
    reason: `${message[0].toUpperCase()}${message.slice(1)}.${caveat}`,
    evidence: sightings.map(({ page, span: { start, end }, note }) => ({ page: page.id, span: { start, end }, note })),
  };
}

/** The fields that have a value somewhere, and each page up to its first record that leaves one of them unsaid. */
function fullyLabelled(training: Training): Pick<Training, 'fields' | 'examples'> {
  const occurringIn = (examples: Example[]) =>
    training.fields.filter((field) =>
      examples.some(({ records }) => records.some((record) => own(record, field)?.length)),
    );
  const labelled = occurringIn(training.examples);
  const examples = training.examples.map((example) => {
    const unsaid = example.records.findIndex((record) => labelled.some((field) => !own(record, field)));
    const said = unsaid < 0 ? example.records : example.records.slice(0, unsaid);
    const records = said.filter((record) => labelled.some((field) => record[field].length));
    return { ...example, records, complete: example.complete && unsaid < 0 };
  });
  return { fields: occurringIn(examples), examples };
}

/** Tries the labels as given, then with padding, then with blanks. Throws the obstacle of the labels as given. */
function solveAnyReading(fields: string[], examples: Example[], wrapperClass: WrapperClass, tick: () => void) {
  let first: Obstacle | undefined;
  const unlessBlocked = <T>(work: () => T): T | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      first ??= error;
      return undefined;
    }
  };
  const solveReading = (reading: Example[] | undefined) => {
    const exact = reading && unlessBlocked(() => layOut(fields, reading, wrapperClass.nested));
    for (const layout of exact ? [exact, ...paddedLayouts(exact)] : []) {
      const rules = unlessBlocked(() => solve(layout, wrapperClass, tick));
      if (rules) return { rules: layout === exact ? rules : { ...rules, trim: true }, layout };
    }
    return undefined;
  };
  const solved = solveReading(examples) ?? solveReading(withBlanks(fields, examples));
  if (solved) return solved;
  throw first;
}

/** Checks what the search leaves aside: records that are partly labelled, and rejected places. */
function firstMisread(rules: DelimiterRules, nested: boolean, examples: Example[]): Page | undefined {
  return examples.find(({ page, records, rejected = {} }) => {
    const given = extractRecords(rules, nested, page);
    const differs = (record: FieldValues, index: number) =>
      Object.entries(record).some(([field, labelled]) => {
        const [wanted, values] = [labelled, own(given[index], field) ?? []].map((all) =>
          all.filter(({ text }) => text),
        );
        return (
          values.length !== wanted.length || !wanted.every((span) => values.some((value) => sameSpan(value, span)))
        );
      });
    const isRejected = Object.entries(rejected).some(([field, spans]) =>
      given.some((record) => own(record, field)?.some((value) => spans.some((span) => sameSpan(span, value)))),
    );
    return isRejected || records.filter((record) => Object.values(record).flat().length).some(differs);
  })?.page;
}
