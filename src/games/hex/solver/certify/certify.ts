// Writes a certificate for a position that the solver has decided.
//
// The search keeps results and no reasons. So this walks the winner's strategy once more: it asks
// the solver for each winning move, which is mostly in its table, and builds the steps with the
// checker's own functions. A wrong answer of the solver's can therefore only make it fail.
import { opponentOf, type Side } from '../../../../game/game.js';
import { Board, type Point, type Points } from '../../certificate/board.js';
import { add, fork, type Kill, type Pair, type Step } from '../../certificate/steps.js';
import { requireStepsWithinLimit } from '../../certificate/verify.js';
import { writeCertificate } from '../../certificate/write.js';
import { stoneOf } from '../../rules/board.js';
import { BLACK, EMPTY, WHITE, type HexPosition, type Stone } from '../../rules/position.js';
import { colourOf } from '../../tasks.js';
import type { Search } from '../search.js';
import { Connections, type KnownForks } from './connections.js';
import { cover } from './cover.js';
import { shrunk, unfilled, withSupport } from './fill-steps.js';
import { fillIn, listLinks, rankMoves, type Cells } from './inspect.js';
import { Sketch } from './sketch.js';

/** A win for the winner after one move, `key`. Its steps are made only if it is chosen. */
interface Threat {
  readonly key: Point;
  /** Its carrier, with the key. */
  readonly needs: Points;
  premise(): Step;
}

/** A low estimate. It ends a walk that is bound to pass the limit, before the memory runs out. */
const STEPS_A_POSITION = 5;

class Stopped extends Error {}

class Certifier {
  readonly board: Board;
  private readonly knownForks: KnownForks = new Map();
  private positions = 0;

  constructor(
    private readonly search: Search,
    private readonly position: HexPosition,
    private readonly winner: Side,
  ) {
    this.board = new Board(position.columns, position.rows, colourOf(winner));
  }

  /**
   * A step for the edges that needs at most one more stone, which is the winner's move.
   * `lemmas` are the proofs so far that the loser's stones leave whole. New ones are added.
   */
  async winMoving(cells: Cells, lemmas: Step[]): Promise<Step> {
    return this.afterFillIn(cells, async (filled) => {
      const verdict = await this.search.decide({
        ...this.position,
        cells: filled,
        toMove: this.winner,
      });
      if (!verdict) throw new Stopped();
      if (verdict !== 'win') throw new Error('the solver contradicts itself');
      const move = this.search.solver.bestCell();
      return this.winWaiting(move < 0 ? filled : filled.with(move, stoneOf(this.winner)), lemmas);
    });
  }

  /** A step for the edges that holds with the loser to move. */
  winWaiting(cells: Cells, lemmas: Step[]): Promise<Step> {
    return this.afterFillIn(cells, (filled) => this.answerAll(filled, lemmas));
  }

  setOf(cells: Cells, stone: Stone): Points {
    let set = 0n;
    cells.forEach((each, cell) => each === stone && (set |= this.board.only[cell]));
    return set;
  }

  /** The fill-in is the solver's own, so that the positions are those of its table. */
  private async afterFillIn(cells: Cells, prove: (filled: Cells) => Promise<Step>): Promise<Step> {
    const { filled, pairs } = fillIn(this.search.solver, cells);
    const step = await prove(filled);
    const isOwn = ([cell]: Pair): boolean => filled[cell] === stoneOf(this.winner);
    const move = step.stones & this.setOf(filled, EMPTY);
    const own = this.setOf(cells, stoneOf(this.winner)) | move;
    return unfilled(this.board, step, own, pairs.filter(isOwn));
  }

