import * as z from 'zod';
import { InputError } from '../../support/errors.ts';
import type { WatchPlan } from '../../wrappers/drift/watch.ts';
import { defineQuery, type QueryContext } from '../step.ts';
import type { ExtractParams } from './step.ts';

type Context = QueryContext<ExtractParams, WatchPlan | null>;

function subjectOf({ params: { wrapper }, fitted }: Context) {
  if (!wrapper) throw new InputError('This cell has no wrapper.');
  return [wrapper, fitted.flatMap(({ pages }) => pages)] as const;
}

/** The learners are loaded only when asked for, so that plain extraction starts quickly. */
export const queries = {
  /** A wrapper file, checked as the command line checks it. */
  parse: defineQuery(z.object({ name: z.string(), bytes: z.base64() }), async ({ name, bytes }, _context: Context) => {
    const { parseWrapper } = await import('../../wrappers/wrapper-file.ts');
    return parseWrapper(Buffer.from(bytes, 'base64'), name);
  }),
  repair: defineQuery(z.object({}), async (_args, context: Context) => {
    const { proposeRepair } = await import('../../wrappers/drift/repair.ts');
    return (await proposeRepair(...subjectOf(context))) ?? null;
  }),
  /** The wrapper, taking what it reads on these pages as normal. */
  reprofile: defineQuery(z.object({}), async (_args, context: Context) => {
    const { withProfile } = await import('../../wrappers/drift/make-profile.ts');
    return withProfile(...subjectOf(context));
  }),
};
