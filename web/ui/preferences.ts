// Small settings in localStorage. Each has a list of choices, so a stale value is never trusted.
import { signal, type Signal } from '@lit-labs/signals';

const PREFERENCES_VERSION = 1;

export type Choice = string | number | boolean;

/** The choices of each setting. The first is its default. */
export type Choices = Readonly<Record<string, readonly Choice[]>>;

export type Chosen<Of extends Choices> = { readonly [Name in keyof Of]: Of[Name][number] };

/** The settings in stored text, with the default in place of any that is missing or unknown. */
export function parsePreferences<Of extends Choices>(text: string | null, choices: Of): Chosen<Of> {
  let stored: Record<string, Choice> = {};
  try {
    const { version, values } = JSON.parse(text ?? '');
    if (version === PREFERENCES_VERSION) stored = { ...values };
  } catch {
    // Nothing readable was stored.
  }
  const entries = Object.entries(choices).map(([name, known]) => [
    name,
    known.includes(stored[name]) ? stored[name] : known[0],
  ]);
  return Object.fromEntries(entries);
}

export class Preferences<const Of extends Choices> {
  private readonly chosen: Signal.State<Chosen<Of>>;
  private readonly key: string;

  constructor(
    name: string,
    readonly choices: Of,
    private readonly onChange?: () => void,
  ) {
    this.key = `plybench.${name}`;
    this.chosen = signal(parsePreferences(this.read(), choices));
  }

  get values(): Chosen<Of> {
    return this.chosen.get();
  }

  set(change: Partial<Chosen<Of>>): void {
    this.chosen.set({ ...this.values, ...change });
    try {
      const stored = { version: PREFERENCES_VERSION, values: this.values };
      localStorage.setItem(this.key, JSON.stringify(stored));
    } catch {
      // Where storage is refused, a setting lasts until the page is closed.
    }
    this.onChange?.();
  }

  private read(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }
}
