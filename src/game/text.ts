// Text as people type and paste it.

/** Word processors and web pages replace the hyphen and the `x` of a move with look-alikes. */
export function plainSigns(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, '-').replaceAll('×', 'x');
}

/** `a`, `a or b`, `a, b or c`. */
export function listOr(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} or ${items.at(-1)}` : items.join('');
}
