// Everything that the inspector shows, as one value, and that value in the address.
import * as v from 'valibot';
import type { EngineKind } from '../../../src/game/engine.js';
import { InputError, messageOf, quote } from '../../../src/base/errors.js';
import { playMoves, type Move, type Side } from '../../../src/game/game.js';
import { listOr } from '../../../src/base/text.js';
import { textOf } from '../../../src/base/schema.js';
import { rings } from '../../../src/games/rings/rules/game.js';
import { parsePiles, type RingsPosition } from '../../../src/games/rings/rules/position.js';
import { formatRules, parseRules, sameRules } from '../../../src/games/rings/rules/rules.js';
import { STANDARD_RULES, type Rules } from '../../../src/games/rings/rules/rules.js';
import { parseBox, STANDARD_BOX } from '../../../src/games/rings/tables/table.js';
import { canRun } from '../../../src/worker/wasm-support.js';
import { linkTo, type Query } from '../../shell/route.js';
import { COLOURS, isLabel } from './colouring.js';
import type { Camera } from './map/frame.js';

export const PILE_LETTERS = ['a', 'b', 'c'] as const;
/** That of a link without the field `v`. */
const LINK_VERSION = '1';
const USUAL_ENGINE = canRun('wasm') ? 'wasm' : 'ts';

function oneOf<Word extends string>(words: readonly Word[], text: string): Word {
  const word = words.find((each) => each === text.toLowerCase());
  if (!word) throw new InputError(`it must be ${listOr(words)}, not ${quote(text)}`);
  return word;
}

function parseEngine(text: string): EngineKind {
  const engine = oneOf(['wasm', 'ts'], text);
  return canRun(engine) ? engine : USUAL_ENGINE;
}

function parseSide(text: string): Side {
  return oneOf(['bilbo', 'frodo'], text) === 'bilbo' ? 'first' : 'second';
}

function formatSide(side: Side): string {
  return rings.sides[side].toLowerCase();
}

function parseCamera(text: string): Camera {
  const [zoom, x, y] = text.split(',').map(Number);
  if (zoom >= 1 && [zoom, x, y].every(Number.isFinite)) return { zoom, x, y };
  throw new InputError(`it must be a zoom and a centre, such as 4,20,30, not ${quote(text)}`);
}

function parseVersus(text: string): Rules | null {
  if (text === '') return null;
  return text === 'standard' ? STANDARD_RULES : parseRules(text);
}

/** A field of the link, with the text that it has when it is left out. */
function field<Value>(usual: string, parse: (text: string) => Value) {
  return v.optional(textOf(parse), usual);
}

const FIELDS = v.object({
  rules: field('', parseRules),
  box: field(STANDARD_BOX.join(), parseBox),
  engine: field(USUAL_ENGINE, parseEngine),
  /** The selected position, of any size. The slice passes through it, or as near as it can. */
  at: field('24,41,6', parsePiles),
  toMove: field('bilbo', parseSide),
  /** The pile that is the same all over the slice. */
  axis: field('c', (text) => PILE_LETTERS.indexOf(oneOf(PILE_LETTERS, text))),
  colour: field('move', (text) => oneOf(COLOURS, text)),
  /** The label of the one value that is shown, or nothing for all. */
  only: field('', (text) => text.toUpperCase()),
  camera: field('1,0,0', parseCamera),
  /** The rules to compare with. */
  versus: field('', parseVersus),
  panel: field('position', (text) => oneOf(['position', 'play', 'rules'], text)),
  /** The game against the engine: its first piles, who began, the person's side, and its moves. */
  game: field(rings.start().piles.join(), parsePiles),
  opener: field('bilbo', parseSide),
  side: field('bilbo', parseSide),
  moves: field('', (text): readonly Move[] => text.split(/[\s,]+/).filter(Boolean)),
});

export type View = Readonly<v.InferOutput<typeof FIELDS>>;
type Key = keyof View;

/** The fields whose name in a link is not their key. */
const NAMES: Partial<Record<Key, string>> = { toMove: 'turn', camera: 'zoom', side: 'as' };

