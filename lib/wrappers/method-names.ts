/** The methods that `learn` and `compare` offer. Each has a file in methods/. */
export const METHOD_NAMES = [
  'auto',
  'lr',
  'hlrt',
  'oclr',
  'hoclrt',
  'n-lr',
  'n-hlrt',
  'tag-tree',
  'stalker',
  'softmealy',
  'shopbot',
  'rapier',
  'srv',
  'whisk',
] as const;

export type MethodName = (typeof METHOD_NAMES)[number];

/** What a wrapper file may hold: a learner's rules, or those of a saved draft table. */
export const WRAPPER_KINDS = [...METHOD_NAMES, 'draft'] as const;

export type WrapperKind = (typeof WRAPPER_KINDS)[number];
