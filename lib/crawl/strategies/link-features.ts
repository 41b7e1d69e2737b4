import { termsOf, type Document, type Link } from '../document.ts';
import { bagOf, type Features } from '../topics/logistic.ts';

/** Plurals aside: "Courses" leads to what "Course" does. */
export const stemsOf = (text: string) => termsOf(text).map((term) => term.replace(/(?<=\p{L}{3})s$/u, ''));

/** "Ada B. King" is "Aa A. Aa", and "CS 101" is "AA 000". */
function shapeOf(text: string): string[] {
  const words = text
    .replace(/\p{Lu}{2,}/gu, 'AA')
    .replace(/\p{Lu}\p{Ll}+/gu, 'Aa')
    .replace(/(?<!\p{L})\p{Ll}+/gu, 'a')
    .replace(/\d/g, '0')
    .replace(/[^Aa\P{L}]/gu, 'A')
    .split(' ');
  return [words.slice(0, 4).join(' '), `first ${words[0]}`, `words ${Math.min(words.length, 6)}`];
}

export function pageFeatures({ title, terms, links }: Document): Features {
  const words = [...terms.keys()];
  return [
    ['bias', 1],
    ...bagOf('title', stemsOf(title), 0.8),
    ...bagOf('title shape', shapeOf(title), 0.5),
    ...bagOf('opening', words.slice(0, 25), 1),
    ...bagOf('text', words.slice(0, 400), 2),
    [`links ${Math.round(Math.log2(links.length + 1))}`, 0.3],
  ];
}

/** All that can be known of a page before fetching it. `relevance` is that of the page that links to it. */
export function linkFeatures({ url, anchor, near, heading }: Link, from: Document, relevance: number): Features {
  const { pathname, search } = new URL(url);
  return [
    ['bias', 1],
    ...bagOf('anchor', stemsOf(anchor), 1.2),
    ...bagOf('shape', shapeOf(anchor), 0.8),
    ...bagOf('near', stemsOf(near), 0.6),
    ...bagOf('heading', stemsOf(heading), 0.7),
    ...bagOf('title', stemsOf(from.title), 0.7),
    ...bagOf(
      'address',
      stemsOf(pathname + search).filter((term) => /\p{L}{4}/u.test(term)),
      0.7,
    ),
    [`links ${Math.round(Math.log2(from.links.length))}`, 0.4],
    ['from wanted', relevance],
  ];
}
