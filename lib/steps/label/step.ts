import { extractorOf } from '../../wrappers/apply.ts';
import { defineStep } from '../step.ts';
import { sightingOf } from './drift.ts';
import { fitSite } from './fit.ts';
import { labelParams, type LabelParams } from './params.ts';
import { queries } from './queries.ts';
import { LabelReport, type PageResult } from './report.ts';
import { siteLesson } from './site-labels.ts';

export default defineStep({
  version: 2,
  params: labelParams,
  scope: 'group',
  pins: ({ labels }) => labels.map(({ page, hash }) => ({ name: page, hash })),
  fitParams: (params: LabelParams, group, inputs) => siteLesson(params, group, inputs),
  fit: fitSite,
  apply: async ({ wrapper, baseline }, page): Promise<PageResult> => {
    if (!wrapper) return null;
    const records = (await extractorOf(wrapper))(page);
    return { hash: page.hash, records, sighting: sightingOf(page, records, baseline) };
  },
  report: (context) => new LabelReport(context),
  queries,
});
