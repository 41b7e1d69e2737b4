/** The series colours on white, for previews, which have no dark theme and cannot see our style sheet. */
const ON_WHITE = ['#0e9484', '#d9820b', '#5a67d8', '#d6467e', '#5f9a1e', '#1c8bcf', '#9a55cc', '#b3603a'];

/** The colour of the nth series, from 0, in the current theme. A page highlight with `color: n` matches it. */
export function seriesColor(index: number): string {
  return `var(--color-series-${(index % ON_WHITE.length) + 1})`;
}

export function seriesColorOnWhite(index: number): string {
  return ON_WHITE[index % ON_WHITE.length];
}
