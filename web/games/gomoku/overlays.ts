// What is drawn over the board, as data.
import { cellIndex, cellsWith, EMPTY } from '../../../src/games/gomoku/rules/position.js';
import type { GomokuPosition } from '../../../src/games/gomoku/rules/position.js';
import { linesThroughCells } from '../../../src/games/gomoku/rules/rows.js';
import { outcome } from '../../../src/games/gomoku/rules/rules.js';
import { threatsOn, type Threat } from '../../../src/games/gomoku/rules/threats.js';
import { opponentOf, type Side } from '../../../src/game/game.js';
import { estimatedPercent, plural } from '../../analysis/values.js';
import type { Scene } from '../../analysis/view.js';
import type { Chosen } from '../../ui/preferences.js';

export const SWITCHES = {
  values: [true, false],
  threats: [true, false],
  forcedLine: [true, false],
  lineCounts: [false, true],
} as const;

export const TINTS = {
  best: '#7cc4f2',
  other: '#f3e3a1',
  win: '#6cc785',
  draw: '#d9d6cc',
  loss: '#e9b0a2',
  advice: '#9fe0b4',
  four: '#c62828',
  'open three': '#1f5fbf',
};

/** A disc with a few characters, on an empty cell. */
export interface Mark {
  readonly text: string;
  /** What a screen reader says of it. */
  readonly note: string;
  readonly fill?: string;
  /** In place of the disc, a faint stone of this side. */
  readonly side?: Side;
}

export interface Overlay {
  readonly marks: ReadonlyMap<number, Mark>;
  readonly threats: readonly Threat[];
}

export const NO_OVERLAY: Overlay = { marks: new Map(), threats: [] };

type Marks = [cell: number, mark: Mark][];

const ADVICE_NOTES = { hint: 'hint', better: 'better than the last move' };

/** The more lines, the warmer. */
function lineCountMarks(position: GomokuPosition): Marks {
  const counts = linesThroughCells(position);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return cellsWith(position, EMPTY).map((cell) => {
    const warmth = (counts[cell] - least) / (most - least || 1);
    const fill = `hsl(${Math.round(50 - 28 * warmth)} 95% ${Math.round(93 - 25 * warmth)}%)`;
    return [cell, { text: String(counts[cell]), note: plural(counts[cell], 'winning line'), fill }];
  });
}

function valueMarks({ position, analysis }: Scene<GomokuPosition>): Marks {
  return (analysis?.lines ?? []).map(({ move, proven, winRate }, rank) => {
    const percent = String(estimatedPercent(winRate));
    const mark = proven
      ? { text: proven.result[0].toUpperCase(), note: `proven ${proven.result}` }
      : { text: percent, note: `win rate ${percent}%` };
    const fill = TINTS[proven?.result ?? (rank === 0 ? 'best' : 'other')];
    return [cellIndex(position.size, move), { ...mark, fill }];
  });
}

function forcedLineMarks({ position, analysis }: Scene<GomokuPosition>): Marks {
  if (!analysis?.proven || analysis.proven.result === 'draw') return [];
  return (analysis.lines[0]?.pv ?? []).map((move, index) => {
    const side = index % 2 === 0 ? position.toMove : opponentOf(position.toMove);
    const mark = { text: String(index + 1), note: `move ${index + 1} of the forced line`, side };
    return [cellIndex(position.size, move), mark];
  });
}

function adviceMarks({ position, advice }: Scene<GomokuPosition>): Marks {
  if (!advice) return [];
  const mark = { text: '★', note: ADVICE_NOTES[advice.kind], fill: TINTS.advice };
  return [[cellIndex(position.size, advice.move), mark]];
}

/** Of two marks on one cell, the later holds. */
export function overlayOf(scene: Scene<GomokuPosition>, on: Chosen<typeof SWITCHES>): Overlay {
  const { position, editing, previewed } = scene;
  if (editing) return NO_OVERLAY;
  const showsEngine = previewed === 0 && !on.lineCounts;
  const marks = [
    ...(on.lineCounts ? lineCountMarks(position) : []),
    ...(showsEngine && on.values ? valueMarks(scene) : []),
    ...(showsEngine && on.forcedLine ? forcedLineMarks(scene) : []),
    ...adviceMarks(scene),
  ];
  const threats = on.threats && !outcome(position) ? threatsOn(position) : [];
  return { marks: new Map(marks), threats };
}
