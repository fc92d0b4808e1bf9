// What the guide learns from: the positions that a search expanded, and how they turned out.
import { Arena, Records } from '../../../common/arena';
import { UNKNOWN, WIN } from '../../knowledge/assess';
import { Random } from '../../player/random';
import { Expander } from '../expansion';
import { FEATURES } from '../features';
import { Node, NODE_BYTES } from '../node';
import { Table } from '../table';

/** A position with more candidates is left out. */
export const MAX_MOVES: i32 = 40;
/** Positions that took less work are kept in proportion, and those that took more weigh more. */
const FULL_WORK: f32 = 6;
const WORK_POWER: f32 = 0.3;

const HEADER_BYTES: usize = 16;
const CELLS_OFFSET: usize = HEADER_BYTES + NODE_BYTES;
const CORRECTIONS_OFFSET: usize = CELLS_OFFSET + 4 * MAX_MOVES;
const FEATURES_OFFSET: usize = CORRECTIONS_OFFSET + 4 * MAX_MOVES;
const EXAMPLE_BYTES: usize = FEATURES_OFFSET + 4 * FEATURES * MAX_MOVES;

@unmanaged
export class Example {
  count: i32;
  /** The index of the move that won, or -1 if the position was lost. */
  winner: i32;
  weight: f32;

  @inline get node(): Node {
    return changetype<Node>(changetype<usize>(this) + HEADER_BYTES);
  }

  @inline featuresOf(move: i32): usize {
    return changetype<usize>(this) + FEATURES_OFFSET + 4 * FEATURES * move;
  }

  /** What the search's experience added to the guide's log odds. */
  @inline correctionOf(move: i32): f32 {
    return load<f32>(changetype<usize>(this) + CORRECTIONS_OFFSET + 4 * move);
  }

  write(node: Node, expander: Expander): void {
    const start = changetype<usize>(this);
    const features = expander.features;
    this.count = features.count;
    this.node.copyFrom(node);
    memory.copy(this.featuresOf(0), features.address, 4 * FEATURES * this.count);
    for (let move = 0; move < this.count; move++) {
      const cell = features.cells[move];
      store<i32>(start + CELLS_OFFSET + 4 * move, cell);
      store<f32>(
        start + CORRECTIONS_OFFSET + 4 * move,
        expander.logOdds[cell] - expander.guessed[cell],
      );
    }
  }

  /** Returns whether the position was solved, and by one of its moves if it was won. */
  label(table: Table): bool {
    const node = this.node;
    table.recall(node);
    this.weight = Mathf.pow(max<f32>(node.work / FULL_WORK, 1), WORK_POWER);
    this.winner = -1;
    for (let move = 0; move < this.count && node.verdict == WIN; move++) {
      if (load<i32>(changetype<usize>(this) + CELLS_OFFSET + 4 * move) == node.move)
        this.winner = move;
    }
    return node.verdict == WIN ? this.winner >= 0 : node.verdict != UNKNOWN;
  }
}

/** A ring of the latest examples. The newest, from `labelled` on, still wait for their results. */
@unmanaged
export class Examples {
  labelled: i32;
  private noted: i32;
  private ring: Records<Example>;
  private random: Random;

  /** It takes all of the arena. */
  static create(arena: Arena, random: Random): Examples {
    const examples = arena.make<Examples>();
    examples.random = random;
    examples.ring = arena.records<Example>(<i32>(arena.room / EXAMPLE_BYTES), EXAMPLE_BYTES);
    return examples;
  }

  @inline at(serial: i32): Example {
    return this.ring.at(serial % this.ring.length);
  }

  note(node: Node, expander: Expander): void {
    const hasRoom = 2 * (this.noted - this.labelled) < this.ring.length;
    const count = expander.features.count;
    if (hasRoom && count > 0 && count <= MAX_MOVES) this.at(this.noted++).write(node, expander);
  }

  /** Gives the waiting examples their results, and keeps those that are worth it. */
  label(table: Table): void {
    for (let serial = this.labelled; serial < this.noted; serial++) {
      const example = this.at(serial);
      if (!example.label(table) || <f32>this.random.below(<i32>FULL_WORK) >= example.node.work)
        continue;
      const kept = changetype<usize>(this.at(this.labelled++));
      memory.copy(
        kept,
        changetype<usize>(example),
        example.featuresOf(example.count) - changetype<usize>(example),
      );
    }
    this.noted = this.labelled;
  }

  /** One from the newer half of the ring, which the waiting examples never reach. */
  draw(): Example {
    return this.at(this.labelled - 1 - this.random.below(min(this.labelled, this.ring.length / 2)));
  }
}
