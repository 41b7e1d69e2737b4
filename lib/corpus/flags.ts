/** Saved pages that do not hold what their reader saw. */
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import { isBlock, isHidden, textOf } from '../page/visible-text.ts';
import { sumBy } from '../support/collections.ts';

export type PageFlag = 'script-shell' | 'consent-wall' | 'empty';

/** Lengths are in letters and digits. A page with more than this has something of its own to say. */
const MAX_WALL_LENGTH = 3000;
/** What a wall or a shell may show beside its notice: a name, a menu, a footer. */
const MAX_OTHER_LENGTH = 200;
const MAX_BARE_SHELL_LENGTH = 40;
/** A page with fewer bytes of script than this, and none from a file, is not built by script. */
const MIN_APP_SCRIPT_LENGTH = 500;

const anyOf = (words: string) => new RegExp(words, 'iu');

const TRACKING = anyOf(
  'cookie|ciastecz|çerez|eväste|süti|kakor|куки|クッキー|쿠키|consent|einwilligung|personal data|données personnelles|' +
    'personenbezogen|datos personales|dati personali|tracking|隐私|隱私',
);
const AGREEMENT = anyOf(
  'accept|agree|allow all|akzeptier|zustimm|einverstanden|acept|accett|aceit|akkoord|akcept|zgadzam|souhlas|godkänn|' +
    'godta|hyväksy|elfogad|kabul|αποδοχ|αποδέχ|принять|принима|соглас|同意|接受|承諾|동의|수락|موافق|قبول',
);
const CONSENT_BOX = /consent|cookie|gdpr|onetrust|didomi|usercentrics|\bcmp\b/i;
const SCRIPT_NOTICE = anyOf(
  'javascript|loading|lädt|wird geladen|chargement|cargando|caricamento|carregando|загрузка|読み込み|加载中|載入中|로딩',
);
const MOUNT_POINT = /^(root|app|__next|__nuxt|___gatsby|svelte|react-?(root|app)|app-?root|q-app)$/i;
const FURNITURE = new Set(['nav', 'header', 'footer']);
const MEDIA = new Set(['img', 'svg', 'video', 'audio', 'object', 'embed', 'frame', 'input']);

/** Why a page is probably not worth analysing, or null for an ordinary one. */
export function flagOf(page: Page): PageFlag | null {
  if (page.kind === 'text') return /\S/.test(page.text) ? null : 'empty';
  const { body, nodes } = page.tree;
  const runs = shortRuns(body);
  if (!runs) return null;
  if (page.kind === 'html' && isConsentWall(page, runs)) return 'consent-wall';
  if (page.kind === 'html' && isScriptShell(page, runs)) return 'script-shell';
  const holdsMore = (node: PageNode) =>
    page.kind === 'xml' ? node.attrs.length > 0 : isShownMedia(node) || node.name === 'iframe';
  return textOf(body) || nodes.some(holdsMore) ? null : 'empty';
}

function isShownMedia(node: PageNode): boolean {
  return MEDIA.has(node.name) && !node.closest(isHidden);
}

interface TextRun {
  node: PageNode;
  length: number;
}

/** The visible runs of text, or undefined as soon as there is too much for a flag. */
function shortRuns(body: PageNode): TextRun[] | undefined {
  const runs: TextRun[] = [];
  let total = 0;
  const visit = (node: PageNode): boolean => {
    if (node.type !== 'text') return isHidden(node) || node.children.every(visit);
    const length = lengthOf(node.data);
    if (length) runs.push({ node, length });
    return (total += length) <= MAX_WALL_LENGTH;
  };
  return visit(body) ? runs : undefined;
}

/** An East Asian character says about as much as three Latin letters. */
function lengthOf(text: string): number {
  if (!text.trim()) return 0;
  const count = (characters: RegExp) => text.match(characters)?.length ?? 0;
  return count(/[\p{L}\p{N}]/gu) + 2 * count(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu);
}

const totalOf = (runs: TextRun[]) => sumBy(runs, ({ length }) => length);

/** It asks for agreement to tracking, and says little else. A banner over a short page is no wall. */
function isConsentWall({ tree }: Page, runs: TextRun[]): boolean {
  const asks =
    runs.some(({ node }) => AGREEMENT.test(node.data) && node.closest(isControl)) ||
    tree.all('input').some((input) => AGREEMENT.test(input.attr('value') ?? ''));
  const notices = runs.filter(({ node }) => TRACKING.test(node.data) && !node.closest(isControl));
  if (!asks || !notices.length) return false;
  const boxes = new Set(notices.map(({ node }) => boxOf(node)));
  const others = runs.filter(({ node }) => !node.closest((outer) => boxes.has(outer) || FURNITURE.has(outer.name)));
  const hasOwnHeading = others.some(({ node }) => node.closest(({ name }) => name === 'h1' || name === 'td'));
  return !hasOwnHeading && totalOf(others) <= MAX_OTHER_LENGTH && totalOf(others) * 2 < totalOf(runs);
}

function isControl(node: PageNode): boolean {
  return node.name === 'button' || node.name === 'a' || node.attr('role') === 'button';
}

/** The notice that a sentence belongs to: the element marked as one, else the one around its paragraph. */
function boxOf(run: PageNode): PageNode {
  const isMarked = (node: PageNode) =>
    node.name !== 'body' && node.name !== 'html' && CONSENT_BOX.test(`${node.attr('id')} ${node.attr('class')}`);
  let outermost: PageNode | undefined;
  for (let node = run.parent; node; node = node.parent) if (isMarked(node)) outermost = node;
  const paragraph = run.closest(isBlock) ?? run;
  return outermost ?? (paragraph.name === 'p' ? paragraph.parent : null) ?? paragraph;
}

function isScriptShell({ tree }: Page, runs: TextRun[]): boolean {
  const scripts = tree.all('script').filter((script) => script.attr('type') !== 'application/ld+json');
  const isApp = scripts.some((script) => script.attr('src') || script.end - script.start >= MIN_APP_SCRIPT_LENGTH);
  const own = runs.filter(({ node }) => !node.closest(({ name }) => FURNITURE.has(name)));
  if (!isApp || totalOf(own) > MAX_OTHER_LENGTH) return false;
  const unexplained = totalOf(own.filter(({ node }) => !SCRIPT_NOTICE.test(node.data)));
  if (!unexplained && !tree.nodes.some(isShownMedia)) return true;
  const isMount = (node: PageNode) => node.name === 'app-root' || MOUNT_POINT.test(node.attr('id') ?? '');
  const isUnfilled = (mount: PageNode) =>
    own.every(({ node }) => !mount.contains(node) || SCRIPT_NOTICE.test(node.data));
  if (tree.nodes.some((node) => isMount(node) && isUnfilled(node))) return true;
  const asksForScript =
    unexplained < totalOf(own) || tree.all('noscript').some((node) => /javascript/i.test(textOf(node)));
  return asksForScript && unexplained <= MAX_BARE_SHELL_LENGTH;
}
