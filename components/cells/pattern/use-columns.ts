import { toast } from 'sonner';
import { useCell } from './hooks.ts';
import type { Item } from './items.ts';

export function useColumns() {
  const { params, setParams } = useCell();
  const isAt = (item: Item) => (column: { path: string }) =>
    column.path === item.path || column.path === item.node.name;
  const columnOf = (item: Item) => params.columns.find(isAt(item))?.name;

  const remove = (name: string) =>
    setParams(
      ({ columns }) => ({ columns: columns.filter((column) => column.name !== name) }),
      `Remove column ${name}`,
    );

  const add = ({ path }: Item, wanted: string) => {
    const taken = new Set(['page', ...params.columns.map(({ name }) => name)]);
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
    setParams(({ columns }) => ({ columns: [...columns, { name, path }] }), `Add column ${name}`);
  };

  return {
    columnOf,
    remove,
    toggle(item: Item) {
      const name = columnOf(item);
      if (name) remove(name);
      else if (item.columnName) add(item, item.columnName);
      else toast('This part never varies. Choose a box or a “?”.');
    },
    rename: (from: string, to: string) =>
      setParams(
        ({ columns }) => ({
          columns: columns.map((column) => (column.name === from ? { ...column, name: to } : column)),
        }),
        `Rename column ${from}`,
      ),
  };
}
