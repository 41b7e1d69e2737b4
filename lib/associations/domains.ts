/** A page's own domains, as evidence of whose page it is. */
import { foldText } from '../support/strings.ts';

const GENERIC = /^(?:university|univ|college|institute|technology|state|of|the|at|and)$/;
const SHORTEST_STEM = 4;

/** The part of a host that names its owner, if the host ends in one of `suffixes`: "example" in "cs.example.ac.uk". */
function ownerLabel(host: string, suffixes: readonly string[]): string | undefined {
  const labels = host.toLowerCase().split('.');
  const at = labels.findIndex((label, index) => index > 0 && index >= labels.length - 2 && suffixes.includes(label));
  return at < 0 ? undefined : labels[at - 1];
}

export function ownerLabels(hosts: readonly string[], suffixes: readonly string[]): string[] {
  return suffixes.length ? hosts.flatMap((host) => ownerLabel(host, suffixes) ?? []) : [];
}

/** Whether a label is made from a name: from its initials, or from the start of one of its words. */
export function abbreviates(label: string, name: string): boolean {
  const words: string[] = foldText(name).match(/[a-z]+/g) ?? [];
  const initials = words
    .filter((word) => !/^(?:of|the|at|and|for)$/.test(word))
    .map((word) => word[0])
    .join('');
  if (initials.length > 1 && (label.startsWith(initials) || initials.startsWith(label) || words.includes(label)))
    return true;
  return words.some(
    (word) =>
      !GENERIC.test(word) &&
      (word === label || (word.length >= SHORTEST_STEM && label.includes(word.slice(0, SHORTEST_STEM)))),
  );
}
