/** robots.txt, as RFC 9309 has it. */
import robotsParser from 'robots-parser';
import { decode } from '../../page/decode.ts';
import { messageOf } from '../../support/errors.ts';
import { canonicalUrl } from '../urls.ts';
import { isPassingFailure, PRODUCT_TOKEN, redirectOf, type Fetcher } from './fetcher.ts';

const [MOST_BYTES, MOST_REDIRECTS, LIFETIME] = [512 * 1024, 5, 24 * 3600_000];

/** Why an address may not be fetched, or undefined if it may. */
type Refusal = (url: string) => string | undefined;

export class Robots {
  private readonly origins = new Map<string, { refusal: Refusal; expires: number }>();

  constructor(private readonly fetcher: Fetcher) {}

  async refusal(url: string): Promise<string | undefined> {
    const { origin } = new URL(url);
    let known = this.origins.get(origin);
    if (!known || known.expires < Date.now()) {
      // Rules that cannot be reached may forbid anything, so they forbid everything.
      const refusal = await this.read(`${origin}/robots.txt`).catch(
        (error: unknown) => () => `its robots.txt could not be read: ${messageOf(error)}`,
      );
      this.origins.set(origin, (known = { refusal, expires: Date.now() + LIFETIME }));
    }
    return known.refusal(url);
  }

  private async read(robotsUrl: string): Promise<Refusal> {
    let url: string | undefined = robotsUrl;
    for (let redirects = 0; url && redirects <= MOST_REDIRECTS; redirects++) {
      const fetched = await this.fetcher.get(url, { maxBytes: MOST_BYTES, wantsBody: (status) => status < 300 });
      if (isPassingFailure(fetched.status)) throw new Error(`status ${fetched.status}`);
      if (fetched.status < 300) {
        const rules = robotsParser(robotsUrl, decode(fetched.body, { charset: 'utf-8', markup: false }).text);
        this.fetcher.slowDown(robotsUrl, (rules.getCrawlDelay(PRODUCT_TOKEN) ?? 0) * 1000);
        return (page) => (rules.isAllowed(page, PRODUCT_TOKEN) ? undefined : 'robots.txt forbids it');
      }
      const location = redirectOf(fetched);
      url = location && canonicalUrl(location, url);
    }
    return () => undefined;
  }
}
