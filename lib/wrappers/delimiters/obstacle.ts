import type { Page } from '../../page/page.ts';
import type { Span } from '../../page/span.ts';
import { truncate } from '../../support/strings.ts';

const QUOTED_LENGTH = 48;

export interface Sighting {
  page: Page;
  span: Span;
  note: string;
}

/** Why no wrapper of a class fits. The message ends with the place of the first sighting. */
export class Obstacle extends Error {
  constructor(
    cause: string,
    readonly sightings: Sighting[],
  ) {
    const [{ page, span }] = sightings;
    const lines = page.text.slice(0, span.start).split('\n');
    super(`${cause} (${page.name}, line ${lines.length}, column ${lines[lines.length - 1].length + 1})`);
  }
}

export const quoted = (text: string): string => JSON.stringify(truncate(text, QUOTED_LENGTH));

/** Keeps the end, which is the part of a left delimiter that touches the value. */
export const quotedEnd = (text: string): string =>
  JSON.stringify(text.length > QUOTED_LENGTH ? `…${text.slice(1 - QUOTED_LENGTH)}` : text);
