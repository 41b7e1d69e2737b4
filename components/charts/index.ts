export { Axis } from './axis.tsx';
export { ChartExportMenu } from './chart-export.tsx';
export { ChartTooltip } from './chart-tooltip.tsx';
export { Legend, Swatch } from './legend.tsx';
export { seriesColor } from './palette.ts';
export { useSize } from './use-size.ts';
