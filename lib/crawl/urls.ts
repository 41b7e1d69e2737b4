/** When two addresses are one page, and when an address is a trap. */
import { InputError } from '../support/errors.ts';

const SESSION_PARAMETER =
  /^(?:j?session_?id|phpsessid|aspsessionid\w*|sessid|cfid|cftoken|oscsid|zenid|utm_\w+|gclid|fbclid)$/i;
/** These also name real things, so they count as sessions only with a long random value. */
const LONG_SESSION_ID = /^(?:sid|s|session)=[\da-f-]{24,}$/i;
const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|svg|ico|css|js|woff2?|ttf|pdf|ps|eps|dvi|zip|gz|tgz|tar|xz|7z|exe|dmg|iso|mp[34g]|mov|avi|wav|docx?|xlsx?|pptx?)$/i;
const DATE =
  /(?<!\d)((?:19|20)\d\d)(?:[-/_.][1-9]|[-/_.]?(?:0[1-9]|1[0-2]))(?:[-/_.]?[0-3]?\d)?(?!\d)|[?&](?:year|yr|y)=(\d{4})(?!\d)/i;
const [LONGEST_URL, MOST_SEGMENT_REPEATS, MOST_YEARS_AHEAD] = [2000, 3, 3];

/** The address to fetch and to remember, without fragment, credentials, session ids or tracking. Undefined if it is not HTTP. */
export function canonicalUrl(link: string, base?: string): string | undefined {
  if (!URL.canParse(link, base)) return undefined;
  const url = new URL(link, base);
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return undefined;
  url.hash = url.username = url.password = '';
  if (url.pathname.includes(';')) url.pathname = url.pathname.replace(/;j?sessionid=[^/]*/gi, '');
  const isKept = (pair: string) => pair && !SESSION_PARAMETER.test(pair.split('=')[0]) && !LONG_SESSION_ID.test(pair);
  if (url.href.includes('?')) url.search = url.search.slice(1).split('&').filter(isKept).join('&');
  return url.href;
}

/** As people type them, perhaps in quotes or with no scheme. */
export function startUrl(typed: string): string {
  const text = typed.trim().replace(/^["'<](.*)["'>]$/, '$1');
  const url = canonicalUrl(/^[a-z][a-z\d+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`);
  if (!url || text.includes('\t') || /[^\w.:[\]-]/.test(new URL(url).host))
    throw new InputError(`"${typed}" is not an http or https address`);
  return url;
}

/** A host and its `www.` are one site. */
export function siteOfUrl(url: string): string {
  return new URL(url).host.replace(/^www\./, '');
}

/** False for assets, and for paths that repeat themselves. */
export function isWorthFetching(url: string): boolean {
  const { pathname } = new URL(url);
  const segments = pathname.split('/').filter(Boolean);
  const repeats = segments.some(
    (segment) => segments.filter((other) => other === segment).length > MOST_SEGMENT_REPEATS,
  );
  return url.length <= LONGEST_URL && !NOT_A_PAGE.test(pathname) && !repeats;
}

/** For an address with a date in it, what it has in common with the other pages of its calendar. */
export function calendarOf(url: string): { shape: string; isFarAhead: boolean } | undefined {
  const path = url.slice(url.indexOf('/', 'https://'.length));
  const date = DATE.exec(path);
  if (!date) return undefined;
  return {
    shape: path.replace(/\d+/g, '0'),
    isFarAhead: Number(date[1] ?? date[2]) > new Date().getFullYear() + MOST_YEARS_AHEAD,
  };
}
