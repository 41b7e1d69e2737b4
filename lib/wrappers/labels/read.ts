import { decode } from '../../page/decode.ts';
import { readUserFile } from '../../support/files.ts';
import type { TypedLabel } from './label.ts';
import { parseJsonLabels } from './read-json.ts';

/** Labels from a file's bytes. `name` is for messages. */
export async function parseLabels(bytes: Uint8Array, name: string): Promise<TypedLabel[]> {
  return parseJsonLabels(decode(bytes, { markup: false }).text, name);
}

export async function readLabels(file: string): Promise<TypedLabel[]> {
  return parseLabels(readUserFile(file), file);
}
