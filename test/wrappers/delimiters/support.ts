import { Page } from '../../../lib/page/page.ts';
import { classMethod } from '../../../lib/wrappers/delimiters/class-method.ts';
import type { ClassName } from '../../../lib/wrappers/delimiters/classes.ts';
import type { Example, FieldValues } from '../../../lib/wrappers/method.ts';

/**
 * A page whose values are marked «field:value». A field that is not later in `fields` than the one before it starts a
 * record, which keeps the earlier fields of the record before.
 */
export function marked(source: string, fields: string[], name = 'page.html'): Example {
  const records: FieldValues[] = [];
  let [text, last] = ['', Infinity];
  source.split(/«(\w+):([^»]*)»/).forEach((part, index, parts) => {
    if (index % 3 === 2) {
      const level = fields.indexOf(parts[index - 1]);
      const parent = records.at(-1);
      if (level <= last)
        records.push(Object.fromEntries(fields.map((f, i) => [f, i < level && parent ? parent[f] : []])));
      records.at(-1)![fields[level]].push({ text: part, start: text.length, end: text.length + part.length });
      last = level;
    }
    if (index % 3 !== 1) text += part;
  });
  return { page: Page.from(text, { name }), records, complete: true };
}

export function learn(name: ClassName, fields: string[], examples: Example[], unlabelled: Page[] = []): any {
  return classMethod(name).learn({ fields, examples, unlabelled }, { deadline: Infinity });
}

export const texts = (records: FieldValues[]) =>
  records.map((record) => Object.values(record).flatMap((values) => values.map(({ text }) => text)));
