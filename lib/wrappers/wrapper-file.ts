import { decode } from '../page/decode.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { readUserFile, writeAtomically } from '../support/files.ts';
import { parseVersioned } from '../support/versioned-json.ts';
import { loadRuleSets } from './apply.ts';
import { WRAPPER_VERSION, wrapperSchema, type Wrapper } from './wrapper.ts';

/** Reads a wrapper file's bytes and checks its rules. `name` is for messages. */
export async function parseWrapper(bytes: Uint8Array, name: string): Promise<Wrapper> {
  const { text } = decode(bytes, { markup: false });
  const wrapper = parseVersioned({ kind: 'wrapper', version: WRAPPER_VERSION, schema: wrapperSchema }, text, name);
  await loadRuleSets(wrapper, name);
  for (const { field, selector } of wrapper.selectors ?? []) {
    try {
      (await import('./selector.ts')).checkSelector(selector);
    } catch (error) {
      throw new InputError(`${name}, field ${field}: ${messageOf(error)}`);
    }
  }
  return wrapper;
}

export async function readWrapper(file: string): Promise<Wrapper> {
  return parseWrapper(readUserFile(file), file);
}

export function writeWrapper(file: string, wrapper: Wrapper): Promise<void> {
  return writeAtomically(file, `${JSON.stringify(wrapper, null, 2)}\n`);
}
