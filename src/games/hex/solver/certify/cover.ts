// Chooses the branches of a fork.
import type { Points } from '../../certificate/board.js';

/** In choosing a branch, a cell that it adds to the carrier weighs this many left unanswered. */
const GROWTH_COST = 2;

function sizeOf(set: Points): number {
  let size = 0;
  for (let rest = set; rest !== 0n; rest &= rest - 1n) size++;
  return size;
}

/** Greedily, until no option avoids a cell of `region` that all the chosen need. Those are `open`. */
export function cover<Option extends { readonly needs: Points }>(
  region: Points,
  options: readonly Option[],
): { chosen: Option[]; open: Points } {
  const chosen: Option[] = [];
  let [open, union] = [region, 0n];
  for (let useful = options; (useful = useful.filter(({ needs }) => open & ~needs)).length > 0;) {
    const costs = useful.map(
      ({ needs }) => GROWTH_COST * sizeOf(needs & ~union) + sizeOf(needs & open),
    );
    const best = useful[costs.indexOf(costs.reduce((a, b) => Math.min(a, b)))];
    chosen.push(best);
    open &= best.needs;
    union |= best.needs;
  }
  return { chosen, open };
}
