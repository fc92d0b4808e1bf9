import { Option } from 'commander';
import { rings } from '../../../games/rings/rules/game.js';
import type { RingsPosition } from '../../../games/rings/rules/position.js';
import type { CliGame } from '../../cli-game.js';

/** The options that `rulesOf` reads. */
export function ruleOptions(): Option[] {
  return [
    new Option('--takes <lists>', 'what a move may take from each pile (default: 1/1,2/1,2,3)'),
    new Option('--no-all-piles', 'forbid the move that takes one ring from every pile'),
    new Option('--misere', 'whoever has no move wins'),
  ];
}

export const ringsCli: CliGame<RingsPosition> = {
  game: rings,
  example: '--size 4x6x8',
  setupOptions: () => [
    new Option('--size <piles>', 'the piles, as AxBxC (default: 5x7x9)'),
    ...ruleOptions(),
  ],
};
