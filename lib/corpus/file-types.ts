/** What a file is, by its name where that tells and otherwise by its first bytes. */
import type { PageKind } from '../page/page.ts';

export type ContainerType = 'zip' | 'tar' | 'warc' | 'har' | 'mhtml' | 'jsonl';

/** `unsupported` is an archive that we cannot open; `asset` is anything else known to be no page. */
export type FileType = PageKind | ContainerType | 'gzip' | 'unsupported' | 'asset';

export const SNIFF_BYTES = 4096;

const EXTENSIONS: Record<FileType, string> = {
  html: 'html htm xhtml xht shtml',
  xml: 'xml rss atom',
  text: 'txt',
  zip: 'zip wacz',
  tar: 'tar',
  warc: 'warc',
  har: 'har',
  mhtml: 'mhtml mht',
  jsonl: 'jsonl ndjson jl',
  gzip: 'gz tgz',
  unsupported: '7z rar bz2 tbz2 xz txz zst webarchive',
  asset:
    'css scss less js mjs cjs ts tsx jsx map wasm png jpg jpeg jfif gif webp avif bmp ico cur svg svgz tif tiff heic psd ' +
    'woff woff2 ttf otf eot mp3 mp4 m4a m4v mov avi mkv webm ogg ogv wav flac flv swf pdf ps eps doc docx xls xlsx ' +
    'ppt pptx odt ods odp rtf epub csv tsv md rst yml yaml toml ini log xsl xslt xsd dtd cdx cdxj idx webmanifest ' +
    'py pyc sh exe dll so dmg iso jar apk db sqlite orig bak tmp crdownload download',
};

const TYPE_OF_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([type, list]) => list.split(' ').map((name) => [name, type as FileType])),
);

export function isPageKind(type: FileType | undefined): type is PageKind {
  return type === 'html' || type === 'xml' || type === 'text';
}

/** Mirrors keep the query in a file's name: `style.css?v=2` is an asset, and `view.php?file=a.png` does not tell. */
export function typeByName(name: string): FileType | undefined {
  const base = name.slice(name.lastIndexOf('/') + 1);
  const type = typeByExtension(base);
  const query = base.search(/[?@][^?@]*=|\?\S/);
  if (query < 0 || type === 'html') return type;
  return typeByExtension(base.slice(0, query));
}

function typeByExtension(base: string): FileType | undefined {
  const dot = base.lastIndexOf('.');
  return dot < 0 ? undefined : TYPE_OF_EXTENSION.get(base.slice(dot + 1).toLowerCase());
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The name of what a gzip file holds. */
export function gunzippedName(name: string): string {
  return name.replace(/\.tgz$/i, '.tar').replace(/\.gz$/i, '');
}

/** Tested on the first bytes, read as Latin-1. */
const SIGNATURES: [RegExp, FileType][] = [
  [/^PK(\x03\x04|\x05\x06)/, 'zip'],
  [/^[^]{257}ustar[\0 ]/, 'tar'],
  [/^WARC\/\d\.\d+\r?\n/, 'warc'],
  [/^(7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/, 'unsupported'],
  [/^(%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|\0\x05\x16\x07)/, 'asset'],
];

const HTML_TAG = /<(!doctype\s+html|html|head|body|title|meta|div|table|p|h[1-6]|ul|a|br|font|script|frameset)[\s/>]/i;
const NOT_HTML_ROOT = /^(<\?php|(<[?!][^<>]*>\s*)*<(svg|rss|feed|rdf:|urlset|xsl:|oembed))/i;

/** A signature outranks the extension, since downloads are often misnamed. Undefined for what we do not know. */
export function typeByContent(head: Buffer, byName: FileType | undefined): FileType | undefined {
  if (isGzip(head)) return 'gzip';
  const raw = head.toString('latin1');
  const signed = SIGNATURES.find(([signature]) => signature.test(raw))?.[1];
  if (signed || (byName && byName !== 'gzip')) return signed ?? byName;
  // Without their zero bytes, the tags of UTF-16 read as those of any other encoding.
  const text = raw.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g, '').trimStart();
  if (text.startsWith('<')) return HTML_TAG.test(text) && !NOT_HTML_ROOT.test(text) ? 'html' : undefined;
  if (/^\{\s*"log"\s*:\s*\{/.test(text)) return 'har';
  if (/^\{.*"url"\s*:.*"html"\s*:/.test(text.split('\n', 1)[0])) return 'jsonl';
  if (/^[\w-]+:/.test(text) && /^content-type:\s*multipart\/related/im.test(text)) return 'mhtml';
  // A server may print a warning or its headers above the page.
  return /^[ \t]*<(!doctype\s+html|html)[\s>]/im.test(text) && !raw.includes('\0') ? 'html' : undefined;
}
