import { Aligner } from './align.ts';
import type { Siblings } from './lists.ts';
import type { Pattern } from './pattern.ts';
import { Refiner } from './refine.ts';
import { distinct, type Shape } from './tree.ts';

/**
 * A least generalised pattern of the examples, each of which is what hangs from one root. They come from one `Forest`.
 *
 * The paper refines from a single variable. We refine from an alignment, which is far quicker and, of the many
 * least generalised patterns, leads to one whose variables are fields. Without `lists` the result is in the paper's
 * language; with it, repeated siblings become one list, whose item is the least generalised pattern of them all.
 */
export function generalise(examples: readonly Siblings[], lists: boolean): Pattern {
  const refine = (pattern: Pattern, siblings: readonly Siblings[]) => refiner.refine(pattern, rootsOf(siblings));
  const aligner: Aligner = new Aligner(lists ? refine : undefined);
  const refiner: Refiner = new Refiner((shapes) => aligner.edgeFor(shapes));
  return refine(aligner.align(examples), examples);
}

function rootsOf(examples: readonly Siblings[]): Shape[][] {
  return distinct(examples).map((children, id) => [{ label: '', hint: '', lead: '', size: 0, id, children }]);
}
