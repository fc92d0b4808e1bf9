// The task `analyse`, for either engine's tree.
import type { AnalysisRequest, Clock, Proof } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { MAX_LEVEL } from '../../../base/limits.js';
import { hex } from '../rules/game.js';
import { EMPTY, type HexPosition } from '../rules/position.js';
import { parseSelection } from '../rules/selection.js';
import type { HexAnalysis, SwapMap } from '../tasks.js';
import { compareMoves, type Comparison } from './compare.js';
import { doubtAbout } from './doubt.js';
import { levelOf, withSlips } from './levels.js';
import { preferring, readFindings, type Findings } from './lines.js';
import { maySwap, withSwap } from './pie.js';
import { answersByBook } from './swap-map.js';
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
  const { candidates } = readFindings(search, position);
  return { proven, candidates: candidates.map((each) => ({ ...each, winRate: 0, proven })) };
}

/** `shipped` is the swap map that comes with the engine, if one fits the position. */
export async function analyse(
  tree: Tree,
  request: AnalysisRequest<HexPosition>,
  control: TaskControl<HexAnalysis>,
  shipped?: SwapMap,
): Promise<HexAnalysis> {
  const { position, clock, depth, only, lines = 1, threads = 1, seed = 1, reuse = false } = request;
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
  const book = method === 'knowledge' && request.book !== false ? shipped : undefined;
  const answer = (findings: Findings): HexAnalysis => {
    const [{ proven }] = findings.candidates;
    const visits = findings.candidates.reduce((sum, each) => sum + each.visits, 0);
    const doubt = !proven && doubtAbout(position, method, visits);
    return {
      ...describe(findings, lines, search.nodes, control.elapsedMs()),
      ...(doubt && { doubt }),
    };
  };
  const review = (analysis: () => HexAnalysis): boolean => {
    if (control.reportDue()) control.report(analysis());
    return depth === undefined || analysis().depth < depth;
  };
  control.startClock(
    Math.min(request.timeMs ?? Infinity, clock ? timeFor(clock, position) : Infinity),
  );

  if (only || (position.swap && !maySwap(position))) {
    const chosen = only && parseSelection(position, only);
    const surveyed = ({ findings, ...more }: Comparison): HexAnalysis => ({
      ...answer(findings),
      ...more,
    });
    const goesOn = (sofar: () => Comparison): boolean => review(() => surveyed(sofar()));
    return surveyed(await compareMoves(search, position, { chosen, book }, goesOn));
  }

  const result = (findings: Findings): HexAnalysis =>
    answer(
      maySwap(position) ? withSwap(answersByBook(findings, position, book), position) : findings,
    );
  search.setRoot(position);
  const stride = depth === undefined ? STRIDES[method] * threads : SHORT_STRIDE;
  const sofar = (): HexAnalysis => result(readFindings(search, position));
  let next = SHORT_STRIDE;
  while ((await search.grow(next)) && review(sofar)) next = stride;
  const findings = readFindings(search, position);
  if (!findings.proven) return result(withSlips(findings, level, position, seed));
  if (findings.proven.result === 'win') return result(finishing(findings, position));
  const resists = method === 'knowledge' && !search.spent;
  return result(resists ? await resisting(search, findings, position) : findings);
}
