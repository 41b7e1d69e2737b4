/** Which attributes a corpus's tables have, and which of them may be one attribute under two names. */
import { getOrSet, increment, maxBy, sumBy } from '../support/collections.ts';
import { foldText, truncate } from '../support/strings.ts';
import { attributeKey, splitUnit } from './attribute-names.ts';
import type { Triple } from './triples.ts';

export interface AttributeCount {
  key: string;
  /** Its commonest spelling, without a unit. */
  name: string;
  spellings: string[];
  values: number;
  tables: number;
  sites: number;
  samples: string[];
  /** The keys of attributes that may mean the same, likeliest first, with why. */
  synonyms: { key: string; reason: string }[];
}

interface Tally {
  key: string;
  spellings: Map<string, number>;
  tables: number;
  /** The first tables that have it, and the last. */
  tableSample: Set<number>;
  lastTable: number;
  sites: Set<string>;
  samples: Set<string>;
  words: Set<string>;
}

const MOST_ATTRIBUTES = 50_000;
const [SAMPLED_TABLES, SAMPLED_VALUES] = [50, 20];
const ALIKE_VALUES = 0.4;

export class AttributeCensus {
  private readonly tallies = new Map<string, Tally>();
  private tables = 0;

  addTable(triples: Triple[], site: string): void {
    const table = this.tables++;
    const keys = new Map<string, string>();
    for (const { attribute, value } of triples) {
      const key = getOrSet(keys, attribute, () => attributeKey(attribute));
      if (this.tallies.size >= MOST_ATTRIBUTES && !this.tallies.has(key)) continue;
      const tally = getOrSet(this.tallies, key, () => ({
        key,
        spellings: new Map(),
        tables: 0,
        lastTable: -1,
        tableSample: new Set<number>(),
        sites: new Set<string>(),
        samples: new Set<string>(),
        words: new Set<string>(),
      }));
      increment(tally.spellings, attribute);
      if (tally.lastTable !== table && ++tally.tables <= SAMPLED_TABLES) tally.tableSample.add(table);
      tally.lastTable = table;
      tally.sites.add(site);
      if (tally.samples.size >= SAMPLED_VALUES) continue;
      const sample = truncate(value.text, 80);
      tally.samples.add(sample);
      for (const word of wordsOf(`${sample} ${splitUnit(attribute).unit ?? ''}`)) tally.words.add(word);
    }
  }

  /** The attributes found on most sites and in most tables, and any of `keys` besides. */
  top(count: number, keys: string[] = []): AttributeCount[] {
    const ranked = [...this.tallies.values()].sort((a, b) => b.sites.size - a.sites.size || b.tables - a.tables);
    const listed = ranked.filter((tally, rank) => rank < count || keys.includes(tally.key));
    return listed.map((tally) => ({
      key: tally.key,
      name: nameOf(tally),
      spellings: [...tally.spellings.keys()].slice(0, 8),
      values: sumBy(tally.spellings.values(), (uses) => uses),
      tables: tally.tables,
      sites: tally.sites.size,
      samples: [...tally.samples].slice(0, 3),
      synonyms: listed
        .flatMap((other) => likeness(tally, other) ?? [])
        .sort((a, b) => b.score - a.score)
        .slice(0, 5)
        .map(({ key, reason }) => ({ key, reason })),
    }));
  }
}

const nameOf = ({ spellings }: Tally) => splitUnit(maxBy(spellings, ([, uses]) => uses)![0]).name;
const wordsOf = (text: string): string[] => foldText(text).match(/[a-z]{2,}|[^\P{L}a-z]+/gu) ?? [];

/** Two names for one attribute never share a table, and have like names or like values. */
function likeness(a: Tally, b: Tally): { key: string; reason: string; score: number } | undefined {
  for (const table of a.tableSample) if (b.tableSample.has(table)) return undefined;
  const shared = [...a.words].filter((word) => b.words.has(word));
  const overlap = shared.length / (Math.min(a.words.size, b.words.size) || 1);
  const [short, long] = a.key.length < b.key.length ? [a, b] : [b, a];
  const isPart = short.key.length > 2 ? long.key.includes(short.key) : wordsOf(nameOf(long)).includes(short.key);
  const isInitials =
    short.key.length > 1 &&
    short.key.length < 5 &&
    wordsOf(nameOf(long))
      .map((word) => word[0])
      .join('') === short.key;
  if (isPart || isInitials)
    return {
      key: b.key,
      score: 1 + overlap,
      reason: isPart ? 'One name holds the other' : 'One name abbreviates the other',
    };
  if (overlap < ALIKE_VALUES) return undefined;
  return {
    key: b.key,
    score: overlap,
    reason: `Both have values with ${shared
      .slice(0, 3)
      .map((word) => `“${word}”`)
      .join(', ')}`,
  };
}
