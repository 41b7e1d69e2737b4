import * as z from 'zod';
import type { Page } from '../../page/page.ts';
import { findPattern } from '../../patterns/learn.ts';
import { matchesOn, spanOf } from '../../patterns/page-match.ts';
import { withNames } from '../../patterns/pattern.ts';
import { selectorsAt } from '../../patterns/selectors.ts';
import { parsePattern } from '../../patterns/text-form.ts';
import { sumBy } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { sample } from '../../support/random.ts';
import { defineQuery, defineStep, type FitContext, type QueryContext } from '../step.ts';
import { applyPattern, numbersOf, type Model } from './apply.ts';
import { params, type Params } from './params.ts';
import { report } from './report.ts';

/** A group of more bytes than this is learned from a sample of about this size. */
const SAMPLE_BYTES = 64e6;
/** The most bindings of one page that are sent for highlighting. */
const MOST_PLACES = 50_000;

type Context = QueryContext<Params, Model>;
type FitParams = Omit<Params, 'columns' | 'everyVariable'>;

function fit(pages: Page[], { pattern, ...options }: FitParams, { signal, progress }: FitContext): Model {
  const { select } = options;
  if (pattern !== undefined) return { pattern: withNames(parsePattern(pattern)), select };
  const chosen = sample(pages, Math.ceil((pages.length * SAMPLE_BYTES) / (sumBy(pages, ({ size }) => size) || 1)));
  const sampled = chosen.length < pages.length ? chosen.length : undefined;
  return { pattern: findPattern(chosen, { ...options, signal, progress }), select, sampled };
}

function modelOf(group: string, { fitted }: Context): Model {
  const found = fitted.find(({ name }) => name === group);
  if (!found) throw new InputError(`there is no group of pages named "${group}"`);
  return found.model;
}

/** Where each node lies on a page, as [node, start, end], and where the page departs. */
function placesOn({ group, page }: { group: string; page: string }, context: Context) {
  const { pattern, select } = modelOf(group, context);
  const numbers = numbersOf(pattern);
  const places: [number, number, number][] = [];
  const departures = [];
  for (const { bindings = [], departure } of matchesOn(pattern, context.page(page), select)) {
    if (departure) departures.push({ ...departure, node: departure.node && numbers.get(departure.node) });
    for (const { node, trees } of bindings) {
      const { start, end } = spanOf(trees);
      if (trees.length && places.length < MOST_PLACES) places.push([numbers.get(node)!, start, end]);
    }
  }
  return { places, departures };
}

export default defineStep({
  version: 1,
  params,
  scope: 'group',
  fitParams: ({ columns, everyVariable, ...rest }): FitParams => rest,
  fit,
  apply: applyPattern,
  report,
  queries: {
    pattern: defineQuery(
      z.object({ group: z.string() }),
      ({ group }, context: Context) => modelOf(group, context).pattern,
    ),
    places: defineQuery(z.object({ group: z.string(), page: z.string() }), placesOn),
    selectors: defineQuery(
      z.object({ page: z.string(), start: z.number(), end: z.number() }),
      ({ page, ...span }, context: Context) => selectorsAt(context.page(page), span),
    ),
  },
});
