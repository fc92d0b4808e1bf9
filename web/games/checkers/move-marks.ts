// Arrows and labels for moves: the engine's choices, advice, a preview, and the tables' results.
import type { SVGTemplateResult } from 'lit';
import type { CheckersPosition } from '../../../src/games/checkers/rules/position.js';
import { moveDetails } from '../../../src/games/checkers/rules/rules.js';
import type { MoveLabel } from '../../../src/games/checkers/tables/probe.js';
import type { Move } from '../../../src/game/game.js';
import type { Point } from '../../analysis/components/board-element.js';
import type { Scene } from '../../analysis/view.js';
import { centreOf, COLOURS, drawArrow, drawTag } from './drawing.js';

/** A line that gives away more of the expected result than this gets no arrow. */
const MOST_LOSS = 0.1;
const MOST_ARROWS = 5;
const PREVIEW_ARROWS = 2;
const RESULT_COLOURS = { win: '#1c7a3c', draw: '#55595f', loss: '#b3261e' };
/** How far along its last hop a move's label stands. Two moves to one square then keep apart. */
const LABEL_PLACE = 0.55;

type CheckersScene = Scene<CheckersPosition>;

export function pointsOf(move: Move, flipped: boolean): Point[] {
  return moveDetails(move).path.map((square) => centreOf(square, flipped));
}

export function drawEngineArrows({ analysis, flipped }: CheckersScene): SVGTemplateResult[] {
  const lines = analysis?.lines ?? [];
  return lines
    .filter(({ winRate }) => lines[0].winRate - winRate <= MOST_LOSS)
    .slice(0, MOST_ARROWS)
    .map(({ move }, rank) => {
      const weight = rank === 0 ? { width: 15, opacity: 0.85 } : { width: 9, opacity: 0.5 };
      return drawArrow(pointsOf(move, flipped), { colour: COLOURS.engine, ...weight });
    })
    .reverse();
}

export function drawAdvice({ advice, flipped }: CheckersScene): SVGTemplateResult[] {
  if (!advice) return [];
  const points = pointsOf(advice.move, flipped);
  return [
    drawArrow(points, { colour: COLOURS.advice, width: 13, opacity: 0.9 }),
    drawTag(points[0], advice.kind, COLOURS.advice),
  ];
}

/** The last moves of a previewed line, each with its place in the line. */
export function drawPreview({ line, previewed, flipped }: CheckersScene): SVGTemplateResult[] {
  const shown = line.slice(line.length - Math.min(previewed, PREVIEW_ARROWS));
  return shown.flatMap(({ move }, index) => {
    const points = pointsOf(move!, flipped);
    return [
      drawArrow(points, { colour: COLOURS.engine, width: 10, opacity: 0.6 }),
      drawTag(points[0], String(previewed - shown.length + index + 1), COLOURS.engine),
    ];
  });
}

/** `W 13` wins in 13 plies, `L 8` loses in 8, and `D` draws. */
export function drawLabels(labels: readonly MoveLabel[], flipped: boolean): SVGTemplateResult[] {
  const arrows = labels.map(({ move, proof }) =>
    drawArrow(pointsOf(move, flipped), {
      colour: RESULT_COLOURS[proof.result],
      width: 8,
      opacity: 0.7,
    }),
  );
  const tags = labels.map(({ move, proof: { result, plies } }) => {
    const [from, to] = pointsOf(move, flipped).slice(-2);
    const along = (axis: keyof Point): number => from[axis] + (to[axis] - from[axis]) * LABEL_PLACE;
    const text = `${result[0].toUpperCase()} ${plies ?? ''}`.trim();
    return drawTag({ x: along('x'), y: along('y') }, text, RESULT_COLOURS[result]);
  });
  return [...arrows, ...tags];
}
