/** Input that cannot be used. The message names the cause and is fit to show to a person. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** A failure around us: memory, disk, a port or a crashed worker. */
export class ResourceError extends Error {
  override readonly name: string = 'ResourceError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const QUOTE_LENGTH = 40;

/** A person's text for use in a message: in quotes, shortened, its control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
}

/** Returns `value` if it is a whole number from `least` to `most`. */
export function requireInteger(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  throw new InputError(
    `${name} must be a whole number from ${least} to ${most}, not ${quote(String(value))}`,
  );
}
