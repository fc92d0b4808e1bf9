// The OR rule of H-search: semi-connections with no cell in common make a full connection.
//
// Trying every set of semis would take exponential time. So the rule is asked only for a full that
// avoids a given cell, and it chooses the semis greedily.
import { Arena } from '../../common/arena';
import { Carriers } from './carriers';
import { CellSet, copy, has, intersect, isEmpty, newSet, sizeOf, subtract } from './cell-set';
import { unite, within } from './cell-set';

/** In choosing a semi, a cell that it leaves in common weighs this many cells added to the full. */
const REMAINDER_COST: i32 = 2;

@unmanaged
export class OrRule {
  private common: CellSet;
  private part: CellSet;

  static create(arena: Arena): OrRule {
    const rule = arena.make<OrRule>();
    rule.common = newSet(arena);
    rule.part = newSet(arena);
    return rule;
  }

  /** Whether `semi` and the others that avoid `cell` have only their `ends` in common. */
  @inline canAvoid(cell: i32, semi: CellSet, others: Carriers, ends: CellSet): bool {
    const common = this.common;
    copy(common, semi);
    for (let index = 0; index < others.count; index++) {
      const other = others.at(index);
      intersect(common, common, select<CellSet>(semi, other, has(other, cell)));
    }
    return within(common, ends);
  }

  /** Makes `full` of `semi` and others that avoid `cell`, if that is a cell. Returns whether it could. */
  gather(full: CellSet, cell: i32, semi: CellSet, others: Carriers, ends: CellSet): bool {
    const common = this.common;
    const part = this.part;
    copy(full, semi);
    subtract(common, semi, ends);
    while (!isEmpty(common)) {
      let best: CellSet = 0;
      let leastCost = i32.MAX_VALUE;
      for (let index = 0; index < others.count; index++) {
        const other = others.at(index);
        if ((cell >= 0 && has(other, cell)) || within(common, other)) continue;
        subtract(part, other, full);
        const growth = sizeOf(part);
        intersect(part, other, common);
        const cost = growth + REMAINDER_COST * sizeOf(part);
        best = select<CellSet>(other, best, cost < leastCost);
        leastCost = min(cost, leastCost);
      }
      if (best == 0) return false;
      unite(full, full, best);
      intersect(common, common, best);
    }
    return true;
  }
}
