import type { Method } from '../method.ts';
import { describe } from '../stalker/describe.ts';
import { extract, landmarks } from '../stalker/extract.ts';
import { learn } from '../stalker/learn.ts';
import { rulesSchema, type Rules } from '../stalker/rules.ts';

/** Muslea, Minton and Knoblock, "A Hierarchical Approach to Wrapper Induction". */
const stalker: Method<Rules> = { rules: rulesSchema, learn, extract, describe, landmarks };

export default stalker;
