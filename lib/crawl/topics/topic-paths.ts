/** The topic of an example page that nobody placed. */
export const OTHER_TOPIC = 'other';

/** A node of the topic tree as typed, such as "Teaching / Course ", in its one form. */
export function topicPath(typed: string): string {
  return typed
    .normalize()
    .split('/')
    .map((step) => step.trim())
    .filter(Boolean)
    .join('/');
}

export function isUnder(topic: string, node: string): boolean {
  return `${topic}/`.toLowerCase().startsWith(`${node}/`.toLowerCase());
}
