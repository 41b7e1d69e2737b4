import { cover } from '../../learning/covering.ts';
import type { Budget } from '../../method.ts';
import type { Fragment } from '../corpus.ts';
import { allOf, passes } from '../fragments.ts';
import { examplesOf, leastSupport, partOf, type FieldTask } from '../task.ts';
import { literalChooser } from './best-literal.ts';
import { matchesOf, testOf, type Literal, type SrvRule } from './rules.ts';

const FOLDS = 3;
/** With fewer documents, a third held out would say too little and cost too much. */
const LEAST_TO_VALIDATE = 9;
const SAMPLED_WRONG = 400;
const MOST_LITERALS = 12;

/** Rules that cover the values, grown top-down. Their tallies are from the documents that they were grown on. */
export function growSrvRules(task: FieldTask, budget: Budget): SrvRule[] {
  const { corpus } = task;
  const examples = examplesOf(task);
  const choose = literalChooser(corpus, leastSupport(task));
  const sampled = (wrong: typeof examples.wrong) => {
    const count = wrong.count();
    const weight = Math.max(1, Math.floor(count / SAMPLED_WRONG));
    return { wrong: wrong.list(weight), weight };
  };
  const atFirst = sampled(examples.wrong);
  let exhausted = false;
  const grow = (_: Fragment, uncovered: readonly Fragment[]) => {
    const literals: Literal[] = [];
    let [right, wrong] = [[...uncovered], examples.wrong];
    while (!exhausted && !wrong.isEmpty && literals.length < MOST_LITERALS) {
      const literal = choose({ right, ...(literals.length ? sampled(wrong) : atFirst) });
      if (!literal) break;
      const test = testOf(literal, corpus);
      literals.push(literal);
      [right, wrong] = [right.filter((value) => passes(test, value)), wrong.where(test)];
    }
    // The search starts from no seed, so it would only find the same rule again.
    exhausted ||= !literals.length;
    if (exhausted) return null;
    const test = allOf(literals.map((literal) => testOf(literal, corpus)));
    return {
      rule: { literals, right: examples.right.count(test), wrong: wrong.count() },
      covers: (value: Fragment) => passes(test, value),
    };
  };
  return cover(task.values, grow, budget, `SRV: rules for ${task.field}`).filter(({ right, wrong }) => right >= wrong);
}

/** The rules of three runs, each grown on two thirds of the documents and tallied on the third that it did not see. */
export function learnSrv(task: FieldTask, budget: Budget): SrvRule[] {
  if (task.known.length < LEAST_TO_VALIDATE || task.values.length < LEAST_TO_VALIDATE)
    return growSrvRules(task, budget);
  const pooled = new Map<string, SrvRule>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = examplesOf(partOf(task, (rank) => rank % FOLDS === fold));
    for (const { literals } of growSrvRules(
      partOf(task, (rank) => rank % FOLDS !== fold),
      budget,
    )) {
      const key = literals
        .map((literal) => JSON.stringify(literal))
        .sort()
        .join();
      const { right, wrong } = pooled.get(key) ?? { right: 0, wrong: 0 };
      pooled.set(key, {
        literals,
        right: right + matchesOf(literals, task.corpus, heldOut.right).count(),
        wrong: wrong + matchesOf(literals, task.corpus, heldOut.wrong).count(),
      });
    }
  }
  return [...pooled.values()].filter(({ right, wrong }) => right || !wrong).sort((a, b) => b.right - a.right);
}
