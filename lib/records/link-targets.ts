/** Finds the saved page that a link leads to, by its address or by its path among the saved files. */
import type { PageInfo } from '../page/page.ts';

type Located = Pick<PageInfo, 'name' | 'source' | 'url'>;

/** Gives file names a base to be resolved against. */
const FILES = 'file:///';

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What stays the same however a page was linked to or saved. */
function pathOf({ pathname, search }: URL): string {
  return decoded(pathname + search)
    .replace(/\.html?$/, '')
    .replace(/\/(?:index)?$/, '');
}

const addressOf = (url: URL) => url.host.replace(/^www\./, '') + pathOf(url);
const fileUrlOf = ({ name }: Located) => new URL(name.split('/').map(encodeURIComponent).join('/'), FILES);

export class LinkTargets<T> {
  private readonly byKey = new Map<string, T>();

  add(page: Located, target: T): void {
    const path = pathOf(fileUrlOf(page));
    const keys = [`${page.source}\n${path}`, path];
    if (page.url && URL.canParse(page.url)) keys.push(addressOf(new URL(page.url)));
    for (const key of keys) if (!this.byKey.has(key)) this.byKey.set(key, target);
  }

  find(link: string, from: Located): T | undefined {
    const base = fileUrlOf(from);
    if (!URL.canParse(link, base.href)) return undefined;
    const url = new URL(link, base);
    const path = pathOf(url);
    // A mirror keeps each site in a folder named after its host.
    const mirrored = url.host ? `/${url.host}${path}` : `/${from.name.split('/')[0]}${path}`;
    const isOwnSite = !url.host || (from.url !== null && URL.canParse(from.url) && new URL(from.url).host === url.host);
    const paths = isOwnSite ? [path, mirrored] : [mirrored];
    const keys = [...(url.host ? [addressOf(url)] : []), ...paths.flatMap((key) => [`${from.source}\n${key}`, key])];
    return keys.map((key) => this.byKey.get(key)).find((target) => target !== undefined);
  }
}
