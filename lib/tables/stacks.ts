/** Tables with the same header, on any number of pages, as one table. */
import type { Column, Row } from '../export/table.ts';
import type { PageInfo } from '../page/page.ts';
import { getOrSet } from '../support/collections.ts';
import { hashOf } from '../support/hash.ts';
import { foldText } from '../support/strings.ts';
import type { Table } from './table.ts';
import { entityLines } from './triples.ts';

export interface Stack {
  id: string;
  title: string;
  columns: Column[];
  tables: number;
  rows: number;
}

export class Stacks {
  private readonly stacks = new Map<string, Stack>();

  /** The table's rows for its stack. The order of its columns does not matter, but their units do. */
  addTable(table: Table, page: Pick<PageInfo, 'id' | 'name'>): { id: string; rows: Row[] } | undefined {
    if (table.structure?.direction !== 'rows' || !table.structure.headerRows.length) return undefined;
    const { attributes, lines } = entityLines(table);
    const uses = new Map<string, number>();
    const keys = attributes.map((attribute) => {
      const key = foldText(attribute).replace(/\s+/g, '');
      return `${uses.set(key, (uses.get(key) ?? 0) + 1).get(key)}:${key}`;
    });
    const id = `stack-${hashOf(keys.toSorted().join('\n')).slice(0, 12)}`;
    const stack = getOrSet(this.stacks, id, (): Stack => ({
      id,
      title: attributes.filter(Boolean).join(', '),
      columns: [
        ...keys.map((key, index) => ({ id: key, label: attributes[index] || `Column ${index + 1}` })),
        { id: 'section', label: 'Section', hidden: true },
        { id: 'page', label: 'Page' },
      ],
      tables: 0,
      rows: 0,
    }));
    stack.tables++;
    stack.rows += lines.length;
    const rows = lines.map(({ slots, sections: [section = null] }): Row => {
      if (section) stack.columns.at(-2)!.hidden = false;
      const values = slots.map((cell, index) => [
        keys[index],
        cell?.text ? { text: cell.text, start: cell.start, end: cell.end } : null,
      ]);
      return { page: page.id, cells: { ...Object.fromEntries(values), section, page: page.name } };
    });
    return { id, rows };
  }

  /** Those of more than one table, the most tables first. */
  repeated(): Stack[] {
    return [...this.stacks.values()].filter(({ tables }) => tables > 1).sort((a, b) => b.tables - a.tables);
  }
}
