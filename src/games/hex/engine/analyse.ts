// The task `analyse`, for either engine's tree.
import type { AnalysisRequest, Clock, Proof } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { MAX_LEVEL } from '../../../base/limits.js';
import { hex } from '../rules/game.js';
import { EMPTY, type HexPosition } from '../rules/position.js';
import type { HexAnalysis } from '../tasks.js';
import { levelOf, withSlips } from './levels.js';
import { preferring, readFindings, type Findings } from './lines.js';
import { findFairOpening, mayBeSwapped, maySwap, withSwap } from './pie.js';
import { TreeSearch } from './tree-search.js';
import type { Tree } from './tree.js';

const DEFAULT_MEMORY_MB = 256;
/** Simulations a thread between two looks at the tree: some tens of milliseconds. */
const STRIDES = { playouts: 2048, network: 256, knowledge: 256 };
/** The first look comes sooner, and so does each under a limit on depth, to stop close to it. */
const SHORT_STRIDE = 32;
const RESISTING_SIMULATIONS = 400;
/** A game is mostly decided by the time that half of the empty cells are taken. */
const EMPTIES_A_MOVE = 5;
const LEAST_MOVES_TO_GO = 8;

function timeFor(
  { remainingMs, incrementMs = 0, movesToGo }: Clock,
  { cells }: HexPosition,
): number {
  const expected = cells.filter((stone) => stone === EMPTY).length / EMPTIES_A_MOVE;
  const moves = Math.min(Math.max(expected, LEAST_MOVES_TO_GO), movesToGo || Infinity);
  return Math.min(remainingMs / moves + incrementMs, 0.8 * remainingMs);
}

function describe(findings: Findings, lineCount: number, nodes: number, ms: number): HexAnalysis {
  const known = findings.candidates.filter(
    ({ visits, proven }, index) => index === 0 || visits > 0 || proven,
  );
  const lines = known.slice(0, lineCount).map((line) => ({ ...line, pv: line.pv() }));
  const moves = known.map(({ move, winRate, visits, proven }) => {
    return { move, winRate, visits, proven: (proven?.result ?? null) as 'win' | 'loss' | null };
  });
  const [{ move: bestMove, pv }] = lines;
  return { bestMove, lines, depth: pv.length, nodes, ms, proven: findings.proven, moves };
}

/** A proof names any move that wins. People expect the one that ends the game, if there is one. */
function finishing(findings: Findings, position: HexPosition): Findings {
  const move = hex.legalMoves(position).find((each) => hex.outcome(hex.play(position, each)));
  if (move === undefined) return findings;
  const proven: Proof = { result: 'win', plies: 1 };
  const visits = findings.candidates.find((each) => each.move === move)?.visits ?? 0;
  return preferring(
    { ...findings, proven },
    { move, winRate: 1, visits, proven, pv: () => [move] },
  );
}

/** When every move is proven to lose, the network alone says which is hardest to answer. */
async function resisting(
  search: TreeSearch,
  lost: Findings,
  position: HexPosition,
): Promise<Findings> {
  search.setRoot(position, 'network');
  await search.grow(RESISTING_SIMULATIONS);
  const { proven } = lost;
  const { candidates } = readFindings(search.tree, position);
  return { proven, candidates: candidates.map((each) => ({ ...each, winRate: 0, proven })) };
}

export async function analyse(
  tree: Tree,
  request: AnalysisRequest<HexPosition>,
  control: TaskControl<HexAnalysis>,
): Promise<HexAnalysis> {
  const { position, clock, depth, lines = 1, threads = 1, seed = 1, reuse = false } = request;
  const outcome = hex.outcome(position);
  if (outcome) {
    const proven: Proof = { result: outcome.winner === position.toMove ? 'win' : 'loss', plies: 0 };
    return { bestMove: null, lines: [], depth: 0, nodes: 0, ms: 0, proven, moves: [] };
  }

  const level = levelOf(request.level ?? MAX_LEVEL, request.knowledge ?? true);
  const { method } = level;
  const memoryMb = request.memoryMb ?? DEFAULT_MEMORY_MB;
  const maxNodes = Math.min(request.nodes ?? Infinity, level.simulations);
  const search = new TreeSearch(
    tree,
    { method, seed, memoryMb, threads, reuse },
    maxNodes,
    control,
  );
  const result = (findings: Findings): HexAnalysis => {
    const complete = maySwap(position) ? withSwap(findings, position) : findings;
    return describe(complete, lines, search.nodes, control.elapsedMs());
  };
  const review = (findings: () => Findings): boolean => {
    if (control.reportDue()) control.report(result(findings()));
    return depth === undefined || findings().candidates[0].pv().length < depth;
  };
  control.startClock(
    Math.min(request.timeMs ?? Infinity, clock ? timeFor(clock, position) : Infinity),
  );
  if (mayBeSwapped(position)) return result(await findFairOpening(search, position, review));

  search.setRoot(position);
  const stride = depth === undefined ? STRIDES[method] * threads : SHORT_STRIDE;
  let next = SHORT_STRIDE;
  while ((await search.grow(next)) && review(() => readFindings(tree, position))) next = stride;
  const findings = readFindings(tree, position);
  if (!findings.proven) return result(withSlips(findings, level, position, seed));
  if (findings.proven.result === 'win') return result(finishing(findings, position));
  const resists = method === 'knowledge' && !search.spent;
  return result(resists ? await resisting(search, findings, position) : findings);
}
