/** How the tables and the cell name a page's method. Safe to import in the browser. */
import type { Fallback, Method } from '../../content/model.ts';

const METHODS: Record<Method, string> = { template: 'Template', readability: 'Readability', whole: 'All text' };

const FALLBACKS: Record<Fallback, string> = {
  'no-template': 'no template',
  'too-few-pages': 'too few pages to learn from',
  'other-layout': 'a layout unlike the site’s',
  chosen: 'your choice',
};

/** "Readability: too few pages to learn from". */
export function methodLabel(method: Method, fallback?: Fallback): string {
  return fallback ? `${METHODS[method]}: ${FALLBACKS[fallback]}` : METHODS[method];
}

/** Each page has exactly one of these, so they add up to the pages that came in. */
export const STATUSES = { template: 'By template', fallback: 'By fallback', empty: 'Empty', failed: 'Failed' } as const;

export type Status = keyof typeof STATUSES;
