import { describe, expect, it, vi } from 'vitest';
import { Scheduler } from '../../lib/notebook/scheduler.ts';

/** A chain of cells a → b → …, one for each own key. */
function chain(...ownKeys: string[]): any[] {
  return ownKeys.map((ownKey, index) => {
    const id = 'abcd'[index];
    return {
      id,
      name: id,
      ownKey,
      key: ownKeys.slice(0, index + 1).join('/'),
      inputs: index ? ['abcd'[index - 1]] : [],
      manual: ownKey === 'net',
    };
  });
}

function harness() {
  const cached = new Set();
  const started = [];
  const scheduler = new Scheduler({
    lastRuns: new Map(),
    recordRun() {},
    onChange() {},
    hasResult: (key) => cached.has(key),
    compute: ({ result }, { signal }) =>
      new Promise((resolve, reject) => {
        started.push({ result, signal, reject, resolve });
        signal.addEventListener('abort', () => reject(signal.reason));
      }),
  });
  const tick = () => new Promise((resolve) => setImmediate(resolve));
  const finish = (elapsed = 1) => {
    cached.add(started.at(-1).result);
    started.at(-1).resolve(elapsed);
    return tick();
  };
  const statuses = () => Object.values(scheduler.states).map(({ status }) => status);
  return { scheduler, started, finish, tick, statuses };
}

describe('Scheduler', () => {
  it('reruns cheap cells, leaves costly ones stale with the cause, and restores them on undo', async () => {
    const { scheduler, started, finish, statuses } = harness();
    scheduler.setCells(chain('1', 'cheap', 'costly'));
    expect(statuses()).toEqual(['running', 'waiting', 'waiting']);
    for (const elapsed of [60_000, 1, 60_000]) await finish(elapsed);

    scheduler.setCells(chain('2', 'cheap', 'costly'), 'Unpick peak 412');
    await finish();
    await finish();
    expect(scheduler.states.c).toMatchObject({ status: 'stale', reason: 'Unpick peak 412', result: '1/cheap/costly' });

    scheduler.setCells(chain('1', 'cheap', 'costly'), 'Undo');
    expect([statuses(), started.length]).toEqual([['done', 'done', 'done'], 5]);
  });

  it('never lets an overtaken run replace a newer result', async () => {
    const { scheduler, finish } = harness();
    scheduler.setCells(chain('1'));
    await finish();
    scheduler.setCells(chain('2'));
    scheduler.setCells(chain('1'));
    await finish();
    expect(scheduler.states.a).toMatchObject({ status: 'done', result: '1' });
  });

  it('ends an overtaken run that goes on, and starts the new one', async () => {
    const { scheduler, started } = harness();
    scheduler.setCells(chain('1'));
    scheduler.setCells(chain('2'));
    await vi.waitUntil(() => started.length === 2, 30_000);
    expect(started.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  });

  it('keeps cancelled and failed cells still until asked', async () => {
    const { scheduler, started, finish, tick, statuses } = harness();
    scheduler.setCells(chain('1', '2'));
    scheduler.cancel();
    await tick();
    expect([statuses(), started.length]).toEqual([['stale', 'stale'], 1]);
    scheduler.request();
    started[1].reject(new Error('disk full'));
    await tick();
    expect(scheduler.states).toMatchObject({ a: { status: 'failed', reason: 'disk full' }, b: { reason: 'a failed' } });
    scheduler.request('b');
    await finish();
    await finish();
    expect(statuses()).toEqual(['done', 'done']);
  });

  it('uses the network only when that very cell is run', async () => {
    const { scheduler, started, finish, statuses } = harness();
    scheduler.setCells(chain('net'));
    scheduler.request();
    expect(started).toHaveLength(0);
    for (let run = 0; run < 2; run++) {
      scheduler.request('a');
      await finish();
    }
    expect([statuses(), new Set(started.map(({ result }) => result)).size]).toEqual([['done'], 2]);
  });
});
