/** The partition of a corpus into sites: by host where the container recorded one, else by shared fragments. */
import type { Page, PageInfo } from '../page/page.ts';
import { getOrSet, groupBy, mostCommon } from '../support/collections.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { clusterSites, type SitePage } from './cluster-sites.ts';
import { claimsOf, commonFolder, commonTitlePart, hostOf, nameGiver } from './site-names.ts';
import { sketchOf } from './sketch.ts';

export interface SitesModel {
  /** Largest first, with unique names and the ids of their pages. A page in none of them is loose. */
  sites: { name: string; pages: string[] }[];
}

/** The name of the group of pages that share a site with no other. No site has it. */
export const LOOSE_PAGES = 'Other pages';

/** Every page is sketched, so no site is lost in a sample. Sketches shrink as the corpus grows, to bound memory. */
const FEATURE_BUDGET = 5e6;
const [LEAST_FEATURES, MOST_FEATURES] = [40, 256];

interface Draft {
  host?: string;
  pages: Page[];
}

/** A page with its exact copies, which are no evidence of a site. */
type Original = SitePage & { copies: Page[] };

function sketchAll(pages: readonly Page[], run: Run): Original[] {
  const size = Math.max(LEAST_FEATURES, Math.min(MOST_FEATURES, FEATURE_BUDGET / pages.length));
  const originals = new Map<string, Original>();
  for (const [done, page] of pages.entries()) {
    checkpoint(run, 'Telling sites apart', done, pages.length);
    let bytes: Uint8Array;
    try {
      bytes = page.read();
    } catch {
      // It stays loose, and the step that next reads it reports why it cannot.
      continue;
    }
    const sketch = sketchOf(bytes, size);
    getOrSet(originals, sketch.identity, () => ({ ...sketch, ...claimsOf(bytes), copies: [] })).copies.push(page);
  }
  return [...originals.values()];
}

function byFragments(pages: readonly Page[], run: Run): Draft[] {
  const originals = sketchAll(pages, run);
  return clusterSites(originals).flatMap((cluster) => {
    const members = cluster.map((index) => originals[index]);
    const host = mostCommon(members.map((member) => member.host));
    return host || members.length > 1 ? { host, pages: members.flatMap((member) => member.copies) } : [];
  });
}

function draftsOf(pages: readonly Page[], run: Run): Draft[] {
  const byHost = groupBy(pages, (page) => hostOf(page.url));
  const unplaced = groupBy(byHost.get(undefined) ?? [], (page) => page.kind === 'text');
  const drafts: Draft[] = [
    ...[...byHost].flatMap(([host, hosted]) => (host ? { host, pages: hosted } : [])),
    ...byFragments(unplaced.get(false) ?? [], run),
    // Plain text has no markup to go by.
    { pages: unplaced.get(true) ?? [] },
  ];
  return [...groupBy(drafts, (draft) => draft.host ?? draft).values()]
    .map((parts) => ({ host: parts[0].host, pages: parts.flatMap((part) => part.pages) }))
    .filter((draft) => draft.pages.length > 1)
    .sort((a, b) => b.pages.length - a.pages.length);
}

export function fitSites(pages: readonly Page[], run: Run = {}): SitesModel {
  const uniqueName = nameGiver([LOOSE_PAGES]);
  const sites = draftsOf(pages, run).map((draft) => ({
    name: uniqueName(draft.host ?? commonTitlePart(draft.pages) ?? commonFolder(draft.pages) ?? 'Site'),
    pages: draft.pages.map((page) => page.id),
  }));
  return { sites };
}

const namesById = new WeakMap<SitesModel, Map<string, string>>();

/** The name of the site of one of the pages that the model was fitted on, or null if it is loose. Reads nothing. */
export function siteOf(model: SitesModel, page: Pick<PageInfo, 'id'>): string | null {
  const index = () => new Map(model.sites.flatMap(({ name, pages }) => pages.map((id) => [id, name] as const)));
  return getOrSet(namesById, model, index).get(page.id) ?? null;
}
