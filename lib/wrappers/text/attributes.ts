/** A feature of a token is an attribute with a value, written `pos=NOUN`. */
import * as z from 'zod';
import type { Token } from '../learning/tokens.ts';

/**
 * `class` is the semantic class of the phrase that the token is in, and `opens` and `closes` that of one it begins or
 * ends. `before` and `after` are the white space beside it, and `line` is the first word of its line.
 */
export const ATTRIBUTES = [
  'word',
  'type',
  'pos',
  'kind',
  'class',
  'opens',
  'closes',
  'before',
  'after',
  'line',
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const featureSchema = z.string().regex(new RegExp(`^(?:${ATTRIBUTES.join('|')})=.`, 's'));

export function parseFeature(feature: string): [attribute: Attribute, value: string] {
  const sign = feature.indexOf('=');
  return [feature.slice(0, sign) as Attribute, feature.slice(sign + 1)];
}

export const isTag = ({ type }: Token): boolean => type === 'StartTag' || type === 'EndTag';
