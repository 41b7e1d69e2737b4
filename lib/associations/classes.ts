/** Class heuristics as data. Notebooks and class files store this shape. Safe to use in a browser. */
import * as z from 'zod';
import { messageOf } from '../support/errors.ts';
import { foldText } from '../support/strings.ts';

/** Why a text is not a regular expression, if it is not. */
export function patternFault(pattern: string): string | undefined {
  try {
    return void new RegExp(pattern, 'u');
  } catch (error) {
    return `“${pattern}” is not a regular expression (${messageOf(error).split(': ').at(-1)})`;
  }
}

const wordList = z.array(z.string().trim().min(1)).default([]);

const pattern = z.string().superRefine((text, context) => {
  const fault = patternFault(text);
  if (fault) context.addIssue(fault);
});

export const unitClassSchema = z.strictObject({
  name: z.string().trim().min(1),
  /** Other names by which the class may be asked for. */
  aliases: wordList,
  /** What its instances are: people's names, other proper names, or any noun phrases. */
  kind: z.enum(['people', 'names', 'phrases']).default('phrases'),
  /** Each match in the text is an instance; with a group, the first group that matched. */
  patterns: z.array(pattern).default([]),
  /** A name or phrase that contains one of these is an instance. */
  words: wordList,
  /** What is listed under a heading or after a label that contains one of these is an instance. */
  headings: wordList,
  /** A name that contains one of these is never an instance. */
  except: wordList,
  /** In the heading or the sentence, these say that an instance does not belong to its keys. */
  avoid: wordList,
  /** These say that it does, and end the effect of an earlier word to avoid. */
  prefer: wordList,
  /** A name that spells the page's own domain is an instance, if the domain has one of these parts. */
  domains: wordList,
  /** A key has one: the best supported. */
  single: z.boolean().default(false),
  /** An instance belongs to the nearest person, and to anything else only through that person. */
  personal: z.boolean().default(false),
});

export type UnitClass = z.infer<typeof unitClassSchema>;
export type UnitClassInput = z.input<typeof unitClassSchema>;

export const classListSchema = z
  .array(unitClassSchema)
  .min(1)
  .refine(
    (classes) => new Set(classes.map(({ name }) => foldText(name))).size === classes.length,
    'two classes have one name',
  );
