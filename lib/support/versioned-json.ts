import type { ZodType } from 'zod';
import { InputError, messageOf } from './errors.ts';

/** Checks a value against its schema; the error names `subject` and the first place that is wrong. */
export function validate<T>(schema: ZodType<T>, value: unknown, subject: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(`${subject}: ${path.length ? `${path.join('.')}: ` : ''}${message}`);
}

export interface FileFormat<T> {
  /** The file's `format` key is `unmold-<kind>`. */
  kind: string;
  version: number;
  schema: ZodType<T>;
}

/** Reads one of our JSON files, refusing another kind of file or a newer version by name. */
export function parseVersioned<T>({ kind, version, schema }: FileFormat<T>, text: string, name: string): T {
  let value: { format?: unknown; version?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name}: not valid JSON (${messageOf(error)})`);
  }
  if (value?.format !== `unmold-${kind}`) throw new InputError(`${name}: not an Unmold ${kind} file`);
  if (typeof value.version === 'number' && value.version > version) {
    throw new InputError(
      `${name}: this ${kind} has format ${value.version}, and this Unmold reads up to ${version}. Update Unmold to open it.`,
    );
  }
  return validate(schema, value, name);
}
