/** What is learnt of a site. All of it is plain JSON. */
import type { Hint } from './hints.ts';

/** How a slot's boxes are told from their siblings. Of sibling slots, a box belongs to the first that it fits. */
export interface SlotLabel {
  tag: string;
  /** All must hold: ".class", "#id", or "^id" for an id that goes on with a number. */
  names: string[];
  position?: number;
}

export type Cause = Hint | 'repeated' | 'links' | 'dates' | 'teasers';

/** One place in the template, and what the site's pages show it to be. */
export interface Slot extends SlotLabel {
  /** How many of the sample's pages have it. */
  pages: number;
  /**
   * - `body` holds the page's own writing, and `path` leads to such a slot
   * - `prose` and `facts` are content where they stand with the title and the body
   * - `dropped` is never content
   * - a slot with no role is content inside a body only
   */
  role?: 'body' | 'path' | 'prose' | 'facts' | 'dropped';
  /** Why it is dropped. */
  cause?: Cause;
  /** How much its lines look like their pages' titles, if at all. */
  title?: number;
  children: Slot[];
}

/** CSS selectors whose matches are kept or dropped whatever was learnt. A final `::text` means only loose text. */
export interface Overrides {
  keep: string[];
  drop: string[];
}

export interface Template {
  /** The number of distinct pages that it was learnt from. */
  pages: number;
  /** The number that they were chosen from. */
  sitePages: number;
  root: Slot;
  /** `[line key, pages]` for the lines that many pages have. */
  common: [number, number][];
  /** Whether comments are the content. */
  forum: boolean;
  /** What the title elements have before and after a page's own title. */
  titleAffixes: [string, string];
}

/** Why pages are read one at a time. */
export type Fallback = 'no-template' | 'too-few-pages' | 'other-layout' | 'chosen';

export type ContentModel = { overrides: Overrides } & (
  { template: Template; fallback?: undefined } | { fallback: Fallback; template?: undefined }
);

/** `whole` is all of the page's text: for plain text and XML, and where Readability finds no article. */
export type Method = 'template' | 'readability' | 'whole';

export const CONTENT_FORMATS = ['text', 'markdown'] as const;

export type ContentFormat = (typeof CONTENT_FORMATS)[number];
