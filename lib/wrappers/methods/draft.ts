import * as z from 'zod';
import { describeLayout } from '../../records/describe.ts';
import { layoutFor } from '../../records/layouts.ts';
import { fieldValues, readRecords } from '../../records/read-records.ts';
import { layoutRules } from '../../records/rules.ts';
import type { Method } from '../method.ts';

const rules = z.object({ layouts: z.array(layoutRules) });

/** A saved draft table. */
const draft: Method<z.infer<typeof rules>> = {
  rules,
  learn: () => ({
    kind: 'not-applicable',
    reason: 'A draft takes no labels: save one from a Records cell or with `unmold extract --save-wrapper`.',
  }),
  extract({ layouts }, page) {
    const layout = layoutFor(layouts, page);
    if (!layout) return [];
    const columns = layout.columns.filter(({ hidden }) => !hidden);
    return fieldValues(columns, readRecords({ ...layout, columns }, page));
  },
  describe: ({ layouts }) => layouts.flatMap(describeLayout),
};

export default draft;
