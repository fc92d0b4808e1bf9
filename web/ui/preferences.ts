// Small settings in localStorage. Each has a list of choices, so a stale value is never trusted.
import { signal, type Signal } from '@lit-labs/signals';
import * as v from 'valibot';
import { readLocal, writeLocal } from './local-store.js';
import { notify } from './notices.js';

const PREFERENCES_VERSION = 1;

export type Choice = string | number | boolean;

/** The choices of each setting. The first is its default. */
export type Choices = Readonly<Record<string, readonly Choice[]>>;

export type Chosen<Of extends Choices> = { readonly [Name in keyof Of]: Of[Name][number] };

/** A setting is checked by itself, against its choices, so that a bad one costs no other. */
const STORED = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({
    version: v.literal(PREFERENCES_VERSION),
    values: v.record(v.string(), v.unknown()),
  }),
);

type Values = v.InferOutput<typeof STORED>['values'];

interface Reading {
  /** All that is sound, with what is no choice on this page but may be on another. */
  readonly values: Values;
  readonly problem?: string;
  /** A newer plybench stored it, so it must not be written over. */
  readonly isLater?: boolean;
}

function read(text: string | null, choices: Choices): Reading {
  if (text === null) return { values: {} };
  const { success, output, issues } = v.safeParse(STORED, text);
  if (!success) {
    const [issue] = issues;
    const isLater = v.getDotPath(issue) === 'version' && Number(issue.input) > PREFERENCES_VERSION;
    const cause = isLater ? 'need a newer plybench' : 'were damaged';
    return { values: {}, isLater, problem: `${cause}, so the defaults are used` };
  }
  const values = { ...output.values };
  const damaged = Object.keys(choices).filter(
    (name) => name in values && !choices[name].some((each) => typeof each === typeof values[name]),
  );
  if (damaged.length === 0) return { values };
  for (const name of damaged) delete values[name];
  return { values, problem: `were damaged, so the default is used for ${damaged.join(', ')}` };
}

/** The settings in stored text, with the default in place of any that is missing or unknown. */
export function parsePreferences<Of extends Choices>(text: string | null, choices: Of): Chosen<Of> {
  const { values } = read(text, choices);
  const entries = Object.entries(choices).map(([name, known]) => [
    name,
    known.find((choice) => choice === values[name]) ?? known[0],
  ]);
  return Object.fromEntries(entries);
}

export class Preferences<const Of extends Choices> {
  private readonly chosen: Signal.State<Chosen<Of>>;

  constructor(
    private readonly name: string,
    readonly choices: Of,
    private readonly onChange?: () => void,
  ) {
    const text = readLocal(name);
    this.chosen = signal(parsePreferences(text, choices));
    const { problem } = read(text, choices);
    if (!problem) return;
    notify(`The stored settings “${name}” ${problem}.`);
    this.store({});
  }

  get values(): Chosen<Of> {
    return this.chosen.get();
  }

  set(change: Partial<Chosen<Of>>): void {
    this.chosen.set({ ...this.values, ...change });
    this.store(change);
    this.onChange?.();
  }

  /**
   * Over what is stored now, which another tab may have changed. Where storage is refused, a
   * setting lasts until the page is closed.
   */
  private store(change: Values): void {
    const { values, isLater } = read(readLocal(this.name), this.choices);
    const stored = { version: PREFERENCES_VERSION, values: { ...values, ...change } };
    if (!isLater) writeLocal(this.name, JSON.stringify(stored));
  }
}
