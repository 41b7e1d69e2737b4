export const EXIT = { done: 0, badInput: 1, badUsage: 2, drift: 3, interrupted: 130 } as const;
