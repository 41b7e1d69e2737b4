export interface Progress {
  /** What is being done, as shown to the user: "Counting substrings". */
  stage: string;
  done: number;
  total: number;
  /** JSON for a cell that draws while it runs. */
  detail?: unknown;
}

/** How long work reports and is stopped. `progress` is cheap to call: whoever listens throttles it. */
export interface Run {
  signal?: AbortSignal;
  progress?: (progress: Progress) => void;
}

/** Reports progress, and throws if the run has been cancelled. */
export function checkpoint(run: Run, stage: string, done: number, total: number): void {
  run.signal?.throwIfAborted();
  run.progress?.({ stage, done, total });
}