/** The check of a field against the others, which throws what is wrong with it. */
function agreeing(key: Key, check: (view: View) => unknown) {
  return v.rawCheck<View>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const input = dataset.value;
    try {
      check(input);
    } catch (error) {
      const path = { type: 'object', origin: 'value', input, key, value: input[key] } as const;
      addIssue({ message: messageOf(error), path: [path] });
    }
  });
}

const LINK = v.pipe(
  FIELDS,
  agreeing('colour', ({ colour, versus }) => {
    if (colour === 'difference' && !versus) throw new InputError('a difference needs “versus”');
  }),
  agreeing('only', ({ only, colour, rules }) => {
    if (only && !isLabel(only, colour, rules)) throw new InputError(`no cell shows ${quote(only)}`);
  }),
  agreeing('moves', gamePosition),
);

export function selectedPosition({ at, toMove, rules }: View): RingsPosition {
  return { piles: at, toMove, rules };
}

/** Where the game against the engine stands. */
export function gamePosition({ game, opener, rules, moves }: View): RingsPosition {
  return playMoves(rings, { piles: game, toMove: opener, rules }, moves);
}

/** The change that selects a position that was reached by moves. */
export function select({ piles, toMove }: RingsPosition): Partial<View> {
  return { at: piles, toMove };
}

/** What belonged to the old piles, colours or rules goes with them. */
export function changed(view: View, change: Partial<View>): View {
  const { colour = view.colour, rules = view.rules } = change;
  return {
    ...view,
    ...(change.at && { toMove: 'first' }),
    ...(colour !== view.colour && { only: '' }),
    ...(!sameRules(rules, view.rules) && { only: '', moves: [] }),
    ...change,
  };
}

export interface ViewRequest {
  readonly change: Partial<View>;
  /** It completes the last change, so that Back undoes both. */
  readonly amends?: boolean;
}

/** Asks the page, from any component within it, to show something else. */
export function changeView(from: EventTarget, change: Partial<View>, amends = false): void {
  const detail: ViewRequest = { change, amends };
  from.dispatchEvent(new CustomEvent('view', { detail, bubbles: true, composed: true }));
}

function textsOf(view: View): Record<Key, string> {
  const { camera, versus } = view;
  const { zoom, x, y } = camera;
  return {
    rules: formatRules(view.rules),
    box: view.box.join(),
    engine: view.engine,
    at: view.at.join(),
    toMove: formatSide(view.toMove),
    axis: PILE_LETTERS[view.axis],
    colour: view.colour,
    only: view.only,
    camera: zoom === 1 ? '' : [zoom, x, y].map((value) => +value.toFixed(2)).join(),
    versus: versus ? formatRules(versus) || 'standard' : '',
    panel: view.panel,
    game: view.game.join(),
    opener: formatSide(view.opener),
    side: formatSide(view.side),
    moves: view.moves.join(),
  };
}

const KEYS = Object.keys(FIELDS.entries) as Key[];
const nameOf = (key: Key): string => NAMES[key] ?? key;

/** A field that cannot be read keeps its default, and is named among the problems. */
export function readView(query: URLSearchParams): { view: View; problems: string[] } {
  const isLater = (query.get('v') ?? LINK_VERSION) !== LINK_VERSION;
  const problems = isLater ? ['This link needs a newer plybench: it may not show whole.'] : [];
  const texts = Object.fromEntries(KEYS.map((key) => [key, query.get(nameOf(key)) || undefined]));
  for (;;) {
    const { success, output, issues } = v.safeParse(LINK, texts, { abortEarly: true });
    if (success) return { view: output, problems };
    const key = v.getDotPath(issues[0]) as Key;
    problems.push(`The link's “${nameOf(key)}” was left out: ${issues[0].message}.`);
    texts[key] = undefined;
  }
}

/** Only what differs from the default. */
export function queryOf(view: View): Query {
  const texts = textsOf(view);
  const differing = KEYS.filter((key) => texts[key] !== FIELDS.entries[key].default);
  return Object.fromEntries(differing.map((key) => [nameOf(key), texts[key]]));
}

export function linkToView(view: View): string {
  return new URL(linkTo('rings', queryOf(view)), location.href).href;
}
