import type { PageInfo } from '../../page/page.ts';
import { groupBy } from '../../support/collections.ts';

/** Without what differs between systems: the slashes' direction, a leading "./", case and Unicode form. */
function plainName(name: string): string {
  return name.trim().replaceAll('\\', '/').replace(/^\.\//, '').normalize('NFC').toLowerCase();
}

const lastPart = (name: string) => name.slice(name.lastIndexOf('/') + 1);
const stem = (name: string) => lastPart(name).replace(/\.\w+$/, '');

/** The pages that a label's name may mean: of that name or URL, else with more or less of the path, or no extension. */
export function pageFinder<P extends PageInfo>(pages: readonly P[]): (name: string) => P[] {
  const byName = groupBy(pages, ({ name }) => name);
  let byStem: Map<string, P[]> | undefined;
  return (given) => {
    const exact = byName.get(given);
    if (exact) return exact;
    byStem ??= groupBy(pages, ({ name }) => stem(plainName(name)));
    const wanted = plainName(given);
    const related = byStem.get(stem(wanted)) ?? [];
    const tests: ((name: string, page: P) => boolean)[] = [
      (name) => name === wanted,
      (name, { source }) => `/${plainName(source)}/${name}`.endsWith(`/${wanted}`),
      (name) => `/${wanted}`.endsWith(`/${name}`),
      (name) => stem(name) === wanted,
    ];
    const found = tests.map((test) => related.filter((page) => test(plainName(page.name), page)));
    return found.find((matches) => matches.length) ?? pages.filter(({ url }) => url === given);
  };
}
