// Small texts in localStorage, which a browser may refuse or have no room in.

const PREFIX = 'plybench.';

function attempt<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export function readLocal(name: string): string | null {
  return attempt(() => localStorage.getItem(PREFIX + name));
}

/** Says whether the text was stored. */
export function writeLocal(name: string, text: string): boolean {
  return attempt(() => localStorage.setItem(PREFIX + name, text)) !== null;
}

export function removeLocal(name: string): void {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** The stored names that begin with `start`, ascending. */
export function localNames(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []))
    .sort();
}
