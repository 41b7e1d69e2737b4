/** The columns of table 3.7 in Yuki's thesis, and what measuring them gives. Safe to import in the browser. */
import type { MethodName } from '../../wrappers/method-names.ts';
import type { RuleDescription } from '../../wrappers/method.ts';
import type { Status } from '../comparison.ts';

export const CAPABILITIES = {
  structured: { title: 'Structured', about: 'One product a page, in one fixed template.' },
  'semi-structured': { title: 'Semi-structured', about: 'One advert a page, whose wording and markup vary.' },
  'free-text': { title: 'Free text', about: 'News of an appointment, in sentences of plain text.' },
  'multi-slot': { title: 'Multi-slot', about: 'Several products a page, whose values must stay together.' },
  missing: { title: 'Missing items', about: 'One product a page; some lack a maker or a town.' },
  permuted: { title: 'Permuted items', about: 'One product a page, with its fields in any order.' },
};

export type Capability = keyof typeof CAPABILITIES;

export const CAPABILITY_NAMES = Object.keys(CAPABILITIES) as Capability[];

/** Records as text, by field. */
export type ShownRecords = string[][];

export interface CapabilityResult {
  method: MethodName;
  capability: Capability;
  /** `covered` here means that every test page is exactly right. */
  status: Status;
  reason?: string;
  fields: string[];
  trainingPages: number;
  testPages: number;
  exactPages: number;
  f1: number;
  rules: RuleDescription[];
  /** The first test page that it got wrong, or else the first. */
  specimen: { source: string; labelled: ShownRecords; given: ShownRecords };
}

/** The share of test pages that must be exactly right. */
const ENOUGH = { yes: 0.9, partly: 0.5 };

export function abilityOf({ exactPages, testPages }: CapabilityResult): 'Yes' | 'Partly' | 'No' {
  const share = exactPages / testPages;
  return share >= ENOUGH.yes ? 'Yes' : share >= ENOUGH.partly ? 'Partly' : 'No';
}
