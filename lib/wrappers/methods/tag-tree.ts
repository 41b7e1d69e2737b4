import type { Method } from '../method.ts';
import { describe } from '../tag-tree/describe.ts';
import { extract } from '../tag-tree/extract.ts';
import { learn } from '../tag-tree/learn.ts';
import { rulesSchema, type Rules } from '../tag-tree/rules.ts';

/** Records as matches of the labelled records' least generalised tag tree pattern (Miyahara and others). */
const tagTree: Method<Rules> = { rules: rulesSchema, learn, extract, describe };

export default tagTree;
