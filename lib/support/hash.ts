import { createHash } from 'node:crypto';

/** 128 bits of SHA-256, in hexadecimal. Stored files hold these, so the function is part of their format. */
export function hashOf(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}

/** Equal for equal JSON values, whatever the order of their keys. */
export function hashOfJson(value: unknown): string {
  return hashOf(JSON.stringify(value, (_, part: unknown) => (isPlainObject(part) ? sortKeys(part) : part)));
}

function isPlainObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function sortKeys(object: object): object {
  return Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
}
