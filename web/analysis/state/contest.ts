// What follows from a contest and its moves: whose turn it is, who has won, and the header.
import { opponentOf, type Game, type Outcome, type Side } from '../../../src/game/game.js';
import { scoreOf } from '../../../src/records/draft.js';
import type { GameRecord, MoveNode, Tag } from '../../../src/records/record.js';
import { mainLine } from '../../../src/records/tree.js';
import type { GameView } from '../view.js';
import type { Contest } from './contents.js';
import type { Work } from './work.js';

const PERSON = 'You';
const ENGINE = 'plybench level';

export interface Standing {
  /** How many moves of the contest lead here; -1 for a move that is outside it. */
  readonly plies: number;
  readonly personsTurn: boolean;
  readonly personsSide: Side;
  readonly outcome: Outcome | null;
}

export function standingOf<Position>(
  game: Game<Position>,
  { parity, opening, resigned }: Contest,
  line: readonly MoveNode<Position>[],
): Standing {
  const last = line.length - 1;
  const outcome = game.outcome(line[last].position);
  // A move that ends the game, such as `resign`, need not hand over the turn.
  const ply = outcome && last > 0 ? last - 1 : last;
  const toMove = game.toMove(line[ply].position);
  const personsSide = ply % 2 === parity ? toMove : opponentOf(toMove);
  const isWithin = opening.every((move, index) => line[index + 1]?.move === move);
  const resignation = { winner: opponentOf(personsSide), reason: 'resignation' };
  return {
    plies: isWithin ? last - opening.length : -1,
    personsTurn: last % 2 === parity,
    personsSide,
    outcome: outcome ?? (resigned ? resignation : null),
  };
}

export function hasOpening<Position>(root: MoveNode<Position>, { opening }: Contest): boolean {
  return !!opening.reduce<MoveNode<Position> | undefined>(
    (node, move) => node?.children.find((child) => child.move === move),
    root,
  );
}

/** The record's tags, with the players and the result of its main line. */
export function headerOf<Position>(
  { game, formats }: GameView<Position>,
  { tags, root }: GameRecord<Position>,
  contest: Contest,
): readonly Tag[] {
  if (!formats) return tags;
  const { first, second } = formats.summarise({ tags, root });
  // Released saved work may hold a contest that was played inside somebody else's game.
  if ((first || second) && ![first, second].includes(PERSON)) return tags;
  const { personsSide, outcome } = standingOf(game, contest, mainLine(root));
  const header = formats.makeTags({
    [personsSide]: PERSON,
    [opponentOf(personsSide)]: `${ENGINE} ${contest.level}`,
    result: outcome ? scoreOf(outcome) : '',
  });
  const replaced = formats.makeTags({ first: PERSON, second: PERSON, result: '1-0' });
  return [...header, ...tags.filter(({ name }) => !replaced.some((tag) => tag.name === name))];
}

/** Whether a contest may go on in this work: it ends at the current move, and is nobody else's. */
export function isOwnGame<Position>(
  { formats }: GameView<Position>,
  work: Work<Position>,
): boolean {
  const { first = '', second = '', result = '' } = formats?.summarise(work.record) ?? {};
  const isOwn = [first, second].includes(PERSON) || !(first || second);
  return isOwn && !result && work.onMainLine && work.node.children.length === 0;
}
