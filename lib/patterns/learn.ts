import { streamPages, type Page } from '../page/page.ts';
import { InputError } from '../support/errors.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { generalise } from './generalise.ts';
import { withoutOutliers } from './outliers.ts';
import { examplesOn } from './page-match.ts';
import { withNames, type Pattern } from './pattern.ts';
import { Forest, type Reading, type Shape } from './tree.ts';

export interface PatternOptions extends Reading, Run {
  /** A CSS selector: each element that it matches is an example. By default each page is one. */
  select?: string;
  /** The least share of the examples that the pattern must explain, above 0 and by default 1. */
  support?: number;
  /** Whether repeated siblings become one list, as by default. Without lists the pattern is exactly the paper's. */
  lists?: boolean;
}

/** A least generalised tag tree pattern of the pages, with its slots named x1, x2, … Empty if nothing is selected. */
export function findPattern(pages: readonly Page[], options: PatternOptions = {}): Pattern {
  const { select, support = 1, lists = true } = options;
  if (!(support > 0 && support <= 1)) throw new InputError(`support must be above 0 and at most 1, not ${support}`);
  // HTML's tags are read in lower case, however they were written.
  const isHtml = pages.every(({ kind }) => kind !== 'xml');
  const equalTags = options.equalTags?.map((tags) => tags.map((tag) => (isHtml ? tag.toLowerCase() : tag)));
  const forest = new Forest({ text: options.text, equalTags });
  const examples: Shape[][] = [];
  for (const page of streamPages(pages, options, 'Reading trees')) {
    for (const trees of examplesOn(page, select)) examples.push(trees.map((tree) => forest.add(tree)));
  }
  checkpoint(options, 'Generalising', 0, 0);
  return examples.length ? withNames(generalise(withoutOutliers(examples, support), lists)) : [];
}
