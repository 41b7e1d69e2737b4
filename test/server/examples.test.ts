import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { EXAMPLE_NAMES } from '../../lib/examples/example.ts';
import { startServer } from '../support/server.ts';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const HEADLINES = { laptops: { tables: /^16 data tables/, label: /^LR has no wrapper for these labels/ } };

describe('the examples', () => {
  it('are all offered', async () => {
    expect((await server.call('GET', '/examples')).map(({ id }) => id)).toEqual(EXAMPLE_NAMES);
  });

  it.each(EXAMPLE_NAMES)('%s runs to its end, with no failure or alarm', async (example) => {
    const cells = await server.settled(await server.call('POST', '/notebooks', { example }));
    for (const [id, { status, reason, result }] of Object.entries<any>(cells)) {
      expect({ id, status, reason }).toEqual({ id, status: 'done', reason: undefined });
      const { headline, failures, alarms } = await server.call('GET', `/results/${result}`);
      expect({ id, failures, alarms }).toEqual({ id, failures: [], alarms: [] });
      expect(headline).toMatch(HEADLINES[example]?.[id] ?? /\w/);
    }
  });
});
