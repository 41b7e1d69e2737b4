/** What all the text learners' rules have in common. It is light to load, so that checking a wrapper file costs little. */
import * as z from 'zod';
import { LANGUAGES } from '../../language/index.ts';
import type { Fragment } from './corpus.ts';

/** In tokens. */
export const LONGEST_VALUE = 300;

/** A fragment that a learner takes for a value, with a confidence from 0 to 1. */
export interface Guess extends Fragment {
  confidence: number;
}

export const pageShape = { language: z.enum(LANGUAGES), list: z.boolean() };
export const fieldShape = { field: z.string(), many: z.boolean(), longest: z.int().min(1).max(LONGEST_VALUE) };

/** How many of a rule's matches were right and how many wrong. */
export const tallyShape = { right: z.int().nonnegative(), wrong: z.int().nonnegative() };

export interface Tally {
  right: number;
  wrong: number;
}

/** Laplace's estimate of a rule's precision. */
export const confidenceOf = ({ right, wrong }: Tally): number => (right + 1) / (right + wrong + 2);

export const describeTally = ({ right, wrong }: Tally): string => `${right} right, ${wrong} wrong`;
