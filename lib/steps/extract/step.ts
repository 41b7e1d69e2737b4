import * as z from 'zod';
import { describeWrapper } from '../../wrappers/apply.ts';
import { strideFor } from '../../wrappers/drift/sighting.ts';
import { DriftTally, readsNumbers, watchPage, type Watched, type WatchPlan } from '../../wrappers/drift/watch.ts';
import { wrapperSchema } from '../../wrappers/wrapper.ts';
import { defineStep } from '../step.ts';
import { queries } from './queries.ts';
import { RecordTally } from './record-tally.ts';

const params = z.object({
  wrapper: wrapperSchema.nullable().default(null),
  /** Sentences such as "price filled on 98% of pages". */
  checks: z.array(z.string()).default([]),
});

export type ExtractParams = z.infer<typeof params>;

export default defineStep({
  version: 2,
  params,
  scope: 'corpus',
  fitParams: ({ wrapper, checks }: ExtractParams) =>
    wrapper && { wrapper, needsLocale: readsNumbers(checks, wrapper.fields) },
  fit: (pages, plan): WatchPlan | null => plan && { ...plan, stride: strideFor(pages.length) },
  apply: async (plan, page): Promise<Watched> => (plan ? watchPage(plan, page) : { records: [] }),
  report({ params: { wrapper, checks }, emit }) {
    const tally = new RecordTally(wrapper?.fields ?? [], emit);
    const drift = wrapper && new DriftTally(wrapper, checks);
    return {
      add(page, watched) {
        tally.add(page, watched.records);
        drift?.add(page.name, watched);
      },
      addFailure(page, error) {
        tally.addFailure(page, error);
        drift?.add(page.name, { records: [] });
      },
      async finish() {
        const { verdict, checks = [], alarms } = drift?.report() ?? {};
        return {
          headline: wrapper ? tally.headline() : 'Choose a wrapper to extract with.',
          summary: { ...tally.counts, rules: wrapper ? await describeWrapper(wrapper) : [], verdict, checks },
          tables: tally.tables(),
          alarms,
        };
      },
    };
  },
  queries,
});
