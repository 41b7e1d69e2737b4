export { fitAlternation, markedBy, type Alternation, type CutPoint } from './alternation.ts';
export { computeSpectrum, type SpectrumOptions } from './spectrum.ts';
export type { Peak, PeakKind, PeakPart, Point, Spectrum, Zipf } from './types.ts';
