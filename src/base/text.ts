// Text as people type and paste it.

/** Word processors and web pages replace the hyphen and the `x` of a move with look-alikes. */
export function plainSigns(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, '-').replaceAll('×', 'x');
}

/** `a`, `a or b`, `a, b or c`. */
export function listOr(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} or ${items.at(-1)}` : items.join('');
}

/** The match of a sticky or global `pattern` at, or from, `offset`. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Joins words by `gap` into lines of about `width`. A word is never broken. */
export function wrap(words: readonly string[], gap: string, width = 79): string {
  let text = '';
  let column = 0;
  for (const word of words) {
    if (column > 0) {
      const fits = column + gap.length + word.length <= width;
      text += fits ? gap : '\n';
      column = fits ? column + gap.length : 0;
    }
    text += word;
    column += word.length;
  }
  return text;
}
