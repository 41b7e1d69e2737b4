/** One run of a learner, fenced in so that whatever happens to it is an outcome. */
import { messageOf } from '../support/errors.ts';
import { extractorOf, type Extractor } from '../wrappers/apply.ts';
import { learnFromTraining, type Learning } from '../wrappers/learn.ts';
import { loadMethod } from '../wrappers/load-method.ts';
import type { MethodName } from '../wrappers/method-names.ts';
import type { Training } from '../wrappers/method.ts';
import type { Wrapper } from '../wrappers/wrapper.ts';

export interface Limits {
  /** For one run of a learner. */
  seconds: number;
  signal?: AbortSignal;
}

/** A method that is still reporting progress after this many times its budget is stopped. */
const OVERRUN = 2;

class Overrun extends Error {}

export async function attempt(
  method: MethodName,
  training: Training,
  { seconds, signal }: Limits,
): Promise<Learning & { ms: number }> {
  await loadMethod(method);
  const began = performance.now();
  const progress = () => {
    if (performance.now() - began > seconds * 1000 * OVERRUN) throw new Overrun();
  };
  const learning = await learnFromTraining(training, { method, seconds, signal, progress }).catch((error): Learning => {
    if (error instanceof Overrun)
      return { kind: 'out-of-time', reason: `It was still learning after ${seconds * OVERRUN} s.` };
    throw error;
  });
  return { ...learning, ms: performance.now() - began };
}

/** Having no wrapper reads nothing. */
export async function readerOf(wrapper: Wrapper | null | undefined): Promise<Extractor> {
  return wrapper ? extractorOf(wrapper) : () => [];
}

/** A method that throws fails alone, unless it was told to stop. */
export async function orFailure<T>(
  work: () => Promise<T>,
  { signal }: Limits,
  failure: (reason: string) => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    signal?.throwIfAborted();
    return failure(messageOf(error));
  }
}
