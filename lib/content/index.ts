export { contentOf, type PageContent } from './content.ts';
export { explainContent, type Part as ContentPart } from './explain.ts';
export { learnContent } from './learn.ts';
export { mainContent, type ContentOptions } from './main-content.ts';
export type { ContentFormat, ContentModel } from './model.ts';
export { compareWithReadability, type Difference as WordDifference } from './word-diff.ts';
