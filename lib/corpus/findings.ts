import type { PageKind } from '../page/page.ts';
import { assetOwners, naturalKey, withoutHtmlExtension } from './names.ts';
import type { PageLocation, PageRef } from './page-ref.ts';
import type { Scan, Skipped } from './scan.ts';

/** One of the user's inputs. */
export interface Origin {
  source: string;
  /** Paths are compared only within a batch: one input, or all the uploads. */
  batch: number;
  /** What paths begin with and names leave out: the archive that the user gave. */
  prefix: string;
}

export interface Place {
  origin: Origin;
  /** Of the file, through any archives around it. */
  path: string;
}

export interface FoundPage {
  /** By default, that of its file. */
  name?: string;
  url?: string | null;
  kind: PageKind;
  size: number;
  charset?: string;
  location: PageLocation;
}

export function nameOf({ origin: { prefix }, path }: Place): string {
  return path.startsWith(prefix) ? path.slice(prefix.length) : path;
}

/** The pages and skipped files of a scan, as they turn up. */
export class Findings {
  private readonly pages: { place: Place; page: FoundPage }[] = [];
  private readonly skipped: Skipped[] = [];

  get pageCount(): number {
    return this.pages.length;
  }

  add(place: Place, page: FoundPage): void {
    this.pages.push({ place: { origin: place.origin, path: place.path }, page });
  }

  skip(place: Place, reason: string, routine: boolean, name = nameOf(place)): void {
    this.skipped.push({ source: place.origin.source, name, reason, routine });
  }

  dropPagesFrom(count: number): void {
    this.pages.length = count;
  }

  /** A folder and any archive of it give the same order. Pages that share a file stay as they came. */
  finish(): Scan {
    const pages = this.withoutAssetFolders()
      .map((found) => ({ found, batch: found.place.origin.batch, key: naturalKey(found.place.path) }))
      .sort((a, b) => a.batch - b.batch || (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
      .map(({ found: { place, page } }, index): PageRef => {
        const { name = nameOf(place), url = null, kind, size, charset, location } = page;
        const { source } = place.origin;
        return { id: String(index), name, source, url, kind, size, ...(charset && { charset }), location };
      });
    return { pages, skipped: this.skipped };
  }

  /** `x_files` holds frames and adverts only where `x.html` lies beside it: else it is just a folder's name. */
  private withoutAssetFolders() {
    let saved: Set<string> | undefined;
    const keyOf = ({ origin }: Place, stem: string) => `${origin.batch}/${stem}`;
    const savedPages = () =>
      (saved ??= new Set(this.pages.map(({ place }) => keyOf(place, withoutHtmlExtension(place.path)))));
    return this.pages.filter(({ place, page }) => {
      const isAsset = assetOwners(place.path).some((stem) => savedPages().has(keyOf(place, stem)));
      if (isAsset) this.skip(place, 'it is in the asset folder of a saved page', true, page.name);
      return !isAsset;
    });
  }
}
