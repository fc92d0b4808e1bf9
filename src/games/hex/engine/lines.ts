// Reads the best lines out of a tree.
import type { Line, Proof } from '../../../game/analysis.js';
import { cellName, EMPTY, type HexPosition } from '../rules/position.js';
import { calibrate } from './calibration.js';
import type { TreeSearch } from './tree-search.js';
import { LOSING, LOST, WON, type NodeView, type Tree } from './tree.js';

export const PROVEN_WIN: Proof = { result: 'win', plies: null };
export const PROVEN_LOSS: Proof = { result: 'loss', plies: null };

const FAIR_SHARE = 0.25;
/** How many standard errors are taken off a win rate. The network's values scatter less. */
const DOUBT = 1;
const NETWORK_DOUBT = 0.5;

/** A move at the root. Its line is costly to read, so that waits until it is wanted. */
export interface Candidate extends Omit<Line, 'pv'> {
  readonly visits: number;
  pv(): string[];
}

/** What a search has found so far. */
export interface Findings {
  /** Best first, and never empty. */
  readonly candidates: readonly Candidate[];
  readonly proven: Proof | null;
}

/** A proof, for the other side. */
export function contrary(proven: Proof | null): Proof | null {
  return proven && (proven.result === 'win' ? PROVEN_LOSS : PROVEN_WIN);
}

function proofOf({ proof }: NodeView): Proof | null {
  return proof === WON ? PROVEN_WIN : proof === LOST ? PROVEN_LOSS : null;
}

/** Orders a node's moves: the winning one, the open ones, then the rest, each by their visits. */
export function byMerit({ winningMove, visits, means, priors }: NodeView) {
  const standing = (cell: number): number => (cell === winningMove ? 2 : +(means[cell] >= 0));
  return (a: number, b: number): number =>
    standing(b) - standing(a) || visits[b] - visits[a] || priors[b] - priors[a];
}

function emptyCells({ cells }: HexPosition): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] === EMPTY);
}

/** The moves that begin with `path` and go on with the best of each node. */
function principalVariation(tree: Tree, position: HexPosition, path: number[]): string[] {
  let empties = emptyCells(position).filter((cell) => !path.includes(cell));
  for (let node = tree.view(path); node && empties.length > 0; node = tree.view(path)) {
    const order = byMerit(node);
    const best = empties.reduce((a, b) => (order(a, b) <= 0 ? a : b));
    if (node.visits[best] === 0 && best !== node.winningMove) break;
    path = [...path, best];
    empties = empties.filter((cell) => cell !== best);
  }
  return path.map((cell) => cellName(position.columns, cell));
}

/**
 * The most visited move may lately have been refuted, and its visits take time to catch up with
 * that. So of the moves with a fair share of them, the best is the one with the surest win rate.
 */
function surest(candidates: readonly Candidate[], doubt = DOUBT): Candidate {
  const [first] = candidates;
  if (first.proven || first.visits === 0) return first;
  const lowerBound = ({ winRate, visits }: Candidate): number =>
    winRate - (doubt * Math.sqrt(winRate * (1 - winRate))) / Math.sqrt(visits);
  return candidates
    .filter(({ visits, proven }) => !proven && visits >= FAIR_SHARE * first.visits)
    .reduce((best, each) => (lowerBound(each) > lowerBound(best) ? each : best));
}

/** The root's moves, best first. An untried move is given the win rate of the root. */
export function readFindings({ tree, method }: TreeSearch, position: HexPosition): Findings {
  const root = tree.view([])!;
  const { proof, winningMove, means, visits } = root;
  const candidates = emptyCells(position)
    .filter((cell) => proof === LOST || cell === winningMove || means[cell] >= LOSING)
    .sort(byMerit(root))
    .map((cell): Candidate => {
      const losing = proof === LOST || means[cell] === LOSING;
      const estimate = Math.min(visits[cell] > 0 ? means[cell] : root.mean, 1);
      return {
        move: cellName(position.columns, cell),
        winRate: cell === winningMove ? 1 : losing ? 0 : estimate,
        visits: visits[cell],
        proven: cell === winningMove ? PROVEN_WIN : losing ? PROVEN_LOSS : null,
        pv: () => principalVariation(tree, position, [cell]),
      };
    });
  const best = surest(candidates, method === 'playouts' ? DOUBT : NETWORK_DOUBT);
  const findings = preferring({ candidates, proven: proofOf(root) }, best);
  if (method === 'playouts') return findings;
  const calibrated = (each: Candidate): Candidate => ({
    ...each,
    winRate: calibrate(each.winRate, position),
  });
  return { ...findings, candidates: findings.candidates.map(calibrated) };
}

/**
 * Moves that were searched one by one. `complete` says that there are no others. Their visits show
 * where the last round stopped, so after the surest move the rest go by their win rates.
 */
export function findingsOf(tried: readonly Candidate[], complete: boolean): Findings {
  const standing = ({ proven }: Candidate): number =>
    !proven ? 1 : proven.result === 'win' ? 2 : 0;
  const by = (key: 'visits' | 'winRate') => (a: Candidate, b: Candidate) =>
    standing(b) - standing(a) || b[key] - a[key];
  const candidates = tried.toSorted(by('winRate'));
  const best = surest(candidates.toSorted(by('visits')));
  const proven = complete || best.proven?.result === 'win' ? best.proven : null;
  return preferring({ candidates, proven }, best);
}

/** The same findings, with one candidate moved to the front. */
export function preferring(findings: Findings, first: Candidate): Findings {
  const others = findings.candidates.filter(({ move }) => move !== first.move);
  return { ...findings, candidates: [first, ...others] };
}
