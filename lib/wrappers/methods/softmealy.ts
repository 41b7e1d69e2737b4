import type { Method } from '../method.ts';
import { describe } from '../softmealy/describe.ts';
import { extract, landmarks } from '../softmealy/extract.ts';
import { learn } from '../softmealy/learn.ts';
import { rulesSchema, type Rules } from '../softmealy/rules.ts';

/** Hsu and Dung, "Generating Finite-State Transducers for Semi-Structured Data Extraction from the Web". */
const softMealy: Method<Rules> = { rules: rulesSchema, learn, extract, describe, landmarks };

export default softMealy;
