import type { PageContent } from './content.ts';

/** The title and the body as one text. */
export function wholeText({ title, heading, body }: PageContent): string {
  return (heading ? `${heading}\n\n${body.text}` : title.text ? `${title.text}\n${body.text}` : body.text).trimEnd();
}
