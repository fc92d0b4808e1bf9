// All that the search knows of the network: a board goes in, a win rate and priors come out.
import { Arena, Span } from '../../common/arena';
import { Board } from './board';
import { Features } from './features';
import { Network } from './network';
import { Random } from './random';

/** Enough for the features and the layers on the largest board. */
const SCRATCH_BYTES: usize = 160 << 10;

@unmanaged
export class Evaluator {
  private random: Random;
  private features: Features;
  private network: Network;

  /** The most that `create` takes from its arena, for the weights at this address. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- All weights have one shape.
  static bytesFor(weights: usize): usize {
    return SCRATCH_BYTES;
  }

  /** It judges whatever position `board` holds at the time. */
  static create(arena: Arena, board: Board, random: Random, weights: usize): Evaluator {
    const evaluator = arena.make<Evaluator>();
    evaluator.random = random;
    evaluator.features = Features.create(arena, board, random);
    evaluator.network = Network.create(arena, board, weights);
    return evaluator;
  }

  /** The win rate of the side to move. Turning the board at random evens out the errors. */
  evaluate(): f32 {
    this.features.extract(this.random.below(2) == 1);
    return this.network.run(this.features);
  }

  /** After `evaluate`: the probability of each cell. */
  @inline get policy(): Span<f32> {
    return this.network.policy;
  }

  /** After `evaluate`: false only if the side to move has surely not lost the game already. */
  @inline get mayHaveLost(): bool {
    return this.features.playoutWins == 0;
  }
}
