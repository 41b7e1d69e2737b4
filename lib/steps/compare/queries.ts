import * as z from 'zod';
import { differencesOn } from '../../evaluation/differences.ts';
import type { LabelledSite } from '../../evaluation/labelled-site.ts';
import { InputError } from '../../support/errors.ts';
import { describeWrapper } from '../../wrappers/apply.ts';
import { METHOD_NAMES, type MethodName } from '../../wrappers/method-names.ts';
import { defineQuery, type QueryContext } from '../step.ts';
import type { Model, Params } from './params.ts';

type Context = QueryContext<Params, Model>;

const method = z.enum(METHOD_NAMES);

function squareIn({ fitted: [{ model }] }: Context, site: string, name: MethodName) {
  const { sites, methods } = model.comparison;
  const row = sites.findIndex((one) => one.name === site);
  const wrappers = model.wrappers[row]?.[methods.indexOf(name)];
  if (!wrappers) throw new InputError(`${name} was not compared on ${site}`);
  return { wrappers, stored: model.sites[row] };
}

export const queries = {
  /** Where one method differs from the labels, or two from each other. */
  differences: defineQuery(
    z.object({
      site: z.string(),
      methods: z.array(method).min(1).max(2),
      basis: z.enum(['fit', 'held-out', 'agreement']),
    }),
    ({ site, methods, basis }, context: Context) => {
      const squares = methods.map((name) => squareIn(context, site, name));
      const { fields, examples, unlabelled } = squares[0].stored;
      const opened: LabelledSite = {
        name: site,
        fields,
        examples: examples.map((example) => ({ ...example, page: context.page(example.page) })),
        unlabelled: unlabelled.map(context.page),
      };
      return differencesOn(
        opened,
        squares.map(({ wrappers }) => wrappers),
        basis,
      );
    },
  ),

  rules: defineQuery(z.object({ site: z.string(), method }), (args, context: Context) => {
    const { whole } = squareIn(context, args.site, args.method).wrappers;
    return whole ? describeWrapper(whole) : [];
  }),
};
