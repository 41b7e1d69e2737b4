import { decodeHTML } from 'entities/decode';

const REFERENCE = /&(?:#x?[\da-f]+|[a-z\d]+);?/iy;

/**
 * For each index of a run's decoded `data`, and for its length, the index into its `raw` source.
 * Both characters of an entity that decodes to two map to the entity's start.
 */
export function rawOffsets(raw: string, data: string): Int32Array {
  const offsets = new Int32Array(data.length + 1).fill(raw.length);
  const verbatim = raw === data;
  for (let from = 0, to = 0; from < raw.length && to < data.length;) {
    REFERENCE.lastIndex = from;
    const reference = !verbatim && raw[from] === '&' ? REFERENCE.exec(raw)?.[0] : undefined;
    const decoded = reference && decodeHTML(reference);
    if (reference && decoded && decoded !== reference) {
      // Without its semicolon, "&copy2020" is an entity and then plain text.
      let plain = 0;
      while (plain < decoded.length - 1 && decoded.at(-1 - plain) === reference.at(-1 - plain)) plain++;
      offsets.fill(from, to, (to += decoded.length - plain));
      from += reference.length - plain;
    } else {
      if (raw[from] !== '\0' || data[to] === '\ufffd' || verbatim) offsets[to++] = from;
      from++;
    }
  }
  return offsets;
}
