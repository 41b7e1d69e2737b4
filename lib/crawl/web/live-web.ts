import { charsetOf } from '../../corpus/readers/http.ts';
import { Page } from '../../page/page.ts';
import { messageOf } from '../../support/errors.ts';
import type { Answer, PageSource } from '../crawl.ts';
import { documentOf, type Document } from '../document.ts';
import { canonicalUrl } from '../urls.ts';
import { Fetcher, isPassingFailure, redirectOf, type Fetched, type FetcherOptions } from './fetcher.ts';
import { Robots } from './robots.ts';
import { WarcLog } from './warc-log.ts';

type PageListener = (page: Page, url: string) => void;

const isPage = (status: number, contentType: string) =>
  status === 200 && /^(?:text\/html|application\/xhtml\+xml)\b/i.test(contentType);

/** The web, with every lasting answer kept in a WARC file. A failure that may pass is not kept, so that a later run tries again. */
export class LiveWeb implements PageSource {
  private readonly fetcher: Fetcher;
  private readonly robots: Robots;
  private readonly log: WarcLog;

  constructor(
    file: string,
    private readonly options: FetcherOptions & { maxBytes: number; onPage?: PageListener },
  ) {
    this.fetcher = new Fetcher(options);
    this.robots = new Robots(this.fetcher);
    this.log = new WarcLog(file);
  }

  get earlier(): AsyncIterable<Answer> {
    return this.answersInLog();
  }

  async get(url: string): Promise<Answer> {
    const { maxBytes, signal } = this.options;
    let fetched: Fetched;
    try {
      const problem = await this.robots.refusal(url);
      if (problem) throw new Error(problem);
      fetched = await this.fetcher.get(url, { maxBytes, wantsBody: isPage });
    } catch (error) {
      signal?.throwIfAborted();
      return { url, problem: messageOf(error) };
    }
    // Half a page would pass for a whole one, so none of it is kept.
    if (fetched.truncated) fetched.body = new Uint8Array();
    if (!isPassingFailure(fetched.status)) await this.log.append(fetched);
    return answerOf(fetched, this.options.onPage);
  }

  close(): Promise<void> {
    return this.fetcher.close();
  }

  private async *answersInLog(): AsyncGenerator<Answer> {
    for await (const fetched of this.log.read()) yield answerOf(fetched, this.options.onPage);
  }
}

function answerOf(fetched: Fetched, onPage?: PageListener): Answer {
  const { url, status, headers, body, truncated } = fetched;
  const [location, contentType = ''] = [redirectOf(fetched), headers['content-type']];
  const redirect = location && canonicalUrl(location, url);
  if (redirect) return { url, redirect };
  if (status !== 200) return { url, problem: `status ${status}` };
  if (!isPage(status, contentType)) return { url, problem: `it is ${contentType || 'of no stated type'}, not HTML` };
  if (truncated || !body.length)
    return { url, problem: truncated ? 'it is larger than the limit for a page' : 'it is empty' };
  const page = new Page(
    { id: url, name: url, source: '', url, kind: 'html', size: body.length, charset: charsetOf(contentType) },
    () => body,
  );
  onPage?.(page, url);
  return { url, document: documentOf(page, url) };
}

/** Those of these pages that a crawl's file holds. */
export async function savedDocuments(file: string, urls: string[]): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const fetched of urls.length ? new WarcLog(file).read() : []) {
    const answer = urls.includes(fetched.url) && answerOf(fetched);
    if (answer && 'document' in answer) documents.push(answer.document);
  }
  return documents;
}
