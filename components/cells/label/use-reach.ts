/** How far each field reaches on the site, and which pages the last edit changed. */
import { useMemo, useState } from 'react';
import { BLANK_FINGERPRINT, fingerprintReader } from '@/lib/steps/label/fingerprints.ts';
import type { LabelProps } from './hooks.ts';
import { sameLesson } from './use-sheet.ts';
import type { Visit } from './use-visit.ts';

export interface Reach {
  pages: number;
  /** Page ids. */
  missing: string[];
  /** Undefined before the first edit. */
  changed: string[] | undefined;
}

export function useReach({ result }: LabelProps, { corpus, group, fields }: Visit): Map<string, Reach> {
  const [seen, setSeen] = useState<{ result: typeof result; before?: typeof result }>({ result });
  if (seen.result.key !== result.key) {
    const wasEdit = seen.result.pages === result.pages && !sameLesson(seen.result.params, result.params);
    setSeen({ result, before: wasEdit ? seen.result : undefined });
  }
  const { before } = seen;
  const groupName = group?.name;
  return useMemo(() => {
    const places = [...corpus.keys()].filter((place) => corpus[place].group === groupName);
    const idsWhere = (test: (place: number) => boolean) => places.filter(test).map((place) => corpus[place].id);
    const reachOf = (field: string): Reach => {
      const now = fingerprintReader(result.summary.fingerprints, field);
      const then = before && fingerprintReader(before.summary.fingerprints, field);
      return {
        pages: places.length,
        missing: idsWhere((place) => now(place) === BLANK_FINGERPRINT),
        changed: then && idsWhere((place) => now(place) !== then(place)),
      };
    };
    return new Map(fields.map((field) => [field, reachOf(field)]));
  }, [result, before, corpus, groupName, fields]);
}
