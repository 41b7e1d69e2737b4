import { InputError, messageOf } from './errors.ts';

/** The items of JSON Lines, or of one JSON array, each with how to name it in a message. */
export function jsonItems(text: string, name: string): { value: unknown; where: string }[] {
  const whole = parseJson(text);
  if ('value' in whole)
    return [whole.value].flat().map((value, index) => ({ value, where: `${name}, item ${index + 1}` }));
  return text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    const [parsed, where] = [parseJson(line), `${name}, line ${index + 1}`];
    if ('error' in parsed) throw new InputError(`${where}: not valid JSON (${parsed.error})`);
    return { value: parsed.value, where };
  });
}

function parseJson(text: string): { value: unknown } | { error: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
