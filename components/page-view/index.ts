export type { Highlight, PageElement, PageHit } from './highlight.ts';
export { PagePicker, usePageChoice } from './page-picker.tsx';
export { PageView, type PageMode } from './page-view.tsx';
export { usePageSource } from './use-page-source.ts';
export { useViewer } from './viewer-context.ts';
