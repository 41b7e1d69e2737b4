/** CM-2, from Maeda, Koujitani and Nishida, "Extraction and Reorganization of Information from WWW Pages Using Associative Structures". */
import type { z } from 'zod';
import type { Page } from '../page/page.ts';
import type { Run } from '../support/run.ts';
import { validate } from '../support/versioned-json.ts';
import { buildNetwork } from './network.ts';
import { organizeNetwork, type OrganizedRow } from './organize.ts';
import { readAssociations } from './read-pages.ts';
import { settingsSchema } from './settings.ts';

export type { UnitClass, UnitClassInput } from './classes.ts';
export type { Instance, OrganizedRow, OrganizedValue, PathStep } from './organize.ts';
export { SUPPLIED_CLASSES } from './supplied-classes.ts';

const questionSchema = settingsSchema.pick({ items: true, keyword: true, homesOnly: true });

export type OrganizeOptions = z.input<typeof settingsSchema>;
export type OrganizeQuestion = z.input<typeof questionSchema>;

export interface Associations {
  /** A row for each instance of the first item. */
  organize(question?: OrganizeQuestion): OrganizedRow[];
}

/** Reads the pages once, to be organized from any number of viewpoints. */
export async function findAssociations(
  pages: readonly Page[],
  options: OrganizeOptions = {},
  run?: Run,
): Promise<Associations> {
  const settings = validate(settingsSchema, options, 'options');
  const network = buildNetwork(await readAssociations(pages, settings, run), settings);
  const { items, keyword, homesOnly } = settings;
  return {
    organize: (question) =>
      organizeNetwork(network, {
        ...settings,
        ...validate(questionSchema, { items, keyword, homesOnly, ...question }, 'question'),
      }),
  };
}

/** One table from pages that share no template. */
export async function organize(pages: readonly Page[], options?: OrganizeOptions, run?: Run): Promise<OrganizedRow[]> {
  return (await findAssociations(pages, options, run)).organize();
}
