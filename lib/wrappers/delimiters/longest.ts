/**
 * The longest left and right delimiter that each field's values share. Every other candidate is a part of these and
 * occurs wherever they do, so a stray occurrence of the longest rules out them all.
 */
import type { Page } from '../../page/page.ts';
import type { Span } from '../../page/span.ts';
import { commonPrefix, commonSuffix } from '../../support/strings.ts';
import type { Layout } from './layout.ts';
import { Obstacle, quoted, quotedEnd } from './obstacle.ts';
import type { DelimiterRules } from './rules.ts';

interface Instance {
  page: Page;
  span: Span;
  /** From the end of the value before it. */
  before: string;
  /** To the end of the page. */
  after: string;
}

const SHOWN_CONTEXT = 16;

export function longestDelimiters({ fields, sheets }: Layout): DelimiterRules['fields'] {
  const instances = fields.map((): Instance[] => []);
  for (const { page, reads } of sheets) {
    reads.forEach((span, index) => {
      const before = page.text.slice(reads[index - 1]?.end ?? 0, span.start);
      instances[span.level].push({ page, span, before, after: page.text.slice(span.end) });
    });
  }
  return fields.map((name, level) => ({
    name,
    left: longestLeft(quoted(name), instances[level]),
    right: longestRight(quoted(name), instances[level]),
  }));
}

function longestLeft(name: string, instances: Instance[]): string {
  const left = commonSuffix(instances.map(({ before }) => before));
  if (left) return left;
  const show = ({ before }: Instance) => (before ? quotedEnd(before.slice(-SHOWN_CONTEXT)) : 'nothing');
  throw disagreement(`${name} has no left delimiter`, 'preceded', instances, ({ before }) => before.at(-1), show);
}

function longestRight(name: string, instances: Instance[]): string {
  const right = commonPrefix(instances.map(({ after }) => after));
  if (!right) {
    const show = ({ after }: Instance) => (after ? quoted(after.slice(0, SHOWN_CONTEXT)) : 'nothing');
    throw disagreement(`${name} has no right delimiter`, 'followed', instances, ({ after }) => after.at(0), show);
  }
  for (const { page, span } of instances) {
    const start = page.text.indexOf(right, span.start);
    if (start === span.end) continue;
    throw new Obstacle(
      `the right delimiter of ${name} can be at most ${quoted(right)}, which also starts inside a value`,
      [
        { page, span: { start, end: start + right.length }, note: `Would end ${name} too early` },
        { page, span, note: 'The labelled value' },
      ],
    );
  }
  return right;
}

function disagreement(
  subject: string,
  side: string,
  instances: Instance[],
  neighbour: (instance: Instance) => string | undefined,
  show: (instance: Instance) => string,
): Obstacle {
  const [first] = instances;
  const odd = instances.find((other) => !neighbour(other) || neighbour(other) !== neighbour(first))!;
  const pair = odd === first ? [odd] : [odd, first];
  return new Obstacle(
    `${subject}: one value is ${side} by ${pair.map(show).join(', another by ')}`,
    pair.map((instance) => ({ page: instance.page, span: instance.span, note: `Is ${side} by ${show(instance)}` })),
  );
}
