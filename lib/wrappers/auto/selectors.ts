/** A rule as a CSS selector and as XPath 1.0, where they can say the same. */
import { groupBy } from '../../support/collections.ts';
import { isAttribute } from './conditions.ts';
import { HEADINGS, LABEL_MARKS } from './page-view.ts';
import type { Condition, Fact, NodeRule } from './rules.ts';

/** Selectors choose nodes and attributes. They cannot cut a value out of a text or join siblings. */
function isSelectable({ json, run, after, before, split, series }: NodeRule): boolean {
  return !(json || run || after || before || split || series);
}

function identifier(name: string): string {
  return name.replace(/^-?\d|^-$|[^\w\u0080-\uffff-]/g, (odd) =>
    [...odd]
      .map((character) => (/[\d\s]/.test(character) ? `\\${character.charCodeAt(0).toString(16)} ` : `\\${character}`))
      .join(''),
  );
}

const cssString = (text: string) => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\a ')}"`;

const CSS: Partial<Record<Fact, (is: string) => string | undefined>> = {
  tag: (is) => (is === '#text' ? undefined : identifier(is)),
  class: (is) => `.${identifier(is)}`,
  link: (is) => `:is([href^=${cssString(is)}], [src^=${cssString(is)}])`,
  nth: (is) => `:nth-of-type(${is})`,
  nthLast: (is) => `:nth-last-of-type(${is})`,
  child: (is) => `:has(> ${identifier(is)})`,
};

function simpleSelector({ fact, is }: Condition): string | undefined {
  if (fact === '@id' && is) return `#${identifier(is)}`;
  return isAttribute(fact) ? `[${identifier(fact.slice(1))}=${cssString(is)}]` : CSS[fact]?.(is);
}

export function cssOf(rule: NodeRule): string | undefined {
  if (!isSelectable(rule) || !rule.where.every(simpleSelector)) return undefined;
  const partOf = (condition: Condition) => {
    const simple = `${simpleSelector(condition)}${condition.up === 'any' ? ' *' : ''}`;
    return condition.not ? `:not(${simple})` : condition.up === 'any' ? `:is(${simple})` : simple;
  };
  const levels = groupBy(rule.where, ({ up }) => (typeof up === 'number' ? up : 0));
  const isType = ({ fact, not }: Condition) => Number(fact === 'tag' && !not);
  const compounds = Array.from(
    { length: Math.max(...levels.keys()) + 1 },
    (_, level) =>
      (levels.get(level) ?? [])
        .toSorted((a, b) => isType(b) - isType(a))
        .map(partOf)
        .join('') || '*',
  );
  // "div:is(.box *)" is more often written ".box div".
  const path =
    compounds.length > 1
      ? compounds.reverse().join(' > ')
      : compounds[0].replace(/^([\w.#-]+):is\(([\w.#-]+) \*\)$/, '$2 $1');
  return rule.attribute === undefined ? path : `${path}::attr(${rule.attribute})`;
}

function literal(text: string): string {
  if (!text.includes("'")) return `'${text}'`;
  return text.includes('"') ? `concat('${text.replaceAll("'", `', "'", '`)}')` : `"${text}"`;
}

const isName = (name: string) => /^[a-z_][\w.-]*$/i.test(name);
const step = (name: string) => (name === '#text' ? 'text()' : isName(name) ? name : `*[name()=${literal(name)}]`);
const attributeStep = (name: string) => `@${step(name)}`;
const asLabel = (nodes: string) =>
  `normalize-space(translate(${nodes}, '${LABEL_MARKS}', '${' '.repeat(LABEL_MARKS.length)}'))`;
const WORDED = `text()[${asLabel('.')}][not(parent::script or parent::style)][1]`;
const SOLID = `node()[self::* or self::text()[normalize-space(translate(., '\u00a0', ' '))]][1]`;

const sibling = (axis: string) => (is: string) =>
  is ? `${axis}::${SOLID}[self::${step(is)}]` : `not(${axis}::${SOLID})`;
const position = (axis: string) => (is: string, tag?: string) =>
  tag && tag !== '#text' ? `count(${axis}::${step(tag)})=${Number(is) - 1}` : undefined;

const XPATH: Partial<Record<Fact, (is: string, tag?: string) => string | undefined>> = {
  tag: (is) => `self::${step(is)}`,
  class: (is) => `contains(concat(' ', normalize-space(@class), ' '), ${literal(` ${is} `)})`,
  link: (is) => `starts-with(@href, ${literal(is)}) or starts-with(@src, ${literal(is)})`,
  nth: position('preceding-sibling'),
  nthLast: position('following-sibling'),
  depth: (is) => `count(ancestor::*)=${Number(is) - 1}`,
  previous: sibling('preceding-sibling'),
  next: sibling('following-sibling'),
  child: step,
  label: (is) => `${asLabel(`preceding::${WORDED}`)}=${literal(is)}`,
  nextText: (is) => `${asLabel(`following::${WORDED}`)}=${literal(is)}`,
  opening: (is) => `starts-with(${asLabel(`descendant-or-self::${WORDED}`)}, ${literal(is)})`,
  heading: (is) =>
    `${asLabel(`preceding::*[${HEADINGS.map((name) => `self::${name}`).join(' or ')}][1]/descendant::${WORDED}`)}=${literal(is)}`,
};

export function xpathOf(rule: NodeRule): string | undefined {
  const tagAt = (up: Condition['up']) =>
    rule.where.find((other) => other.fact === 'tag' && other.up === up && !other.not);
  const own = tagAt(undefined);
  const predicates = rule.where
    .filter((condition) => condition !== own)
    .map(({ up, fact, is, not }) => {
      const test = isAttribute(fact)
        ? `${attributeStep(fact.slice(1))}=${literal(is)}`
        : XPATH[fact]?.(is, tagAt(up)?.is);
      if (!test) return undefined;
      const placed = up === undefined ? test : up === 'any' ? `ancestor::*[${test}]` : `ancestor::*[${up}][${test}]`;
      return `[${not ? `not(${placed})` : placed}]`.replace(
        /^\[ancestor::\*\[1\]\[self::([\w-]+)\]\]$/,
        '[parent::$1]',
      );
    });
  if (!own || !isSelectable(rule) || !predicates.every(Boolean)) return undefined;
  return `//${step(own.is)}${predicates.join('')}${rule.attribute === undefined ? '' : `/${attributeStep(rule.attribute)}`}`;
}
