import clsx from 'clsx';
import { cluster, hierarchy, linkHorizontal, max, min, zoomIdentity } from 'd3';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { truncate } from '@/lib/support/strings.ts';
import { ChartExportMenu, useSize } from '../../charts/index.ts';
import { useCommands } from '../../notebook/index.ts';
import { formatCount, IconButton } from '../../ui/index.ts';
import { Glyph, GLYPH_HEIGHT, glyphWidth, textWidth } from './glyph.tsx';
import type { Item } from './items.ts';
import type { Marks, TreeState } from './use-tree.ts';
import { useZoom } from './use-zoom.ts';

const ROW = 24;
const GAP = { chain: 10, fork: 34 };
const MARGIN = 24;
/** Kept free right of a leaf for its sample. */
const SAMPLE_ROOM = 170;
const SAMPLE_LENGTH = 24;
/** Below this scale text cannot be read, and only the branches and the variables are drawn. */
const READABLE = 0.4;
/** A tree starts fitted to the frame unless that would shrink it below the first of these. */
const [SMALLEST_FIT, LARGEST_FIT] = [0.8, 1.25];
const ZOOM_STEP = 1.4;

interface Placed {
  x: number;
  y: number;
  width: number;
}

/** Every leaf has a row of its own, so each node can start where its parent ends. */
function layOut(shown: Item[]): { places: Map<Item, Placed>; links: string } {
  const visible = new Set(shown);
  const tops = shown.filter(({ parent }) => !parent);
  const root = hierarchy<Item | null>(null, (item) => (item?.children ?? tops).filter((child) => visible.has(child)));
  const places = new Map<Item, Placed>();
  const link = linkHorizontal();
  let links = '';
  cluster<Item | null>()
    .nodeSize([ROW, 1])
    .separation(() => 1)(root)
    .eachBefore(({ data: item, x: y }) => {
      if (!item) return;
      const above = item.parent && places.get(item.parent)!;
      const from = above ? above.x + above.width : 0;
      const x = from + (item.parent && item.parent.children.length > 1 ? GAP.fork : GAP.chain);
      places.set(item, { x, y, width: glyphWidth(item) });
      if (above) links += link({ source: [from, above.y], target: [x, y] });
    });
  return { places, links };
}

