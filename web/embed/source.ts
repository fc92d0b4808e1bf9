// Where an element's text comes from: its content, or a file.
import { InputError } from '../../src/base/errors.js';
import { MAX_PAGE_INPUT_BYTES } from '../../src/base/limits.js';

export interface SourceText {
  readonly text: string;
  /** Set if the encoding had to be guessed. */
  readonly warning: string | null;
}

/** A page's editor may have put these in place of the line breaks. */
const BREAKS = ['BR', 'P', 'DIV'];

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const inner = [...node.childNodes].map(textOf).join('');
  return BREAKS.includes(node.nodeName) && !/^\r?\n/.test(node.nextSibling?.nodeValue ?? '')
    ? `${inner}\n`
    : inner;
}

/** Without the page's indentation: some formats mind what a line begins with. */
export function textInside(element: Element): SourceText {
  return { text: textOf(element).replace(/^[ \t\u00a0]+/gm, ''), warning: null };
}

export async function textAt(address: string): Promise<SourceText> {
  const response = await fetch(address).catch(() => {
    throw new InputError(`${address} cannot be loaded: another site must allow that by CORS`);
  });
  if (!response.ok) throw new InputError(`${address} cannot be loaded (status ${response.status})`);
  const file = await response.blob();
  if (file.size > MAX_PAGE_INPUT_BYTES) {
    throw new InputError(`${address} is larger than ${MAX_PAGE_INPUT_BYTES / 2 ** 20} MB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  // The decoder is many times a board's size, so it loads only for what is not plainly UTF-8.
  if (!/[\0\ufffd]/.test(text)) return { text, warning: null };
  return (await import('../../src/base/decode.js')).decodeText(bytes);
}
