import type { Page } from '../page/page.ts';
import type { StepName } from '../steps/names.ts';

/** Each has a folder beside this file with an `example.ts`. */
export const EXAMPLE_NAMES = [
  'shop',
  'news',
  'japanese',
  'mixed',
  'bibliography',
  'wrapper-classes',
  'laptops',
  'price-comparison',
  'seminars',
  'crawl',
  'home-pages',
] as const;

export type ExampleName = (typeof EXAMPLE_NAMES)[number];

export interface ExampleFile {
  /** A relative path. */
  name: string;
  content: string | Uint8Array;
}

export interface ExampleCell {
  id: string;
  step: StepName | 'note';
  inputs?: string[];
  params?: Record<string, unknown>;
  title?: string;
}

/** A made-up corpus, the same at every call, and the notebook that shows it off. */
export interface ExampleCorpus {
  title: string;
  /** One sentence, for its card on the home page. */
  description: string;
  files(): ExampleFile[];
  /**
   * The cells below the Corpus cell, whose id is "corpus". Without this, they are laid out as for dropped files.
   * A further Corpus cell gets the same pages.
   */
  cells?(pages: Page[]): ExampleCell[] | Promise<ExampleCell[]>;
}

export async function loadExample(name: ExampleName): Promise<ExampleCorpus> {
  return ((await import(`../examples/${name}/example.ts`)) as { default: ExampleCorpus }).default;
}
