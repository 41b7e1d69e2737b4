const Z_95 = 1.959964;

/** Wilson's 95% score interval for a proportion. With no trials it is all of 0 to 1. */
export function wilsonInterval(successes: number, trials: number): { low: number; high: number } {
  const squared = Z_95 ** 2;
  const centre = (successes + squared / 2) / (trials + squared);
  const spread = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + squared / 4)) / (trials + squared);
  return { low: successes ? centre - spread : 0, high: successes < trials ? centre + spread : 1 };
}
