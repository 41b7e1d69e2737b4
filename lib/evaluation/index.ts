export type { Capability, CapabilityResult } from './capabilities/capability.ts';
export { measureCapabilities } from './capabilities/measure.ts';
export { compareMethods, type CompareMethodsOptions } from './compare-methods.ts';
export type { Comparison, Counts, Score, SiteComparison, Trial } from './comparison.ts';
export { coverageOf, type Coverage } from './coverage.ts';
export { pacPages, type PacGoal } from './pac.ts';
export { comparisonReport } from './report.ts';
export type { Standing, Verdict } from './standings.ts';
