/** Triples from many pages, pivoted into one table of entities by attributes. */
import type { CellValue, Column, Row } from '../export/table.ts';
import type { PageInfo } from '../page/page.ts';
import { getOrSet } from '../support/collections.ts';
import { foldText } from '../support/strings.ts';
import { attributeKey, splitUnit } from './attribute-names.ts';
import { bareText, type Table } from './table.ts';
import type { Triple } from './triples.ts';

export interface WantedAttribute {
  name: string;
  /** Other names that go in the same column. */
  synonyms?: string[];
}

interface Entity {
  name: CellValue;
  sites: Set<string>;
  /** By attribute key. `table` tells a cell's several values from different tables' rival ones. */
  values: Map<string, (CellValue & { table: number })[]>;
  /** The pages whose heading gave the name, by their table's signature. */
  headed: Map<string, Map<string, { name: CellValue; site: string }>>;
}

/** With no attributes named, every value is kept up to this many, so that the commonest can be chosen at the end. */
const MOST_UNASKED_VALUES = 200_000;

/** A heading that more pages of one layout share is the site's, and names none of their subjects. */
const MOST_PAGES_A_HEADING = 2;

export const keysOf = ({ name, synonyms = [] }: WantedAttribute): string[] => [
  ...new Set([name, ...synonyms].map(attributeKey)),
];

export class Comparison {
  private readonly entities = new Map<string, Entity>();
  private readonly wanted: Set<string>;
  private values = 0;
  private tables = 0;

  constructor(attributes: WantedAttribute[]) {
    this.wanted = new Set(attributes.flatMap(keysOf));
  }

  /** Whether it holds every attribute, although none was named. */
  get holdsAll(): boolean {
    return !this.wanted.size && this.values <= MOST_UNASKED_VALUES;
  }

  addTable({ subject, signature }: Table, triples: Triple[], page: Pick<PageInfo, 'id' | 'name'>, site: string): void {
    const table = this.tables++;
    if (!this.wanted.size && (this.values += triples.length) > MOST_UNASKED_VALUES) return this.entities.clear();
    const keys = new Map<string, string>();
    for (const { attribute, entity: name, value } of triples) {
      const key = getOrSet(keys, attribute, () => attributeKey(attribute));
      if (this.wanted.size && !this.wanted.has(key)) continue;
      const entity = getOrSet(this.entities, sameness(name.text), () => ({
        name: { ...name, page: page.id },
        sites: new Set<string>(),
        values: new Map(),
        headed: new Map(),
      }));
      entity.sites.add(site);
      if (name === subject) {
        const pages = getOrSet(entity.headed, signature, () => new Map());
        getOrSet(pages, page.id, () => ({
          name: { ...name, text: `${name.text} (${page.name})`, page: page.id },
          site,
        }));
      }
      // The column's header will not say this table's unit, so a bare number takes it along.
      const { unit } = splitUnit(attribute);
      const text =
        unit && /^[^\p{L}%]+$/u.test(bareText(value)) && /\d/.test(value.text)
          ? `${bareText(value)} ${unit}`
          : bareText(value);
      getOrSet(entity.values, key, () => []).push({ text, start: value.start, end: value.end, page: page.id, table });
    }
  }

  /** Rival values all stay in the cell, each with a note. */
  finish(attributes: WantedAttribute[]): { columns: Column[]; rows: Row[]; conflicts: number } {
    const wanted = attributes.map((attribute, index) => ({
      id: `attribute-${index}`,
      label: attribute.name,
      keys: keysOf(attribute),
    }));
    const rows: Row[] = [];
    let conflicts = 0;
    for (const { name, sites, values } of [...this.entities.values()].flatMap(splitByPage)) {
      const row = {
        page: name.page,
        cells: { entity: name, site: [...sites].join(', ') } as Row['cells'],
        blanks: {} as Record<string, string>,
      };
      for (const { id, keys } of wanted) {
        const { found, rivals } = settle(keys.flatMap((key) => values.get(key) ?? []));
        if (found.length) row.cells[id] = found.length > 1 ? found : found[0];
        else row.blanks[id] = 'not given';
        conflicts += Number(rivals);
      }
      if (Object.keys(row.blanks).length < wanted.length) rows.push(row);
    }
    const columns = [
      { id: 'entity', label: 'Entity' },
      ...wanted.map(({ id, label }) => ({ id, label })),
      { id: 'site', label: 'Site' },
    ];
    return { columns, rows, conflicts };
  }
}

/** An entity for each page, if the pages have only the site's heading in common. */
function splitByPage(entity: Entity): Entity[] {
  const layouts = [...entity.headed.values()];
  if (layouts.every((pages) => pages.size <= MOST_PAGES_A_HEADING)) return [entity];
  const emptyOne = (name: CellValue, sites: Iterable<string>): Entity => ({
    name,
    sites: new Set(sites),
    values: new Map(),
    headed: new Map(),
  });
  const byPage = new Map<string | undefined, Entity>(
    layouts.flatMap((pages) => [...pages].map(([id, { name, site }]) => [id, emptyOne(name, [site])] as const)),
  );
  const rest = emptyOne(entity.name, entity.sites);
  let isOneThing = true;
  for (const [key, values] of entity.values) {
    isOneThing &&= !settle(values).rivals;
    for (const value of values) getOrSet((byPage.get(value.page) ?? rest).values, key, () => []).push(value);
  }
  return isOneThing ? [entity] : [...byPage.values(), rest];
}

const sameness = (text: string) => foldText(text).replace(/\s+/g, '');

function settle(values: (CellValue & { table: number })[]): { found: CellValue[]; rivals: boolean } {
  const [distinct, byTable] = [new Map<string, CellValue>(), new Map<number, Set<string>>()];
  for (const { table, ...value } of values) {
    getOrSet(distinct, sameness(value.text), () => value);
    getOrSet(byTable, table, () => new Set()).add(sameness(value.text));
  }
  const rivals = [...byTable.values()].some((said) => said.size < distinct.size);
  return {
    found: [...distinct.values()].map((value) => (rivals ? { ...value, note: 'The tables disagree' } : value)),
    rivals,
  };
}
