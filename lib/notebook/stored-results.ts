/** Turns the ids in a cached result back into pages. */
import type { PageRef } from '../corpus/page-ref.ts';
import type { Group, Upstream } from '../steps/step.ts';
import type { PageFlow } from '../jobs/run-step.ts';
import type { PageStore } from '../store/page-store.ts';
import { readResult } from '../store/result-file.ts';
import { getOrSet } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';

export class StoredResults {
  private readonly refs = new Map<string, PageRef>();

  constructor(
    private readonly store: PageStore,
    private readonly cache: string,
  ) {}

  readonly ref = (id: string): PageRef =>
    getOrSet(this.refs, id, () => {
      const ref = this.store.page(id);
      if (!ref) throw new InputError('This page is no longer stored.');
      return ref;
    });

  flow(key: string, side: 'incoming' | 'outgoing'): PageFlow {
    const { pages, groups } = readResult(this.cache, key, (reader) => reader.part(side));
    return { pages: pages.map(this.ref), groups: this.withRefs(groups) };
  }

  /** The cell as the cells below see it, with the keys of its own inputs. */
  upstream(key: string): Upstream<PageRef> & { inputs: string[] } {
    return readResult(this.cache, key, (reader) => {
      const origin = reader.part('origin');
      return { ...origin, pinned: origin.pinned.map(this.ref), fitted: this.withRefs(reader.part('fitted')) };
    });
  }

  private withRefs<G extends Group<string>>(groups: G[]): (Omit<G, 'pages'> & Group<PageRef>)[] {
    return groups.map((group) => ({ ...group, pages: group.pages.map(this.ref) }));
  }
}

export function withIds<G extends Group<PageRef>>(groups: G[]): (Omit<G, 'pages'> & Group<string>)[] {
  return groups.map((group) => ({ ...group, pages: idsOf(group.pages) }));
}

export function idsOf(pages: PageRef[]): string[] {
  return pages.map((page) => page.id);
}
