// Win, draw and loss apart, in a game that has draws.
import type { Chances, Result } from './analysis.js';

export function certainChances(result: Result): Chances {
  return { win: 0, draw: 0, loss: 0, [result]: 1 };
}

/** A line's fields, from the thousandths of its games that are won and lost. */
export function ofThousandths(win: number, loss: number): { winRate: number; chances: Chances } {
  const chances = { win: win / 1000, draw: (1000 - win - loss) / 1000, loss: loss / 1000 };
  return { winRate: (1000 + win - loss) / 2000, chances };
}

/** The other player's. */
export function opposedChances({ win, draw, loss }: Chances): Chances {
  return { win: loss, draw, loss: win };
}
