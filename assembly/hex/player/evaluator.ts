// All that the search knows of the network: a board goes in, a win rate and priors come out.
import { Arena, Span } from '../../common/arena';
import { EMPTY } from '../colours';
import { Head, Network } from '../network/network';
import { Board } from './board';
import { Features } from './features';
import { Random } from './random';

/** Enough for the features and their playouts on the largest board. */
const FEATURE_BYTES: usize = 80 << 10;
/** The priors are the network's to this power. It is surer than it is right: flatter ones win matches. */
const PRIOR_POWER: f32 = 0.65;

@unmanaged
export class Evaluator {
  network: Network;
  /** After `evaluate`: the probability of each cell. */
  policy: Span<f32>;

  private board: Board;
  private random: Random;
  private features: Features;

  /** The most that `create` takes from its arena, for the weights at this address. */
  static bytesFor(weights: usize): usize {
    return FEATURE_BYTES + Network.bytesFor(weights);
  }

  /** It judges whatever position `board` holds at the time. */
  static create(arena: Arena, board: Board, random: Random, weights: usize): Evaluator {
    const evaluator = arena.make<Evaluator>();
    evaluator.network = Network.create(arena, weights, board.columns, board.rows);
    evaluator.policy = arena.span<f32>(board.cellCount);
    evaluator.board = board;
    evaluator.random = random;
    evaluator.features = Features.create(arena, board, random, evaluator.network);
    return evaluator;
  }

  /** The win rate of the side to move. Turning the board at random evens out the errors. */
  evaluate(): f32 {
    const logOdds = this.run(this.random.below(2) == 1);
    this.predictMoves();
    return 1 / (1 + Mathf.exp(-logOdds));
  }

  /** Runs the network on the board as it stands or `turned` by half a circle, for its log odds. */
  run(turned: bool): f32 {
    this.features.extract(turned);
    return this.network.run(this.features.playoutLogOdds);
  }

  /** After `evaluate`: false only if the side to move has surely not lost the game already. */
  @inline get mayHaveLost(): bool {
    return this.features.playoutWins == 0;
  }

  /** A softmax over the empty cells. */
  private predictMoves(): void {
    const policy = this.policy;
    const cellCount = policy.length;
    let highest = -f32.MAX_VALUE;
    for (let cell = 0; cell < cellCount; cell++) {
      const empty = this.board.stoneOn(cell) == EMPTY;
      const logit = select<f32>(this.network.logitOf(Head.POLICY, cell), -f32.MAX_VALUE, empty);
      policy[cell] = logit;
      if (logit > highest) highest = logit;
    }
    let total: f32 = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const odds = Mathf.exp(PRIOR_POWER * (policy[cell] - highest));
      policy[cell] = odds;
      total += odds;
    }
    for (let cell = 0; cell < cellCount; cell++) policy[cell] /= total;
  }
}
