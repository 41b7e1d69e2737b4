import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Badge, formatCount } from '../../ui/index.ts';
import { InlineGlyph } from './glyph.tsx';
import type { Marks, TreeState } from './use-tree.ts';

const ROW = 26;
const INDENT = 10;

export function OutlineView({ tree, marks }: { tree: TreeState; marks: Marks }) {
  const scroller = useRef<HTMLDivElement>(null);
  const [hovered, departure] = [tree.standIn(marks.hovered), tree.standIn(marks.departure)];
  const [selectedRow, hoveredRow] = [tree.shown.indexOf(tree.selected), hovered ? tree.shown.indexOf(hovered) : -1];
  const rows = useVirtualizer({
    count: tree.shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW,
    // The selected row is the tree's active descendant, so it must exist.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), Math.max(0, selectedRow)])],
  });
  useEffect(() => rows.scrollToIndex(selectedRow), [rows, selectedRow]);
  useEffect(() => {
    if (hoveredRow >= 0 && !scroller.current?.matches(':hover')) rows.scrollToIndex(hoveredRow);
  }, [rows, hoveredRow]);

  return (
    <div ref={scroller} {...tree.treeProps} className="min-h-0 flex-1 overflow-auto -outline-offset-2">
      <div className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const item = tree.shown[index];
          const column = marks.columnOf(item);
          return (
            <div
              key={item.number}
              {...tree.itemProps(item)}
              style={{ top: start, height: ROW, paddingLeft: item.depth * INDENT }}
              className={clsx(
                'absolute flex min-w-full cursor-default items-center pr-2 text-xs whitespace-nowrap text-muted',
                item === departure ? 'bg-danger-soft' : (item === hovered || item === tree.selected) && 'bg-hover',
                item === tree.selected && 'ring-1 ring-line-strong ring-inset',
              )}
              onClick={() => tree.select(item)}
              onPointerEnter={() => marks.onHover(item)}
              onPointerLeave={() => marks.onHover(undefined)}
            >
              <ChevronRight
                size={18}
                className={clsx(
                  'cursor-pointer p-0.5',
                  !item.below && 'invisible',
                  !tree.isClosed(item) && 'rotate-90',
                )}
                onClick={() => tree.toggle(item)}
              />
              <InlineGlyph {...item} />
              {item.node.hint && <span className="-ml-1.5 font-mono">.{item.node.hint}</span>}
              {tree.isClosed(item) && <span className="ml-1.5 tabular-nums">+{formatCount(item.below)}</span>}
              {column && (
                <Badge tone="accent" className="ml-1.5">
                  {column}
                </Badge>
              )}
              {!item.below && <span className="ml-2 max-w-56 truncate">{marks.sampleOf(item)}</span>}
            </div>
          );
        })}
      </div>
    </div>
  );
}
