/** Freitag's multistrategy learning: the learners' confidences are weighed by how they fared on documents that they had not seen. */
import { getOrSet, groupBy } from '../../../support/collections.ts';
import type { Budget } from '../../method.ts';
import { inPageOrder, keyOf } from '../fragments.ts';
import { partOf, type FieldTask } from '../task.ts';
import { infoOf } from '../text-method.ts';
import { clueReader, type Note } from './clues.ts';
import { Combiner } from './combiner.ts';
import { candidatesOf, learnPanel, type Candidate, type Panel } from './panel.ts';
import type { FieldRules } from './rules.ts';

const FOLDS = 2;

/** Candidates for every document, from a panel that learnt without it wherever there are documents enough. */
function validatedCandidates(task: FieldTask, whole: Panel, budget: Budget): Candidate[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const [seen, unseen] = [
      partOf(task, (rank) => rank % FOLDS !== fold),
      partOf(task, (rank) => rank % FOLDS === fold),
    ];
    const panel = seen.values.length && unseen.known.length ? learnPanel(seen, budget) : whole;
    return candidatesOf(panel, task.corpus, unseen.known, task);
  }).flat();
}

export function learnField(task: FieldTask, budget: Budget): FieldRules {
  const { corpus } = task;
  const panel = learnPanel(task, budget);
  const candidates = new Map(
    validatedCandidates(task, panel, budget).map((candidate) => [keyOf(candidate), candidate]),
  );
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
  return { ...infoOf(task), panel, weights: combiner.fit(budget, `Weighing the learners for ${task.field}`) };
}
