/** The six wrapper classes of Nicholas Kushmerick, "Wrapper induction: efficiency and expressiveness". */
export interface WrapperClass {
  title: string;
  /** Has a head and a tail delimiter. */
  headed: boolean;
  /** Has delimiters that open and close each record. */
  bracketed: boolean;
  /** Its fields are levels of a tree. */
  nested: boolean;
}

export const WRAPPER_CLASSES = {
  lr: { title: 'LR', headed: false, bracketed: false, nested: false },
  hlrt: { title: 'HLRT', headed: true, bracketed: false, nested: false },
  oclr: { title: 'OCLR', headed: false, bracketed: true, nested: false },
  hoclrt: { title: 'HOCLRT', headed: true, bracketed: true, nested: false },
  'n-lr': { title: 'N-LR', headed: false, bracketed: false, nested: true },
  'n-hlrt': { title: 'N-HLRT', headed: true, bracketed: false, nested: true },
} satisfies Record<string, WrapperClass>;

export type ClassName = keyof typeof WRAPPER_CLASSES;

export const CLASS_NAMES = Object.keys(WRAPPER_CLASSES) as ClassName[];

export function isClassName(name: string): name is ClassName {
  return Object.hasOwn(WRAPPER_CLASSES, name);
}
