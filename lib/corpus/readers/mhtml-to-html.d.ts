/** The package's "exports" hide its own typings. This is the part that we use. */
declare module 'mhtml-to-html' {
  export function parse(data: Uint8Array): {
    index: string | undefined;
    resources: Record<string, { id: string; data: string } | undefined>;
  };
}
