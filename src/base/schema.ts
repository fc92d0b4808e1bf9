// Checking a value from outside against a schema, in words that name the part at fault.
import * as v from 'valibot';
import { InputError, messageOf, quote } from './errors.js';

const KINDS: Partial<Record<string, string>> = {
  Object: 'an object',
  Array: 'a list',
  Function: 'a function',
  string: 'a string',
  number: 'a number',
  bigint: 'a bigint',
  boolean: 'true or false',
};

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

/** A schema's message. It follows the name of the value. */
export function mustBe(wanted: string): (issue: { readonly input: unknown }) => string {
  return ({ input }) =>
    input === undefined ? 'is missing' : `must be ${wanted}, not ${show(input)}`;
}

const CONFIG: v.Config<v.BaseIssue<unknown>> = {
  abortEarly: true,
  message: (issue) => mustBe(KINDS[issue.expected ?? ''] ?? `${issue.expected}`)(issue),
};

/** The value as `schema` reads it. An error names the field at fault, after `prefix`, or `name`. */
export function parse<Output>(
  name: string,
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  prefix = `${name}.`,
): Output {
  const { success, output, issues } = v.safeParse(schema, value, CONFIG);
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  throw new InputError(`${path ? prefix + path : name} ${issues[0].message}`);
}

/** A sentence for each option that `parse` dropped from `given`, or read as something else. */
export function remarksOn(given: unknown, parsed: unknown, prefix = ''): string[] {
  if (given === parsed || !isObject(given) || !isObject(parsed)) return [];
  return Object.entries(given).flatMap(([key, value]) => {
    const read = Object.hasOwn(parsed, key) ? parsed[key] : undefined;
    if (value === undefined || value === null || Object.is(value, read)) return [];
    if (isObject(read)) return remarksOn(value, read, `${prefix}${key}.`);
    const fate = read === undefined ? 'ignored' : `taken as ${show(read)}`;
    return [`The option ${quote(prefix + key)} was ${fate}.`];
  });
}

export function wholeNumber(
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<unknown, number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    mustBe(`a whole number from ${least} to ${most}`),
  );
}

/** An option that is on or off. Programs pass 0, 1 and the like, so any value has its truth. */
export const flag = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((value) => (value === null ? undefined : Boolean(value))),
  ),
);

/** An option that makes no difference here: a value that does not fit is dropped, not refused. */
export function harmless<Output>(
  schema: v.GenericSchema<unknown, Output>,
): v.OptionalSchema<v.GenericSchema<unknown, Output | undefined>, undefined> {
  return v.optional(v.fallback(v.optional(schema), undefined));
}

/** A value that the rules have their own check for, which throws if it is not `wanted`. */
export function checkedBy<Value>(
  check: (value: Value) => void,
  wanted: string,
): v.GenericSchema<unknown, Value> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue }) => {
      const value = dataset.value as Value;
      try {
        check(value);
      } catch (error) {
        const cause = error instanceof InputError ? `: ${error.message}` : '';
        addIssue({ message: `is not ${wanted}${cause}` });
      }
      return value;
    }),
  );
}

/** A text, as `read` makes it into a value. What that throws is the message, after `lead`. */
export function textOf<Value>(
  read: (text: string) => Value,
  lead = '',
): v.GenericSchema<string, Value> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return read(dataset.value);
      } catch (error) {
        addIssue({ message: lead + messageOf(error) });
        return NEVER;
      }
    }),
  );
}
