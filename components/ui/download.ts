const REVOKE_AFTER_MS = 60_000;

/** Saves a blob, or what an address of our server answers, as a file. Without a name, the server's is used. */
export function download(content: Blob | string, name = ''): void {
  const link = document.createElement('a');
  link.href = typeof content === 'string' ? content : URL.createObjectURL(content);
  link.download = name;
  link.click();
  if (typeof content !== 'string') setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
