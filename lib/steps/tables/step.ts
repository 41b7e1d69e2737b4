import * as z from 'zod';
import { readTables } from '../../tables/read-tables.ts';
import type { Table } from '../../tables/table.ts';
import { defineQuery, defineStep, type QueryContext } from '../step.ts';
import { tablesReport } from './report.ts';

const params = z.object({
  /** The comparison table's columns. With none, it shows the commonest attributes. */
  attributes: z.array(z.object({ name: z.string(), synonyms: z.array(z.string()).default([]) })).default([]),
  /** By a table's signature. */
  overrules: z
    .record(
      z.string(),
      z.object({ kind: z.enum(['data', 'layout']).optional(), direction: z.enum(['rows', 'columns']).optional() }),
    )
    .default({}),
  /** Whether layout tables are left out, only listed, or read cell by cell. */
  layout: z.union([z.boolean(), z.literal('outline')]).default('outline'),
  /** Whether to make the triples, the stacks and the comparison table. */
  combine: z.boolean().default(true),
});

export type Params = z.infer<typeof params>;
export type Model = Pick<Params, 'overrules' | 'layout'>;

export default defineStep({
  version: 1,
  params,
  scope: 'corpus',
  fitParams: ({ overrules, layout }): Model => ({ overrules, layout }),
  fit: (_pages, model): Model => model,
  apply: ({ overrules, layout }, page): Table[] => readTables(page, { overrules, layout }),
  report: tablesReport,
  queries: {
    /** A page's tables in full, those for layout too. */
    tables: defineQuery(z.object({ page: z.string() }), ({ page }, context: QueryContext<Params, Model>) =>
      readTables(context.page(page), { overrules: context.params.overrules, layout: true }),
    ),
  },
});
