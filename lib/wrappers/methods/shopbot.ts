import type { Method } from '../method.ts';
import { describe } from '../shopbot/describe.ts';
import { extract } from '../shopbot/extract.ts';
import { learn } from '../shopbot/learn.ts';
import { rulesSchema, type Rules } from '../shopbot/rules.ts';

/** Doorenbos, Etzioni and Weld, "A Scalable Comparison-Shopping Agent for the World-Wide Web". */
const shopBot: Method<Rules> = { rules: rulesSchema, learn, extract, describe };

export default shopBot;
