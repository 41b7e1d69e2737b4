/** Rules in words. */
import type { RuleDescription } from '../method.ts';
import { isAttribute } from './conditions.ts';
import type { Condition, Delimiter, Fact, FieldRule, MarkupRules, NodeRule, Place } from './rules.ts';
import { cssOf, xpathOf } from './selectors.ts';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

const ordinal = (number: number) => `${number}${SUFFIXES[ORDINALS.select(number)]}`;
const quoted = (text: string) => `“${text}”`;
const nodeName = (name: string) => (name === '#text' ? 'text' : `<${name}>`);
const listed = (phrases: string[]) => new Intl.ListFormat('en-GB').format(phrases);

/** Each completes "it is …". */
const PHRASES: Record<Fact, (is: string) => string> = {
  tag: (is) => (is === '#text' ? 'text' : `a ${nodeName(is)}`),
  class: (is) => `of class ${quoted(is)}`,
  link: (is) => `linked to ${quoted(`${is}…`)}`,
  nth: (is) => `the ${ordinal(Number(is))} of its kind`,
  nthLast: (is) => (is === '1' ? 'the last of its kind' : `the ${ordinal(Number(is))} of its kind from the end`),
  depth: (is) => `${is} levels deep`,
  previous: (is) => (is ? `straight after ${PHRASES.tag(is)}` : 'first in its parent'),
  next: (is) => (is ? `straight before ${PHRASES.tag(is)}` : 'last in its parent'),
  child: (is) => `around ${PHRASES.tag(is)}`,
  label: (is) => `after the text ${quoted(is)}`,
  labelEnd: (is) => `after text that ends in ${quoted(is)}`,
  nextText: (is) => `before the text ${quoted(is)}`,
  opening: (is) => `starting with ${quoted(is)}`,
  form: (is) => `starting like ${quoted(is.replace('0', '123'))}`,
  column: (is) => `in the column ${quoted(is)}`,
  heading: (is) => `under the heading ${quoted(is)}`,
};

function phraseOf({ fact, is, not }: Condition): string {
  const phrase = isAttribute(fact) ? `marked ${fact.slice(1)}=${quoted(is)}` : PHRASES[fact](is);
  return not ? `not ${phrase}` : phrase;
}

function conditionWords(condition: Condition): string {
  const { up, not } = condition;
  if (up === undefined) return phraseOf(condition);
  if (up === 'any') return `${not ? 'not ' : ''}inside an element ${phraseOf({ ...condition, not: undefined })}`;
  const ancestor = ['parent', 'grandparent'][up - 1] ?? `ancestor ${up} levels up`;
  return `whose ${ancestor} is ${phraseOf(condition)}`;
}

function nodeWords({ where }: NodeRule, article: string): string {
  const tag = where.find(({ fact, up, not }) => fact === 'tag' && !up && !not);
  const others = where.filter((condition) => condition !== tag).sort((a, b) => Number(!!a.up) - Number(!!b.up));
  return `${article} ${tag ? nodeName(tag.is) : 'node'} ${listed(others.map(conditionWords))}`.trim();
}

function delimiterWords({ text, nth = 1 }: Delimiter): string {
  const which = nth === 1 ? '' : `the ${nth < 0 ? 'last' : ordinal(nth)} `;
  return which + (text === ' ' ? `${which ? '' : 'a '}space` : quoted(text.replace(/\d+/g, '‹number›')));
}

function ruleWords(rule: NodeRule, article: string): string {
  const { attribute, json, run, after, before, split, series } = rule;
  const source = attribute ? `the ${attribute} attribute of ` : json ? `${json.join('.')} in the JSON of ` : '';
  const stop = run?.until ? `the next ${nodeName(run.until)}` : `the end of its ${run?.multiline ? 'parent' : 'line'}`;
  const bounds = [after && `after ${delimiterWords(after)}`, before && `before ${delimiterWords(before)}`].filter(
    Boolean,
  );
  return [
    source + nodeWords(rule, article),
    series && 'with any others listed straight after it',
    run && `up to ${stop}`,
    bounds.length && `keeping the part ${bounds.join(' and ')}`,
    split && `split at ${delimiterWords({ text: split })}`,
  ]
    .filter(Boolean)
    .join(', ');
}

const PLACES: Record<Place['side'], string> = {
  inside: 'in the record',
  around: 'around the record',
  after: 'from the start of the record to the next',
  before: 'since the record before',
  above: 'above the record',
  below: 'below the record',
};

const sentence = (text: string) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function describeField({ field, place, parts }: FieldRule): RuleDescription[] {
  if (!parts.flat().length) return [{ subject: field, text: 'No rule was found. Label it on another page.' }];
  const nearest = place?.side === 'above' || place?.side === 'before' ? 'the last' : 'the first';
  return parts.flatMap((part, partIndex) =>
    part.map((rule, index) => {
      const lead = index ? 'failing that, ' : partIndex ? 'also ' : place ? `${PLACES[place.side]}, ` : '';
      const text = sentence(lead + ruleWords(rule, rule.all ? 'every' : nearest));
      return { subject: field, text, css: cssOf(rule), xpath: xpathOf(rule) };
    }),
  );
}

export function describeMarkup({ records = [], fields }: MarkupRules): RuleDescription[] {
  const recordRules = records.map(({ up, where }, index): RuleDescription => {
    const node = up ? `the element ${up === 1 ? 'around' : `${up} levels above`} ` : '';
    const xpath = xpathOf({ where });
    return {
      subject: 'Each record',
      text: sentence((index ? 'also ' : '') + node + nodeWords({ where }, 'every')),
      css: up ? undefined : cssOf({ where }),
      xpath: xpath && up ? `${xpath}/ancestor::*[${up}]` : xpath,
    };
  });
  return [...recordRules, ...fields.flatMap(describeField)];
}
