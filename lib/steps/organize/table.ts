import type { OrganizedRow } from '../../associations/organize.ts';
import type { Column, Row } from '../../export/table.ts';

/** An item's column is known by its position, since a class may have any name. */
export function columnsOf(items: string[]): Column[] {
  return [
    ...items.map((label, index) => ({ id: `item${index}`, label })),
    { id: 'home', label: 'Home page' },
    { id: 'unit', label: 'Unit', type: 'number', hidden: true },
  ];
}

export function tableRow({ instance, home, values }: OrganizedRow, nameOf: (page: string) => string): Row {
  const cells = [[instance], ...values].map((found, index) => [
    `item${index}`,
    found.map(({ text, start, end, page }) => ({ text, start, end, page })),
  ]);
  return {
    page: instance.page,
    cells: {
      ...(Object.fromEntries(cells) as Row['cells']),
      home: home === null ? null : nameOf(home),
      unit: instance.unit,
    },
  };
}
