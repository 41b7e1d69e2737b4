/**
 * A few characters for each field on each page, in the pages' order. With those of two results, the cell can count
 * and open the pages that an edit changed. Safe to import in the browser.
 */

export const FINGERPRINT_LENGTH = 5;
/** Of a field with no value on the page. */
export const BLANK_FINGERPRINT = '-'.repeat(FINGERPRINT_LENGTH);

export interface FieldFingerprints {
  field: string;
  joined: string;
}

/** Reads one field's fingerprint by a page's index. A field that is not there is blank on every page. */
export function fingerprintReader(all: readonly FieldFingerprints[], field: string): (page: number) => string {
  const joined = all.find((entry) => entry.field === field)?.joined ?? '';
  return (page) => joined.slice(page * FINGERPRINT_LENGTH, (page + 1) * FINGERPRINT_LENGTH) || BLANK_FINGERPRINT;
}
