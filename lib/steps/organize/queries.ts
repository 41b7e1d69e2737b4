import * as z from 'zod';
import { buildNetwork, type Network } from '../../associations/network.ts';
import { instanceOf, organizeNetwork, stepOf, valueAlong } from '../../associations/organize.ts';
import { hopsFrom, pathsTo } from '../../associations/path-search.ts';
import type { PageReading } from '../../associations/reading.ts';
import { classNamed, type Settings } from '../../associations/settings.ts';
import { getOrSet, groupBy, unique } from '../../support/collections.ts';
import { defineQuery, type QueryContext } from '../step.ts';
import { bulletedList } from './bullets.ts';
import { columnsOf, tableRow } from './table.ts';

type Context = QueryContext<Settings, PageReading[]>;

const networks = new WeakMap<object, Network>();

function networkOf({ fitted, params }: Context): Network {
  return getOrSet(networks, params, () =>
    buildNetwork(
      fitted.flatMap(({ model }) => model),
      params,
    ),
  );
}

const rowsOf = (context: Context) => organizeNetwork(networkOf(context), context.params);

export const queries = {
  /** A unit and up to `most` of those one association away, shared out among their classes. */
  around: defineQuery(z.object({ unit: z.int(), most: z.int() }), ({ unit: id, most }, context: Context) => {
    const network = networkOf(context);
    const unit = network.units.at(id);
    if (!unit) return null;
    const hops = [...groupBy(hopsFrom(network, unit), ({ to }) => to).values()].map(([hop]) => hop);
    const neighbours = [...groupBy(hops, ({ to }) => to.class).values()]
      .flatMap((ofClass) => ofClass.map((hop, rank) => ({ hop, rank })))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, most)
      .map(({ hop }) => ({ ...stepOf(hop), name: hop.to.name, isKey: hop.direction === 'up' }));
    const spellings = unique(unit.mentions.map(({ text }) => text));
    return { centre: instanceOf(unit), spellings, neighbours, total: hops.length };
  }),
  /** One cell of the table, with the path to each of its values. */
  paths: defineQuery(z.object({ unit: z.int(), item: z.string() }), ({ unit: id, item }, context: Context) => {
    const network = networkOf(context);
    const unit = network.units.at(id);
    return unit
      ? { from: instanceOf(unit), values: pathsTo(network, unit, classNamed(item, context.params)).map(valueAlong) }
      : null;
  }),
  rows: defineQuery(z.object({ most: z.int() }), ({ most }, context: Context) => rowsOf(context).slice(0, most)),
  /** All rows as a Markdown list. */
  list: defineQuery(z.object({}), (_args, context: Context) =>
    bulletedList(
      columnsOf(context.params.items),
      rowsOf(context).map((row) => tableRow(row, (page) => context.page(page).name)),
    ),
  ),
};
