// The overlays that show what the network expects: its priors, the cells' owners and the swap map.
import type { Glance, SwapMap } from '../../../src/games/hex/tasks.js';
import { estimatedPercent } from '../../analysis/values.js';
import type { Palette } from './look.js';
import { proofMark, TINTS, type Mark } from './marks.js';

const LEAST_PRIOR = 0.01;
/** A smaller lead in owning a cell is noise. */
const LEAST_LEAD = 0.04;
/** The strongest tint, which still leaves the text on it easy to read. */
const MOST_OPACITY = 0.62;
/** A board may have no even first move, so the fairest are those within this of the least lead. */
const FAIR_MARGIN = 0.05;

/** `colour` is `#rrggbb`, and `strength` runs from 0 to 1. */
function faded(colour: string, strength: number): string {
  const alpha = Math.round(255 * MOST_OPACITY * strength);
  return colour + alpha.toString(16).padStart(2, '0');
}

export function priorMarks({ priors }: Glance): Mark[] {
  const highest = Math.max(...Object.values(priors));
  return Object.entries(priors)
    .filter(([, prior]) => prior >= Math.min(LEAST_PRIOR, highest))
    .map(([cell, prior]) => {
      const text = String(estimatedPercent(prior));
      const fill = faded(TINTS.prior, Math.sqrt(prior / highest));
      return { cell, text, note: `prior ${text}%`, fill };
    });
}

/** A square in the likelier owner's colour, the larger the likelier. */
export function ownerMarks({ owners }: Glance, palette: Palette): Mark[] {
  return Object.entries(owners)
    .filter(([, lead]) => Math.abs(lead) >= LEAST_LEAD)
    .map(([cell, lead]) => {
      const side = lead > 0 ? 'first' : 'second';
      const note = `${palette[side].name} leads by ${estimatedPercent(Math.abs(lead))}% to own it`;
      return { cell, note, owner: { side, lead: Math.abs(lead) } };
    });
}

export function swapMapMarks({ winRates, proven }: SwapMap): Mark[] {
  const leastLead = Math.min(...Object.values(winRates).map((each) => Math.abs(each - 0.5)));
  return Object.entries(winRates).map(([cell, winRate]): Mark => {
    if (cell in proven) return proofMark(cell, proven[cell]);
    const text = String(estimatedPercent(winRate));
    const mark = { cell, text, note: `win rate ${text}% if it is not swapped` };
    const lead = Math.abs(winRate - 0.5);
    if (lead <= leastLead + FAIR_MARGIN) return { ...mark, fill: TINTS.best, weight: 'strong' };
    return { ...mark, fill: faded(winRate > 0.5 ? TINTS.win : TINTS.weak, 2 * lead) };
  });
}
