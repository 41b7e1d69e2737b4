export { applyWrapper, describeWrapper } from './apply.ts';
export { plainRecords, type PlainRecord } from './field-values.ts';
export type { LabelProblem, TypedLabel, TypedValue } from './labels/label.ts';
export { readLabels } from './labels/read.ts';
export { learnWrapper, type Learning, type LearnOptions } from './learn.ts';
export { METHOD_NAMES, type MethodName } from './method-names.ts';
export type { FieldValues, RuleDescription } from './method.ts';
export { readWrapper, writeWrapper } from './wrapper-file.ts';
export type { Wrapper } from './wrapper.ts';
