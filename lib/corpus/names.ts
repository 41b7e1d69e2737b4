/** File names: their order, their encoding, and those that mark litter. */
import { isUtf8 } from 'node:buffer';
import { decode } from '../page/decode.ts';

const LITTER_NAMES =
  /^(\.[^.].*|__MACOSX|\$RECYCLE\.BIN|System Volume Information|node_modules|hts-cache|hts-log\.txt|(robots|cookies)\.txt|.*(~|:Zone\.Identifier))$/i;

/** Hidden files, and what systems, editors and mirroring tools leave behind. `name` is one step of a path. */
export function isLitter(name: string): boolean {
  return LITTER_NAMES.test(name);
}

/** Browsers name the folder beside a saved page in the user's language. */
const ASSET_FOLDER =
  /[_.-](files|file|filer|dateien|fichiers|archivos|arquivos|ficheiros|fitxers|bestanden|pliki|soubory|elemei|tiedostot|dosyalar|datoteke|failai|fails|failid)\//gi;

/** The paths, less their extension, of the pages whose asset folder this file would be in. */
export function assetOwners(path: string): string[] {
  return [...path.matchAll(ASSET_FOLDER)].map(({ index }) => path.slice(0, index));
}

export function withoutHtmlExtension(path: string): string {
  return path.replace(/\.[sx]?html?$/i, '');
}

/** Compared as plain strings, these put page-2 before page-10 and keep a folder together, in any locale. */
export function naturalKey(path: string): string {
  const numbered = path.toLowerCase().replace(/0*(\d+)/g, (_, digits: string) => {
    return `0${String.fromCharCode(digits.length)}${digits}`;
  });
  return `${numbered.replaceAll('/', '\x01')}\0${path}`;
}

/** Names that are not UTF-8 are decoded together, since one is too short to show its encoding. */
export function decodeNames(names: readonly Buffer[]): { names: string[]; encoding: string } {
  const legacy = names.filter((name) => !isUtf8(name));
  if (!legacy.length) return { names: names.map(String), encoding: 'UTF-8' };
  const joined = legacy.map((name) => name.toString('latin1').replace(/[\r\n]/g, ' ')).join('\n');
  const { text, encoding } = decode(Buffer.from(joined, 'latin1'), { markup: false });
  const decoded = text.split('\n').values();
  return { names: names.map((name) => (isUtf8(name) ? undefined : decoded.next().value) ?? String(name)), encoding };
}

/** A member's name as a relative path to show. It is never used to open or make a file. */
export function memberPath(name: string): string {
  return name
    .split(/[/\\]/)
    .filter((step) => step && step !== '.')
    .join('/');
}
