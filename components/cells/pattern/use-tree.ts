/** What the tree and the outline share: which items are open, which is selected, and the keys that move about. */
import { useId, useMemo, useState, type KeyboardEvent } from 'react';
import { ancestorsOf, DESCRIPTIONS, type Item } from './items.ts';

export type TreeState = ReturnType<typeof useTree>;

/** What a view draws on the items. */
export interface Marks {
  /** Under the pointer, in the view or on the page. */
  hovered: Item | undefined;
  /** Where the page that is shown departs. */
  departure: Item | undefined;
  columnOf: (item: Item) => string | undefined;
  sampleOf: (item: Item) => string | undefined;
  onHover: (item: Item | undefined) => void;
}

export function useTree(items: Item[], first: number) {
  const id = useId();
  // What never changes starts closed, so that the variables are in view.
  const [closed, setClosed] = useState(() => numbersOf(items.filter(({ varies, below }) => !varies && below > 1)));
  const [selectedNumber, setSelectedNumber] = useState(first);
  const selected = items[selectedNumber] ?? items[0];
  const shown = useMemo(() => {
    const open: Item[] = [];
    for (let at = 0; at < items.length; at += 1 + (closed.has(at) ? items[at].below : 0)) open.push(items[at]);
    return open;
  }, [items, closed]);

  const isClosed = (item: Item) => closed.has(item.number);
  const select = (item: Item | undefined) => {
    if (!item) return;
    const hiding = numbersOf(ancestorsOf(item).filter(isClosed));
    if (hiding.size) setClosed(new Set([...closed].filter((number) => !hiding.has(number))));
    setSelectedNumber(item.number);
  };
  const toggle = (item: Item) => {
    const next = new Set(closed);
    if (!next.delete(item.number) && item.below) next.add(item.number);
    setClosed(next);
    setSelectedNumber(item.number);
  };
  const moves: Record<string, (() => void) | undefined> = {
    ArrowDown: () => select(shown[shown.indexOf(selected) + 1]),
    ArrowUp: () => select(shown[shown.indexOf(selected) - 1]),
    ArrowRight: () => (isClosed(selected) ? toggle(selected) : select(selected.children[0])),
    ArrowLeft: () => (selected.below && !isClosed(selected) ? toggle(selected) : select(selected.parent)),
    Home: () => select(shown[0]),
    End: () => select(shown.at(-1)),
    Enter: () => toggle(selected),
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = moves[event.key];
    if (!move || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move();
  };

  return {
    shown,
    selected,
    select,
    toggle,
    isClosed,
    openAll: () => setClosed(new Set()),
    /** The item itself, or the closed one that hides it. */
    standIn: (item: Item | undefined) => item && (ancestorsOf(item).findLast(isClosed) ?? item),
    treeProps: {
      role: 'tree',
      tabIndex: 0,
      'aria-label': 'Tag tree pattern',
      'aria-activedescendant': `${id}-${selected.number}`,
      onKeyDown,
    },
    itemProps: (item: Item) => ({
      id: `${id}-${item.number}`,
      role: 'treeitem',
      'aria-label': `${item.text}: ${DESCRIPTIONS[item.look]}`,
      'aria-level': item.depth + 1,
      'aria-selected': item === selected,
      'aria-expanded': item.below ? !isClosed(item) : undefined,
    }),
  };
}

const numbersOf = (items: Item[]) => new Set(items.map(({ number }) => number));
