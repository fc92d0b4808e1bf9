// How the Hex board is drawn: its settings and its colours.
import type { Side } from '../../../src/game/game.js';
import { BLACK_PIECE, WHITE_PIECE, type SideLook } from '../../analysis/view.js';
import type { Chosen } from '../../ui/preferences.js';

const TURNS = Array.from({ length: 12 }, (_, step) => step * 30);
/** On a phone the diamond stands on its point, which makes its cells half as large again. */
const USUAL_TURN = matchMedia('(width < 640px)').matches ? 90 : 0;

export const LOOK_CHOICES = {
  layout: ['diamond', 'flat'],
  rotation: [...new Set([USUAL_TURN, ...TURNS])],
  colours: ['black-white', 'red-blue'],
  coordinates: [true, false],
  numbers: [false, true],
  stars: [true, false],
} as const;

export type Look = Chosen<typeof LOOK_CHOICES>;

export const PLAIN_LOOK: Look = {
  layout: 'diamond',
  rotation: 0,
  colours: 'black-white',
  coordinates: true,
  numbers: false,
  stars: true,
};

const LAYOUT_DEGREES = { diamond: -30, flat: 0 };

/** The angle of a `Geometry`. */
export function degreesOf({ layout, rotation }: Look, flipped: boolean): number {
  return LAYOUT_DEGREES[layout] + rotation + (flipped ? 180 : 0);
}

export interface Colours extends SideLook {
  /** For what is written on this colour. */
  readonly ink: string;
  readonly rim: string;
  /** A pattern, for a side that colour alone would not tell from the other. */
  readonly ringed?: boolean;
}

export interface Palette extends Readonly<Record<Side, Colours>> {
  readonly cell: string;
  readonly grid: string;
}

export const PALETTES: Readonly<Record<Look['colours'], Palette>> = {
  'black-white': {
    first: { name: 'Black', colour: BLACK_PIECE, ink: '#f3f1ea', rim: '#0e0f11' },
    second: { name: 'White', colour: WHITE_PIECE, ink: '#33353a', rim: '#7d7666' },
    cell: '#e8cf9f',
    grid: '#b3935c',
  },
  'red-blue': {
    first: { name: 'Red', colour: '#c7382f', ink: '#ffffff', rim: '#8a2019' },
    second: { name: 'Blue', colour: '#2a66c4', ink: '#ffffff', rim: '#1a4488', ringed: true },
    cell: '#efece4',
    grid: '#b4afa2',
  },
};
