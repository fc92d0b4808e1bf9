// What FF[4] says of a property's values: their escapes, their points, and that it stands once.
import type { Tag } from '../record.js';

type ValueType = 'text' | 'line' | 'single' | 'points' | 'label' | 'figure' | 'application';

/** A property that is not listed may be anything, so it is taken for a list of composed values. */
const NAMES: Readonly<Record<ValueType, string>> = {
  text: 'C GC',
  line: 'N AN BR BT CP DT EV GN ON OT PB PC PW RE RO RU SO US WR WT',
  single: 'BL BM DM DO GB GW HA HO IT KM KO MN OB OW PM ST TE TM UC V WL',
  points: 'AR CR DD L LN M MA SL SQ TB TR TW VW',
  label: 'LB',
  figure: 'FG',
  application: 'AP',
};

const TYPES = new Map(
  Object.entries(NAMES).flatMap(([type, names]) =>
    names.split(' ').map((name) => [name, type as ValueType]),
  ),
);

/** Here only an escape tells a colon of the text from the one that parts a composed value. */
function keepsColonEscapes(name: string): boolean {
  return !TYPES.has(name) || TYPES.get(name) === 'application';
}

export function unescapeValue(name: string, value: string): string {
  if (!value.includes('\\')) return value;
  return value.replace(keepsColonEscapes(name) ? /\\+:|\\([^])/g : /\\([^])/g, (all, character) =>
    character === '\n' ? '' : (character ?? all),
  );
}

export function escapeValue(name: string, value: string): string {
  const type = TYPES.get(name);
  let parted = false;
  // A bracket after capitals is escaped too, lest the text look like a damaged file's property.
  return value.replace(/\\+:?|[:\]]|(?<=[A-Z]{2})\[/gi, (sign) => {
    const escaped =
      keepsColonEscapes(name) && sign.endsWith(':') ? sign : sign.replace(/[^:]/g, '\\$&');
    const isBareColon = sign.endsWith(':') && escaped.length % 2 === 1;
    const inSecondHalf =
      parted && (type === 'label' || type === 'figure' || type === 'application');
    parted ||= isBareColon;
    return isBareColon && inSecondHalf ? `${escaped.slice(0, -1)}\\:` : escaped;
  });
}

/** The property with each of its points as `convert` gives it. */
export function withPoints(property: Tag, convert: (point: string) => string): Tag {
  const type = TYPES.get(property.name);
  if (type !== 'points' && type !== 'label') return property;
  // A label's second half is its text.
  const points = type === 'label' ? /^[^:]+/ : /[^:]+/g;
  return { ...property, values: property.values.map((value) => value.replace(points, convert)) };
}

function joinValues(name: string, values: readonly string[]): string[] {
  const type = TYPES.get(name);
  const distinct = [...new Set(values)];
  // An empty value stands for an empty list, or for nothing.
  const filled = distinct.length > 1 ? distinct.filter(Boolean) : distinct;
  if (type === 'text' || type === 'line') return [filled.join(type === 'text' ? '\n' : '; ')];
  return type === 'single' || type === 'figure' || type === 'application' ? [filled[0]] : filled;
}

/** Each property once: lists and texts are joined, and of two numbers the first is kept. */
export function joinRepeated(
  properties: readonly Tag[],
  onDropped?: (name: string) => void,
): Tag[] {
  if (properties.length < 2) return [...properties];
  const byName = new Map<string, Tag[]>();
  for (const property of properties) {
    if (!byName.has(property.name)) byName.set(property.name, []);
    byName.get(property.name)!.push(property);
  }
  return Array.from(byName, ([name, same]) => {
    if (same.length === 1) return same[0];
    const all = same.flatMap(({ values }) => values);
    const values = joinValues(name, all);
    if (values.length === 1 && all.some((value) => !values[0].includes(value))) onDropped?.(name);
    return { name, values };
  });
}
