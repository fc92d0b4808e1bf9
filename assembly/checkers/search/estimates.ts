// What the search makes of a position in which the mover has no capture, without looking ahead.
import { material } from '../evaluation/features';
import { evaluate } from '../evaluation/network';
import { Frame } from './frame';
import { ROUGH_ERROR, roughMargin } from './selectivity';

/** Estimates fade as the 40-move rule comes nearer, which urges the stronger side on. */
const FADE_PLIES = 128;

/** @inline */
export function estimate(frame: Frame): i32 {
  const score = (evaluate(frame) * (FADE_PLIES - frame.quiet)) / FADE_PLIES;
  frame.compensation = score - material(frame.mover, frame.other, frame.kings);
  return score;
}

/**
 * The estimate, or a rough one if the material is far from `beta`, which spares the network most of
 * its runs. It must be far with and without the line's compensation, so a sound sacrifice is seen.
 * @inline
 */
export function appraise(frame: Frame, depth: i32, beta: i32): i32 {
  const balance = material(frame.mover, frame.other, frame.kings);
  const least = balance + min(frame.compensation, 0);
  const most = balance + max(frame.compensation, 0);
  if (least - roughMargin(depth) >= beta) return least - ROUGH_ERROR;
  if (most + roughMargin(depth) < beta) return most + ROUGH_ERROR;
  return estimate(frame);
}
