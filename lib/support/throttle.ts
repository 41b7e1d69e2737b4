/** Passes on a call at most every `interval` milliseconds and drops the rest. It sets no timer, so it works in a busy loop. */
export function throttled<T>(listener: (value: T) => void, interval: number): (value: T) => void {
  let last = -Infinity;
  return (value) => {
    const now = performance.now();
    if (now - last < interval) return;
    last = now;
    listener(value);
  };
}
