/** Temporary files and folders that must not outlive the process. */
import { rmSync } from 'node:fs';

const leftovers = new Set<string>();
let exitEvents: [event: string, listener: () => void][] = [['exit', removeAll]];

function removeAll(): void {
  for (const leftover of leftovers) rmSync(leftover, { recursive: true, force: true });
}

/** Returns the way to call this off. */
export function removeAtExit(leftover: string): () => void {
  if (!leftovers.size) for (const [event, listener] of exitEvents) process.on(event, listener);
  leftovers.add(leftover);
  return () => {
    leftovers.delete(leftover);
    if (!leftovers.size) for (const [event, listener] of exitEvents) process.off(event, listener);
  };
}

/**
 * For a command, before it makes any. A caught signal has to wait for synchronous work to end, so signals are caught
 * only while there is something to remove.
 */
export function removeOnSignals(exitStatus: number): void {
  const exit = () => process.exit(exitStatus);
  exitEvents = [
    ['exit', removeAll],
    ['SIGINT', exit],
    ['SIGTERM', exit],
  ];
}
