/** Ties the labelled records of list pages to the nodes that the record rules find, to learn each field in its place. */
import { commonAncestor, type PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { overlaps } from '../../page/span.ts';
import { maxBy, mostCommon, sumBy, unique } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import { own, valuesOf } from '../field-values.ts';
import type { Example, FieldValues } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import { recordNodes } from './extract.ts';
import { listLevel, ownFieldsOf, repeatShare } from './learn-records.ts';
import { viewOf, type PageView } from './page-view.ts';
import type { Place, RecordRule } from './rules.ts';
import { fieldScope } from './scopes.ts';
import { nodeAtStart, type Trial } from './task.ts';

const MOST_ROWS = { labelled: 150, unlabelled: 80 };

interface Row {
  page: Page;
  view: PageView;
  /** The nodes of all the page's records, and which of them this is. */
  nodes: PageNode[];
  index: number;
  example?: Example;
  record?: FieldValues;
}

export class ListTrials {
  private readonly labelled: Row[];
  private readonly unlabelled: Row[];
  private readonly listLevel: number;

  constructor(
    rules: RecordRule[],
    fields: string[],
    private readonly examples: Example[],
    others: Page[],
  ) {
    const ownFields = ownFieldsOf(fields, examples);
    const rows = [
      ...examples.flatMap((example) => withRecords(rowsOf(rules, example.page), example, ownFields)),
      ...others.flatMap((page) => rowsOf(rules, page)),
    ];
    this.listLevel = listLevel(unique(rows.map(({ nodes }) => nodes)));
    this.labelled = rows.filter(({ record }) => record);
    this.unlabelled = rows.filter(({ record }) => !record);
  }

  placeOf(field: string): Place {
    const found = this.labelled.flatMap(({ view, nodes, index, record }) =>
      valuesOf(record!, field).map((value) => {
        const [node, holder] = [nodes[index], nodeAtStart(view, value)];
        const side = node.contains(holder) ? 'inside' : holder.id < node.id ? 'before' : 'after';
        const beyond = side === 'before' ? holder.id < nodes[index - 1]?.id : holder.id > nodes[index + 1]?.lastId;
        const up = node.depth - commonAncestor(node, holder).depth;
        // With one labelled record, only its place outside the list shows that a value is a heading.
        return { side, up, beyond: beyond || (this.labelled.length === 1 && up > this.listLevel) };
      }),
    );
    const outside = found.filter(({ side }) => side !== 'inside');
    if (!outside.length) return { side: 'inside', up: 0 };
    const up = maxBy(outside, (place) => place.up)!.up;
    const isBeyond = outside.filter(({ beyond }) => beyond).length > outside.length / 2;
    if (mostCommon(outside.map(({ side }) => side)) === 'after') return { side: isBeyond ? 'below' : 'after', up };
    return { side: isBeyond || repeatShare(field, this.examples) > 0 ? 'above' : 'before', up };
  }

  trialsOf(field: string, place: Place): Trial[] {
    const trialOf = ({ page, view, nodes, index, example, record }: Row): Trial => ({
      ...fieldScope(view, nodes, index, place),
      page,
      field,
      wanted: own(record, field),
      typed: example?.typed?.includes(field),
      rejected: own(example?.rejected, field),
    });
    const hasRejection = ({ rejected, view, from, to }: Trial) =>
      rejected?.some((span) => overlaps(span, { start: view.nodes[from].start, end: view.nodes[to].end }));
    const unlabelled = this.unlabelled.map(trialOf);
    const labelled = this.labelled.map(trialOf);
    // A page's first and last records have other neighbours than the rest.
    const isAtEnd = (trial: Trial, index: number, all: Trial[]) =>
      all[index - 1]?.view !== trial.view || all[index + 1]?.view !== trial.view;
    const bounded = (trials: Trial[], most: number) => [
      ...new Set([
        ...sample(trials, most),
        ...sample(trials.filter(isAtEnd), most / 2),
        ...trials.filter(hasRejection),
      ]),
    ];
    // Rare values and rare blanks must not be lost in the sample.
    return [
      ...bounded(
        labelled.filter(({ wanted }) => wanted?.length),
        MOST_ROWS.labelled,
      ),
      ...bounded(
        labelled.filter(({ wanted }) => !wanted?.length),
        MOST_ROWS.labelled,
      ),
      ...bounded(unlabelled, MOST_ROWS.unlabelled),
    ];
  }
}

function rowsOf(rules: RecordRule[], page: Page): Row[] {
  const view = viewOf(page.tree);
  const nodes = recordNodes(rules, view);
  return nodes.map((_, index) => ({ page, view, nodes, index }));
}

/** Gives each labelled record to the row whose node holds most of its values. */
function withRecords(rows: Row[], example: Example, fields: string[]): Row[] {
  const labelled = rows.map((row): Row => ({ ...row, example }));
  for (const record of example.records) {
    const values = fields.flatMap((field) => valuesOf(record, field));
    const held = ({ nodes, index }: Row) => sumBy(values, (value) => Number(overlaps(nodes[index], value)));
    const near = values.flatMap(
      ({ start }) => labelled[partitionPoint(rows, (row) => row.nodes[row.index].start <= start) - 1] ?? [],
    );
    const row = maxBy(near, held);
    if (row && held(row)) row.record ??= record;
  }
  return labelled;
}
