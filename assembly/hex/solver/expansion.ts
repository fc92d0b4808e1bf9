// Expands a node: what the knowledge says of it and, if that is not enough, its best moves.
import { Arena, Span } from '../../common/arena';
import { Assessor, UNKNOWN, WIN } from '../knowledge/assess';
import { copy, first, isEmpty, next, remove, sizeOf, unite } from '../knowledge/cell-set';
import { Knowledge } from '../knowledge/knowledge';
import { Experience } from './experience';
import { Features } from './features';
import { Frame } from './frame';
import { bounded, Guide } from './guide';
import { MAX_BRANCHES } from './node';

/**
 * The mover's connections were looked for one ply earlier, and have only been cut since. They
 * rarely hold a surprise, so small carriers, enough to order the moves, will do.
 */
const MOVER_CARRIER_SIZE: i32 = 7;
/** With few empty cells a poor first move costs little, and smaller ones still are quicker. */
const LATE_CARRIER_SIZE: i32 = 5;
const LATE_EMPTY_CELLS: i32 = 32;

// A move's first proof numbers are products of powers: of the guide's odds on a win, of the
// number of empty cells and, for a disproof, of the number of candidates.
const ODDS_POWER: f32 = 0.7;
const SIZE_POWER: f32 = 4;
const BREADTH_POWER: f32 = 1;
/** A move's handicap is this power of how many times worse its odds are than the best one's. */
const HANDICAP_POWER: f32 = 0.7;

@unmanaged
export class Expander {
  features: Features;
  // By cell, each candidate's log odds: the guide's, and those with the search's experience.
  guessed: Span<f32>;
  logOdds: Span<f32>;

  private assessor: Assessor;
  private guide: Guide;

  static create(arena: Arena, knowledge: Knowledge): Expander {
    const expander = arena.make<Expander>();
    expander.features = Features.create(arena, knowledge);
    expander.assessor = knowledge.assessor;
    expander.guide = Guide.create(arena, knowledge.given.grid.cellCount);
    expander.guessed = arena.span<f32>(knowledge.given.grid.cellCount);
    expander.logOdds = arena.span<f32>(knowledge.given.grid.cellCount);
    return expander;
  }

  /** For a node that is unsolved and has no branches: a new one, or one whose last were refuted. */
  expand(frame: Frame, experience: Experience): void {
    const node = frame.node;
    node.verdict = this.assessAndDescribe(frame);
    node.work++;
    if (node.verdict == WIN) {
      node.decide(WIN, this.assessor.winningMove, this.assessor.proof);
      return;
    }
    unite(node.carrier, node.carrier, this.assessor.proof);
    if (node.verdict != UNKNOWN) return;
    copy(node.open, this.assessor.mustplay);
    this.listBranches(frame, experience);
  }

  /** Returns the verdict; if that is UNKNOWN, the candidates have their features. */
  private assessAndDescribe(frame: Frame): i32 {
    const board = frame.board;
    const mover = frame.node.mover;
    let verdict = this.assessor.assessThreats(board, mover, frame.node.open);
    if (verdict != UNKNOWN) return verdict;
    this.features.describeThreats(board, mover);
    const size = sizeOf(board.empty) > LATE_EMPTY_CELLS ? MOVER_CARRIER_SIZE : LATE_CARRIER_SIZE;
    verdict = this.assessor.assessChances(board, mover, size);
    if (verdict == UNKNOWN) this.features.describeChances(frame);
    return verdict;
  }

  private listBranches(frame: Frame, experience: Experience): void {
    const node = frame.node;
    const board = frame.board;
    const candidates = this.assessor.candidates;
    const shift = experience.ofPosition(board, node.mover);
    let winOdds: f32 = 0;
    this.guide.judge(this.features.address, this.features.count);
    for (let index = 0; index < this.features.count; index++) {
      const move = this.features.cells[index];
      const correction = shift + experience.ofMove(board, node.mover, frame.lastMove, move);
      this.guessed[move] = this.guide.logOdds[index];
      this.logOdds[move] = bounded(this.guessed[move] + correction);
      winOdds += Mathf.exp(this.logOdds[move]);
    }
    const size = Mathf.pow(<f32>sizeOf(board.empty), SIZE_POWER);
    const ease = Mathf.pow(winOdds, ODDS_POWER);
    const breadth = Mathf.pow(<f32>sizeOf(candidates), BREADTH_POWER);
    const bestLogOdds = this.logOdds[this.bestCandidate()];
    const symmetric = board.isSymmetric();
    while (node.branchCount < MAX_BRANCHES && !isEmpty(candidates)) {
      const guess = node.guessAt(node.branchCount);
      const branch = node.branchAt(node.branchCount++);
      branch.move = this.bestCandidate();
      guess.move = <i16>branch.move;
      guess.logOdds = this.guessed[branch.move];
      branch.handicap = Mathf.exp(HANDICAP_POWER * (bestLogOdds - this.logOdds[branch.move]));
      branch.proof = size / ease;
      branch.disproof = size * ease * breadth;
      remove(candidates, branch.move);
      if (symmetric) remove(candidates, board.grid.rotated(branch.move));
    }
    node.guessCount = node.branchCount;
  }

  private bestCandidate(): i32 {
    const candidates = this.assessor.candidates;
    let best = first(candidates);
    for (let move = best; move >= 0; move = next(candidates, move)) {
      if (this.logOdds[move] > this.logOdds[best]) best = move;
    }
    return best;
  }
}