export function TreeView({ tree, marks }: { tree: TreeState; marks: Marks }) {
  const [frame, { width, height }] = useSize();
  const { svg, transform, moveTo, zoomBy } = useZoom();
  const { places, links } = useMemo(() => layOut(tree.shown), [tree.shown]);
  const [hovered, departure] = [tree.standIn(marks.hovered), tree.standIn(marks.departure)];

  const fit = (least = 0) => {
    const all = [...places.values()];
    const right = max(all, (place) => place.x + place.width)! + SAMPLE_ROOM;
    const [top, bottom] = [min(all, ({ y }) => y)! - MARGIN, max(all, ({ y }) => y)! + MARGIN];
    const scale = Math.min(LARGEST_FIT, width / (right + MARGIN), height / (bottom - top));
    if (scale < least) return false;
    moveTo(zoomIdentity.translate((width - right * scale) / 2, (height - (top + bottom) * scale) / 2).scale(scale));
    return true;
  };
  const reveal = useEffectEvent((item: Item | undefined) => {
    const place = item && places.get(item);
    if (!place || !width || (transform === zoomIdentity && fit(SMALLEST_FIT))) return;
    const [x, y] = transform.apply([place.x, place.y]);
    const [isAcross, isDown] = [
      x > 0 && x + place.width * transform.k < width,
      y > MARGIN / 2 && y < height - MARGIN / 2,
    ];
    if (isAcross && isDown && transform !== zoomIdentity) return;
    const left = Math.min(MARGIN, width - (place.x + place.width + SAMPLE_ROOM) * transform.k);
    moveTo(zoomIdentity.translate(left, height / 2 - place.y * transform.k).scale(transform.k));
  });
  useEffect(() => reveal(tree.selected), [tree.selected, tree.shown.length, width]);
  useEffect(() => reveal(hovered), [hovered]);

  const controls = [
    { label: 'Zoom in', keys: '+', icon: ZoomIn, run: () => void zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', keys: '-', icon: ZoomOut, run: () => void zoomBy(1 / ZOOM_STEP) },
    { label: 'Fit the whole tree', keys: '0', icon: Maximize, run: () => void fit() },
  ];
  useCommands(controls);

  const [[left, top], [right, bottom]] = [transform.invert([0, 0]), transform.invert([width, height])];
  const isReadable = transform.k >= READABLE;
  const drawn = tree.shown.filter((item) => {
    const { x, y, width: own } = places.get(item)!;
    const inView = y > top - ROW && y < bottom + ROW && x < right && x + own + SAMPLE_ROOM > left;
    return item === tree.selected || (isReadable && inView);
  });
  const dots = useMemo(
    () => [...places].map(([{ node }, { x, y }]) => (node.name ? `M${x},${y}h0` : '')).join(''),
    [places],
  );

  return (
    <div ref={frame} className="relative min-h-0 flex-1">
      <svg
        ref={svg}
        {...tree.treeProps}
        width={width}
        height={height}
        className="absolute cursor-grab -outline-offset-2 select-none"
      >
        <g transform={transform.toString()}>
          <path d={links} vectorEffect="non-scaling-stroke" className="fill-none stroke-line-strong" />
          {!isReadable && (
            <path
              d={dots}
              strokeWidth={5}
              strokeLinecap="round"
              vectorEffect="non-scaling-stroke"
              className="stroke-accent"
            />
          )}
          {drawn.map((item) => (
            <TreeNode
              key={item.number}
              {...{ item, tree, marks }}
              place={places.get(item)!}
              ring={clsx(
                item === hovered ? 'fill-hover' : 'fill-transparent',
                item === departure ? 'stroke-danger' : item === tree.selected && 'stroke-ink',
              )}
            />
          ))}
        </g>
      </svg>
      <div className="absolute bottom-2 left-2 flex rounded-lg border bg-raised p-0.5 shadow-card">
        {controls.map(({ run, ...control }) => (
          <IconButton key={control.label} {...control} size="sm" onClick={run} />
        ))}
        <ChartExportMenu svg={svg} name="pattern" />
      </div>
    </div>
  );
}

function TreeNode(props: { item: Item; place: Placed; ring: string; tree: TreeState; marks: Marks }) {
  const { item, place, ring, tree, marks } = props;
  const isClosed = tree.isClosed(item);
  const column = marks.columnOf(item);
  const sample = truncate(marks.sampleOf(item) ?? '', SAMPLE_LENGTH);
  const more = `+${formatCount(item.below)}`;
  return (
    <g
      {...tree.itemProps(item)}
      transform={`translate(${place.x},${place.y})`}
      className="cursor-pointer"
      onClick={() => (item.below && (isClosed || item === tree.selected) ? tree.toggle(item) : tree.select(item))}
      onPointerEnter={() => marks.onHover(item)}
      onPointerLeave={() => marks.onHover(undefined)}
    >
      <rect
        x={-2.5}
        y={-GLYPH_HEIGHT / 2 - 2.5}
        width={place.width + 5}
        height={GLYPH_HEIGHT + 5}
        rx={5}
        strokeWidth={1.5}
        className={ring}
      />
      <Glyph {...item} />
      {isClosed && (
        <g transform={`translate(${place.width + 4},0)`}>
          <rect y={-7} width={textWidth(more) + 4} height={14} rx={7} className="fill-hover" />
          <text x={4} dy="0.34em" fontSize={10} className="fill-muted font-mono">
            {more}
          </text>
        </g>
      )}
      {!item.below && (
        <text x={place.width + 8} dy="0.34em" fontSize={11} className="fill-muted">
          {column && <tspan className="fill-ink font-semibold">{column} </tspan>}
          {sample}
        </text>
      )}
    </g>
  );
}
