interface Entry {
  url: string;
  priority: number;
  order: number;
}

const isBefore = (a: Entry, b: Entry) => a.priority > b.priority || (a.priority === b.priority && a.order < b.order);

/** Addresses by priority, and among equals first come, first served. A binary heap that skips outdated entries. */
export class Frontier {
  private readonly heap: Entry[] = [];
  private readonly current = new Map<string, Entry>();
  private added = 0;

  /** Adds the address, or raises its priority. */
  raise(url: string, priority: number): void {
    if (priority > (this.current.get(url)?.priority ?? -Infinity)) this.set(url, priority);
  }

  set(url: string, priority: number): void {
    const known = this.current.get(url);
    if (known?.priority === priority) return;
    const entry = { url, priority, order: known?.order ?? this.added++ };
    this.current.set(url, entry);
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && isBefore(entry, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
  }

  has(url: string): boolean {
    return this.current.has(url);
  }

  take(): string | undefined {
    for (let entry; (entry = this.pop());) {
      if (this.current.get(entry.url) === entry && this.current.delete(entry.url)) return entry.url;
    }
    return undefined;
  }

  private pop(): Entry | undefined {
    const { heap } = this;
    const [top, last] = [heap[0], heap.pop()];
    if (!last || !heap.length) return last;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
      if (!isBefore(heap[child], last)) break;
      heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
  }
}
