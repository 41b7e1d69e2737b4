/** Sets or, with undefined, removes parameters of the address, adding nothing to the browser's history. */
export function setAddressParams(params: Record<string, string | undefined>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(params)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, '', url);
}
