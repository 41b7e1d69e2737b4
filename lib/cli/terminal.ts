import type { Progress } from '../support/run.ts';
import { throttled } from '../support/throttle.ts';

const CLEAR_LINE = '\r\x1b[K';

let showingProgress = false;

/** Page text and file names must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function clearProgress(): void {
  if (showingProgress) process.stderr.write(CLEAR_LINE);
  showingProgress = false;
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`unmold: ${printable(message)}\n`);
}

/** One line that rewrites itself, and nothing when stderr is a file or a pipe. */
export function progressLine(): ((progress: Progress) => void) | undefined {
  if (!process.stderr.isTTY) return undefined;
  return throttled(({ stage, done, total }: Progress) => {
    const count = total ? ` ${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')}` : '';
    process.stderr.write(`${CLEAR_LINE}${printable(stage)}${count}`);
    showingProgress = true;
  }, 100);
}
