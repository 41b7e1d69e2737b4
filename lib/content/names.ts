import type { PageNode } from '../page/node.ts';
import { unique } from '../support/collections.ts';
import { detached } from '../support/strings.ts';

const MOST_REMEMBERED = 20_000;

/** A site repeats a few hundred class attributes on every page, so what is made of one is worth keeping. */
export function remembering<T>(make: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let made = known.get(text);
    if (made === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      const own = detached(text);
      known.set(own, (made = make(own)));
    }
    return made;
  };
}

const classNames = remembering((classes) => unique(classes.match(/\S+/g) ?? []).map((name) => `.${name}`));

const idNames = remembering((id) => {
  const stem = /^\D+(?=\d)/.exec(id)?.[0];
  return stem ? [`#${id}`, `^${stem}`] : [`#${id}`];
});

/** An element's classes and id, as a slot's label has them. */
export function namesOf(node: PageNode): string[] {
  const names = classNames(node.attr('class') ?? '');
  const id = node.attr('id');
  return id ? names.concat(idNames(id)) : names;
}
