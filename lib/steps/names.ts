/** The catalogue. Each name has a folder beside this file with a `step.ts`. */
export const STEP_NAMES = [
  'corpus',
  'sites',
  'crawl',
  'spectrum',
  'templates',
  'content',
  'pattern',
  'records',
  'label',
  'compare',
  'extract',
  'tables',
  'search',
  'organize',
] as const;

export type StepName = (typeof STEP_NAMES)[number];
