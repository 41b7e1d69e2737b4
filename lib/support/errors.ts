/** The user's files or parameters are at fault. The message names the file or value and the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Also true of one from another thread, which arrives as a plain Error with the name as its cause. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && (error.name === 'InputError' || error.cause === 'InputError');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
