/** Freitag's multistrategy learning: the learners' confidences are weighed by how they fared on documents that they had not seen. */
import { getOrSet, groupBy } from '../../../support/collections.ts';
import type { Budget } from '../../method.ts';
import { inPageOrder, keyOf } from '../fragments.ts';
import { partOf, type FieldTask } from '../task.ts';
import { infoOf } from '../text-method.ts';
import { clueReader, type Note } from './clues.ts';
import { Combiner } from './combiner.ts';
import { candidatesOf, learnPanel, type Candidate } from './panel.ts';
import type { FieldRules, Panel } from './rules.ts';

const FOLDS = 2;
/** With this many values, the panels that were validated do as well together as one more trained on everything. */
const VALUES_TO_SPARE = 80;

/** The panels to keep, and candidates for every document from a panel that learnt without it, if any could. */
function validate(task: FieldTask, budget: Budget): { panels: Panel[]; proposed: Candidate[] } {
  const folds = Array.from({ length: FOLDS }, (_, fold) => ({
    seen: partOf(task, (rank) => rank % FOLDS !== fold),
    unseen: partOf(task, (rank) => rank % FOLDS === fold),
  }));
  const divisible = folds.every(({ seen }) => seen.values.length);
  const whole = divisible && task.values.length >= VALUES_TO_SPARE ? undefined : [learnPanel(task, budget)];
  if (whole && !divisible) return { panels: whole, proposed: candidatesOf(whole, task.corpus, task.known, task) };
  const panels = folds.map(({ seen }) => learnPanel(seen, budget));
  const proposed = folds.flatMap(({ unseen }, fold) => candidatesOf([panels[fold]], task.corpus, unseen.known, task));
  return { panels: whole ?? panels, proposed };
}

export function learnField(task: FieldTask, budget: Budget): FieldRules {
  const { corpus } = task;
  const { panels, proposed } = validate(task, budget);
  const candidates = new Map(proposed.map((candidate) => [keyOf(candidate), candidate]));
  for (const value of task.values)
    getOrSet(candidates, keyOf(value), () => ({ from: value.from, to: value.to, votes: {} }));
  const [right, repeats] = [task.values, task.repeats].map((fragments) => new Set(fragments.map(keyOf)));
  const combiner = new Combiner();
  for (const onPage of groupBy([...candidates.values()].sort(inPageOrder), ({ from }) =>
    corpus.documentAt(from),
  ).values()) {
    const read = clueReader(corpus, onPage);
    const options = onPage
      .filter((candidate) => !repeats.has(keyOf(candidate)))
      .map((candidate) => ({ right: right.has(keyOf(candidate)), read: (note: Note) => read(candidate, note) }));
    if (task.many) for (const option of options) combiner.add([option]);
    else combiner.add(options);
  }
  return { ...infoOf(task), panels, weights: combiner.fit(budget, `Weighing the learners for ${task.field}`) };
}
