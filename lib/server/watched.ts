/** A value whose changes can be followed. A slow follower skips to the newest. */
export class Watched<T> {
  private readonly wakers = new Set<() => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const wake of this.wakers) wake();
  }

  async *follow(signal: AbortSignal): AsyncGenerator<T> {
    let wake = () => {};
    const waker = () => wake();
    this.wakers.add(waker);
    signal.addEventListener('abort', waker);
    try {
      while (!signal.aborted) {
        const changed = new Promise<void>((resolve) => (wake = resolve));
        yield this.current;
        await changed;
      }
    } finally {
      this.wakers.delete(waker);
    }
  }
}
