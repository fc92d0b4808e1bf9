import { InputError } from '../../src/base/errors.js';
import type { Game } from '../../src/game/game.js';
import { checkers } from '../../src/games/checkers/rules/game.js';
import { hex } from '../../src/games/hex/rules/game.js';
import { nodeAt } from '../../src/records/tree.js';
import { parseLink } from '../analysis/storage/link.js';
import { hashOfLink, parseRoute } from '../shell/route.js';

const GAMES: readonly Game<unknown>[] = [checkers, hex];

/** A link to an analysis board stands for its current position. Other text stays as it is. */
export function linkedPosition(text: string): string {
  const hash = hashOfLink(text);
  if (!hash) return text;
  const { page, query } = parseRoute(hash);
  const game = GAMES.find(({ id }) => id === page);
  if (!game) throw new InputError('that link is not to a game of checkers or Hex');
  const { root, cursor } = parseLink({ game }, query);
  return game.formatPosition(nodeAt(root, cursor).position);
}
