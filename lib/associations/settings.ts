/** What the user decides: the knowledge to read pages with, the heuristics, and the question. Safe to use in a browser. */
import * as z from 'zod';
import { InputError } from '../support/errors.ts';
import { foldText } from '../support/strings.ts';
import { classListSchema, type UnitClass } from './classes.ts';
import { SUPPLIED_CLASSES } from './supplied-classes.ts';
import { STOP_WORDS } from './word-lists.ts';

export const HEURISTICS = ['same-name', 'dictionary', 'inclusion', 'same-keys'] as const;
export type Heuristic = (typeof HEURISTICS)[number];

/** A class file holds this. Null stands for what is supplied. */
export const knowledgeSchema = z.object({
  classes: classListSchema.nullable().default(null),
  stopWords: z.array(z.string().trim().min(1)).nullable().default(null),
  /** Each entry lists names of one thing, the one to show first. */
  dictionary: z.array(z.array(z.string().trim().min(1))).default([]),
});

export const settingsSchema = knowledgeSchema.extend({
  /** The heuristics that are switched off. */
  without: z.array(z.enum(HEURISTICS)).default([]),
  /** Classes: the first gives the rows and the others the columns. */
  items: z.array(z.string()).min(1).default(['person', 'email', 'university', 'project', 'topic']),
  keyword: z.string().default(''),
  /** Keep only the rows that have a page of their own. */
  homesOnly: z.boolean().default(false),
});

export type Knowledge = z.infer<typeof knowledgeSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export const CLASS_FILE = { kind: 'classes', version: 1, schema: knowledgeSchema };

export const classesOf = ({ classes }: Pick<Knowledge, 'classes'>): UnitClass[] => classes ?? SUPPLIED_CLASSES;
export const stopWordsOf = ({ stopWords }: Pick<Knowledge, 'stopWords'>): string[] => stopWords ?? STOP_WORDS;

/** The text of a class file, with what is supplied written out for editing. */
export function classFileText(knowledge: Knowledge): string {
  const file = {
    format: `unmold-${CLASS_FILE.kind}`,
    version: CLASS_FILE.version,
    classes: classesOf(knowledge),
    stopWords: stopWordsOf(knowledge),
    dictionary: knowledge.dictionary,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A word and its synonyms, folded. */
export function synonymsOf(word: string, { dictionary }: Knowledge): string[] {
  const folded = foldText(word.trim());
  return [
    folded,
    ...dictionary
      .map((entry) => entry.map(foldText))
      .filter((entry) => entry.includes(folded))
      .flat(),
  ];
}

/** The class that an item names, directly, by an alias or through the dictionary. */
export function findClass(item: string, knowledge: Knowledge): UnitClass | undefined {
  const classes = classesOf(knowledge);
  const names = synonymsOf(item, knowledge);
  return (
    classes.find(({ name }) => foldText(name) === names[0]) ??
    classes.find(({ name, aliases }) => [name, ...aliases].some((word) => names.includes(foldText(word))))
  );
}

export function classNamed(item: string, knowledge: Knowledge): UnitClass {
  const found = findClass(item, knowledge);
  if (found) return found;
  const known = classesOf(knowledge).map(({ name }) => name);
  throw new InputError(`no class is called “${item}”. The classes are ${known.join(', ')}.`);
}