  private async answerAll(cells: Cells, allLemmas: Step[]): Promise<Step> {
    const { board, winner } = this;
    const loser = opponentOf(winner);
    const [own, empty] = [this.setOf(cells, stoneOf(winner)), this.setOf(cells, EMPTY)];
    const blocked = this.setOf(cells, stoneOf(loser));
    const lemmas = allLemmas.filter(({ stones, carrier }) => ((stones | carrier) & blocked) === 0n);
    const inherited = lemmas.length;
    const threats: Threat[] = [];
    let [read, searched] = [0, false];
    let ranking: Point[] | undefined;
    let proof: Step | null = null;

    while (!(proof = this.readLemmas(lemmas.slice(read), empty, threats))) {
      read = lemmas.length;
      const { chosen, open } = cover(empty, threats);
      const sketch = Sketch.of(board, { stones: own, carrier: empty });
      const moves = chosen.length > 0 || searched ? board.cellsIn(open) : [];
      const kills = moves.flatMap((move) => sketch.killOf(move) ?? []);
      const left = moves.filter((move) => !kills.some((kill) => kill.move === move));
      if (chosen.length > 0 && left.length === 0) {
        lemmas.push(shrunk(board, this.forkOf(chosen, kills, own), own));
      } else if (!searched) {
        searched = true;
        lemmas.push(...this.readConnections(cells, own, threats));
      } else {
        ranking ??= rankMoves(this.search.solver, cells, loser);
        const move = ranking.find((each) => left.includes(each)) ?? left[0] ?? moves[0];
        lemmas.push(await this.winMoving(cells.with(move, stoneOf(loser)), lemmas));
      }
    }
    for (const lemma of lemmas.slice(inherited)) allLemmas.push(lemma);
    return proof;
  }

  /** Returns a lemma that holds as it is. Those that lack one stone are added to the `threats`. */
  private readLemmas(lemmas: readonly Step[], empty: Points, threats: Threat[]): Step | null {
    for (const lemma of lemmas) {
      const missing = lemma.stones & empty;
      if (missing === 0n) return lemma;
      if ((missing & (missing - 1n)) !== 0n) continue;
      const key = this.board.only.indexOf(missing);
      threats.push({ key, needs: (lemma.carrier & empty) | missing, premise: () => lemma });
    }
    return null;
  }

  /** As `readLemmas`, for what an H-search finds. */
  private readConnections(cells: Cells, own: Points, threats: Threat[]): Step[] {
    const { board } = this;
    requireStepsWithinLimit(++this.positions * STEPS_A_POSITION);
    const links = listLinks(this.search.solver, cells, this.winner);
    const connections = new Connections(board, own, links, this.knownForks);
    const chain = connections.chain();
    if (chain) return [chain];
    const joints = connections.ofEdges();
    const full = joints.find(({ middle }) => board.has(own, middle));
    if (full) return [shrunk(board, connections.stepFor(full), own)];

    const seen = new Set<Points>();
    for (const joint of joints) {
      if (seen.size === seen.add(joint.needs).size) continue;
      const stones = own | board.only[joint.middle];
      const idle = Sketch.of(board, { stones, carrier: joint.needs }).concedeAll();
      threats.push({
        key: joint.middle,
        needs: joint.needs & ~board.setOf(idle.flat()),
        premise: () => shrunk(board, connections.stepFor(joint), stones, idle),
      });
    }
    return [];
  }

  private forkOf(threats: readonly Threat[], kills: readonly Kill[], own: Points): Step {
    const { board } = this;
    const branches = threats.map((threat) => ({ key: threat.key, premise: threat.premise() }));
    const patterned = kills.flatMap(({ move, pairs }) => [move, ...pairs.flat()]);
    const supported = withSupport(board, branches[0].premise, patterned, own);
    // A lemma's carrier may hold a stone by now. The loser cannot play there, so it needs no answer.
    const taken = board.cellsIn(branches.reduce((all, { premise }) => all & premise.carrier, own));
    branches[0].premise = taken.length > 0 ? add(board, supported, taken) : supported;
    return fork(board, branches, kills);
  }
}

/** `null` if the search is stopped first. */
export async function certify(
  search: Search,
  position: HexPosition,
  winner: Side,
): Promise<string | null> {
  const { cells, toMove } = position;
  const certifier = new Certifier(search, position, winner);
  const { board } = certifier;
  try {
    const proof = await (toMove === winner
      ? certifier.winMoving(cells, [])
      : certifier.winWaiting(cells, []));
    const cellsWith = (stone: Stone): Point[] => board.cellsIn(certifier.setOf(cells, stone));
    const [firstMove = null] = board.cellsIn(proof.stones & certifier.setOf(cells, EMPTY));
    const [black, white] = [cellsWith(BLACK), cellsWith(WHITE)];
    return writeCertificate({ board, black, white, toMove: colourOf(toMove), firstMove }, proof);
  } catch (error) {
    if (error instanceof Stopped) return null;
    throw error;
  }
}
