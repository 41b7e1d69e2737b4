import type { Span } from '../../page/span.ts';
import type { RuleDescription } from '../method.ts';
import type { WrapperClass } from './classes.ts';
import { quoted, quotedEnd } from './obstacle.ts';
import type { DelimiterRules, Frame } from './rules.ts';
import { scan } from './scan.ts';

const FRAME_PARTS: Record<keyof Frame, { subject: string; words: (delimiter: string) => string; without: string }> = {
  head: { subject: 'Head', words: (text) => `Skip to the first ${text}.`, without: 'Start at the top of the page.' },
  open: {
    subject: 'Record opens',
    words: (text) => `Each record starts at ${text}.`,
    without: 'With its first field.',
  },
  close: {
    subject: 'Record closes',
    words: (text) => `Then skip to the next ${text}.`,
    without: 'With its last field.',
  },
  tail: {
    subject: 'Tail',
    words: (text) => `Stop when ${text} comes before anything more to read.`,
    without: 'Read to the end of the page.',
  },
};

export function describeRules(rules: DelimiterRules, { headed, bracketed, nested }: WrapperClass): RuleDescription[] {
  const frame = (part: keyof Frame, applies: boolean): RuleDescription[] => {
    const [{ subject, words, without }, delimiter] = [FRAME_PARTS[part], rules[part]];
    if (!applies) return [];
    if (delimiter === undefined) return [{ subject, text: without }];
    return [{ subject, text: words(quoted(delimiter)), notation: `${part[0]} = ${JSON.stringify(delimiter)}` }];
  };
  const fields = rules.fields.map(({ name, left, right }, level) => {
    const parent = nested && level ? `, any number of times under each ${rules.fields[level - 1].name}` : '';
    return {
      subject: name,
      text: `The text between ${quotedEnd(left)} and the next ${quoted(right)}${parent}.`,
      notation: `l${level + 1} = ${JSON.stringify(left)}\nr${level + 1} = ${JSON.stringify(right)}`,
    };
  });
  return [
    ...frame('head', headed),
    ...frame('open', bracketed),
    ...fields,
    ...frame('close', bracketed),
    ...frame('tail', headed),
  ];
}

/** Every delimiter that the wrapper stopped at, in the order of the source. Neighbours may overlap. */
export function delimitersOn(rules: DelimiterRules, nested: boolean, text: string): (Span & { label: string })[] {
  const marks: (Span & { label: string })[] = [];
  const reads = scan(rules, nested, text, (part, start) => {
    const delimiter = rules[part];
    if (delimiter) marks.push({ start, end: start + delimiter.length, label: FRAME_PARTS[part].subject });
  });
  for (const { level, start, end } of reads) {
    const { name, left, right } = rules.fields[level];
    marks.push({ start: start - left.length, end: start, label: `Left of ${name}` });
    marks.push({ start: end, end: end + right.length, label: `Right of ${name}` });
  }
  return marks.sort((a, b) => a.start - b.start);
}
