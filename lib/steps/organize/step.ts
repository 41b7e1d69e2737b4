import { readAssociations } from '../../associations/read-pages.ts';
import { settingsSchema } from '../../associations/settings.ts';
import { defineStep } from '../step.ts';
import { queries } from './queries.ts';
import { report } from './report.ts';

/** The model is every page's reading, so a change of viewpoint, keyword or heuristic reads no page again. */
export default defineStep({
  version: 1,
  params: settingsSchema,
  scope: 'corpus',
  fitParams: ({ classes, stopWords }) => ({ classes, stopWords }),
  fit: (pages, knowledge, context) => readAssociations(pages, knowledge, context),
  report,
  queries,
});
