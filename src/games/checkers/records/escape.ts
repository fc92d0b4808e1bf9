// PDN has no way to put a brace into a comment, nor a place for a mark on the board. Ours are
// ordinary comments to other programs: `&#125;` for a character, `[%property […]]` for a mark.
import type { Tag } from '../../../records/record.js';

const PROPERTY = /^\[%property (\[.*\])\]$/s;

/** Besides braces: what a reader would trim or normalise, or take for one of our own forms. */
const NEEDS_ESCAPE = /[{}\r]|&(?=#\d+;)|^\s|\s$|^\[(?=%property )/g;

export function escapeComment(text: string): string {
  return text.replace(NEEDS_ESCAPE, (character) => `&#${character.charCodeAt(0)};`);
}

export function unescapeComment(text: string): string {
  return text.replace(/&#(\d{1,5});/g, (_, code) => String.fromCharCode(Number(code)));
}

export function formatProperty({ name, values }: Tag): string {
  return `[%property ${escapeComment(JSON.stringify([name, ...values]))}]`;
}

/** `null` for an ordinary comment. */
export function parseProperty(comment: string): Tag | null {
  const match = PROPERTY.exec(comment);
  if (!match) return null;
  try {
    const [name, ...values]: unknown[] = JSON.parse(unescapeComment(match[1]));
    const isText = (value: unknown) => typeof value === 'string';
    return isText(name) && values.every(isText) ? { name, values } : null;
  } catch {
    return null;
  }
}
