import { z } from 'zod';
import { extractorOf, describeWrapper } from '../../wrappers/apply.ts';
import type { FieldValues } from '../../wrappers/method.ts';
import { wrapperSchema } from '../../wrappers/wrapper.ts';
import { defineStep } from '../step.ts';
import { RecordTally } from './record-tally.ts';

const params = z.object({ wrapper: wrapperSchema.nullable().default(null) });

export default defineStep({
  version: 1,
  params,
  scope: 'corpus',
  fit: (_pages, { wrapper }) => wrapper,
  apply: async (wrapper, page): Promise<FieldValues[]> => (wrapper ? (await extractorOf(wrapper))(page) : []),
  report({ params: { wrapper }, emit }) {
    const tally = new RecordTally(wrapper?.fields ?? [], emit);
    return {
      add: (page, records) => tally.add(page, records),
      addFailure: (page, error) => tally.addFailure(page, error),
      finish: async () => ({
        headline: wrapper ? tally.headline() : 'Choose a wrapper to extract with.',
        summary: { ...tally.counts, rules: wrapper ? await describeWrapper(wrapper) : [] },
        tables: tally.tables(),
      }),
    };
  },
});
