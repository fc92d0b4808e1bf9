// Everything that the inspector shows, as one value, and that value in the address.
import type { EngineKind } from '../../../src/game/engine.js';
import { InputError, messageOf, quote } from '../../../src/base/errors.js';
import { playMoves, type Move, type Side } from '../../../src/game/game.js';
import { listOr } from '../../../src/base/text.js';
import { rings } from '../../../src/games/rings/rules/game.js';
import { parsePiles } from '../../../src/games/rings/rules/position.js';
import { formatRules, parseRules, STANDARD_RULES } from '../../../src/games/rings/rules/rules.js';
import type { Rules, Triple } from '../../../src/games/rings/rules/rules.js';
import { parseBox, STANDARD_BOX, type Box } from '../../../src/games/rings/tables/table.js';
import { linkTo, type Query } from '../../shell/route.js';
import { WHOLE, type Camera } from './map/frame.js';

export const PILE_LETTERS = ['a', 'b', 'c'] as const;
/** That of a link without the field `v`. */
const LINK_VERSION = '1';
const COLOURS = ['outcome', 'move', 'remoteness', 'grundy', 'difference'] as const;
const PANELS = ['position', 'play', 'rules'] as const;

export type ColourBy = (typeof COLOURS)[number];
export type Panel = (typeof PANELS)[number];

export interface View {
  readonly rules: Rules;
  readonly box: Box;
  readonly engine: EngineKind;
  /** The selected position, of any size. The slice passes through it, or as near as it can. */
  readonly at: Triple<bigint>;
  /** The pile that is the same all over the slice. */
  readonly axis: number;
  readonly colour: ColourBy;
  readonly camera: Camera;
  /** The rules to compare with. */
  readonly versus: Rules | null;
  readonly panel: Panel;
  /** The game against the engine: its first piles, the person's side, and its moves. */
  readonly game: Triple<bigint>;
  readonly side: Side;
  readonly moves: readonly Move[];
}

const DEFAULT_VIEW: View = {
  rules: STANDARD_RULES,
  box: STANDARD_BOX,
  engine: 'wasm',
  at: [24n, 41n, 6n],
  axis: 2,
  colour: 'move',
  camera: WHOLE,
  versus: null,
  panel: 'position',
  game: rings.start().piles,
  side: 'first',
  moves: [],
};

/** Asks the page, from any component within it, to show something else. */
export function changeView(from: EventTarget, change: Partial<View>): void {
  from.dispatchEvent(new CustomEvent('view', { detail: change, bubbles: true, composed: true }));
}

function oneOf<Word extends string>(words: readonly Word[], text: string): Word {
  const word = words.find((each) => each === text);
  if (!word) throw new InputError(`it must be ${listOr(words)}, not ${quote(text)}`);
  return word;
}

function parseCamera(text: string): Camera {
  const [zoom, x, y] = text.split(',').map(Number);
  if (zoom >= 1 && [zoom, x, y].every(Number.isFinite)) return { zoom, x, y };
  throw new InputError(`it must be a zoom and a centre, such as 4,20,30, not ${quote(text)}`);
}

function formatCamera({ zoom, x, y }: Camera): string {
  return zoom === 1 ? '' : [zoom, x, y].map((value) => +value.toFixed(2)).join();
}

function parseMoves(text: string, { game, rules }: View): Move[] {
  const moves = text.split(/[\s,]+/).filter(Boolean);
  playMoves(rings, { piles: game, toMove: 'first', rules }, moves);
  return moves;
}

interface Field {
  read(text: string, view: View): Partial<View>;
  write(view: View): string;
}

/** By their names in the address. A field may depend on those before it. */
const FIELDS: Readonly<Record<string, Field>> = {
  rules: {
    read: (text) => ({ rules: parseRules(text) }),
    write: (view) => formatRules(view.rules),
  },
  box: { read: (text) => ({ box: parseBox(text) }), write: (view) => view.box.join() },
  engine: {
    read: (text) => ({ engine: oneOf<EngineKind>(['wasm', 'ts'], text) }),
    write: (view) => view.engine,
  },
  at: { read: (text) => ({ at: parsePiles(text) }), write: (view) => view.at.join() },
  axis: {
    read: (text) => ({ axis: PILE_LETTERS.indexOf(oneOf(PILE_LETTERS, text)) }),
    write: (view) => PILE_LETTERS[view.axis],
  },
  colour: { read: (text) => ({ colour: oneOf(COLOURS, text) }), write: (view) => view.colour },
  zoom: {
    read: (text) => ({ camera: parseCamera(text) }),
    write: (view) => formatCamera(view.camera),
  },
  versus: {
    read: (text) => ({ versus: text === 'standard' ? STANDARD_RULES : parseRules(text) }),
    write: ({ versus }) => (versus ? formatRules(versus) || 'standard' : ''),
  },
  panel: { read: (text) => ({ panel: oneOf(PANELS, text) }), write: (view) => view.panel },
  game: { read: (text) => ({ game: parsePiles(text) }), write: (view) => view.game.join() },
  as: {
    read: (text) => ({ side: oneOf(['bilbo', 'frodo'], text) === 'bilbo' ? 'first' : 'second' }),
    write: (view) => rings.sides[view.side].toLowerCase(),
  },
  moves: {
    read: (text, view) => ({ moves: parseMoves(text, view) }),
    write: (view) => view.moves.join(),
  },
};

/** A field that cannot be read keeps its default, and is named among the problems. */
export function readView(query: URLSearchParams): { view: View; problems: string[] } {
  let view = DEFAULT_VIEW;
  const isLater = (query.get('v') ?? LINK_VERSION) !== LINK_VERSION;
  const problems = isLater ? ['This link needs a newer plybench: it may not show whole.'] : [];
  for (const [name, field] of Object.entries(FIELDS)) {
    const text = query.get(name);
    try {
      if (text) view = { ...view, ...field.read(text, view) };
    } catch (error) {
      problems.push(`The link's “${name}” was left out: ${messageOf(error)}.`);
    }
  }
  return { view, problems };
}

/** Only what differs from the default. */
export function queryOf(view: View): Query {
  const texts = Object.entries(FIELDS).map(([name, { write }]) => [
    name,
    write(view) === write(DEFAULT_VIEW) ? '' : write(view),
  ]);
  return Object.fromEntries(texts);
}

export function linkToView(view: View): string {
  return new URL(linkTo('rings', queryOf(view)), location.href).href;
}
