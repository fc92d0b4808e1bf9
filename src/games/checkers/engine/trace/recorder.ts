// The plain engine's search, which is the core's node for node, with a note of each visit.
import { Ordering } from '../plain/ordering.js';
import { OPEN, PlainSearcher } from '../plain/search.js';
import { Transpositions, withoutMove } from '../plain/transpositions.js';
import type { Ending } from './tasks.js';

export interface Switches {
  readonly ordering: boolean;
  readonly table: boolean;
  readonly pruning: boolean;
}

/** The window and the score are for the side to move there. */
export interface Visit {
  readonly occupied: number;
  readonly depth: number;
  readonly alpha: number;
  readonly beta: number;
  score: number;
  shortCut?: Ending;
  nodes: number;
  readonly children: Visit[];
}

class AsGenerated extends Ordering {
  protected override merit(): number {
    return 0;
  }
}

class ScoresOnly extends Transpositions {
  override recallScore(bucket: number, frame: number): number {
    return withoutMove(super.recallScore(bucket, frame));
  }
}

export class Recorder extends PlainSearcher {
  /** The visits to the root's children. */
  readonly visits: Visit[] = [];
  protected override readonly ordering: Ordering;
  protected override readonly table: Transpositions;
  private readonly line: Visit[] = [];

  constructor(
    weights: Int16Array,
    private readonly switches: Switches,
  ) {
    super(weights);
    this.ordering = new (switches.ordering ? Ordering : AsGenerated)(this.stack);
    this.table = new (switches.ordering ? Transpositions : ScoresOnly)(this.stack);
  }

  protected override search(frame: number, depth: number, alpha: number, beta: number): number {
    const occupied = this.stack.movers[frame] | this.stack.others[frame];
    const visit: Visit = { occupied, depth, alpha, beta, score: 0, nodes: 0, children: [] };
    const nodesBefore = this.nodes;
    this.line.push(visit);
    visit.score = super.search(frame, depth, alpha, beta);
    this.line.pop();
    visit.nodes = this.nodes - nodesBefore;
    // A search that met the limit on nodes has no score.
    if (!this.stopped) (this.line.at(-1)?.children ?? this.visits).push(visit);
    return visit.score;
  }

  protected override settles(record: number, score: number, depth: number, beta: number): boolean {
    const settled = this.switches.table && super.settles(record, score, depth, beta);
    // The shallow search of `prune` may be settled, and the node still need its own.
    if (settled && depth === this.visit.depth) this.visit.shortCut = 'table';
    return settled;
  }

  protected override prune(frame: number, depth: number, beta: number, lead: number): number {
    const bound = this.switches.pruning ? super.prune(frame, depth, beta, lead) : OPEN;
    if (bound !== OPEN && depth === this.visit.depth) this.visit.shortCut = 'pruned';
    return bound;
  }

  protected override searchChoice(...terms: [number, number, number, number, number]): number {
    const score = super.searchChoice(...terms);
    const { visit } = this;
    // Every step was hopeless.
    if (terms[2] === visit.depth && visit.children.length === 0) visit.shortCut ??= 'pruned';
    return score;
  }

  protected override appraise(frame: number, depth: number, beta: number): number {
    return this.switches.pruning ? super.appraise(frame, depth, beta) : this.estimate(frame);
  }

  protected override isHopeless(depth: number, lead: number): boolean {
    return this.switches.pruning && super.isHopeless(depth, lead);
  }

  protected override hasTriedEnough(depth: number, tried: number): boolean {
    return this.switches.pruning && super.hasTriedEnough(depth, tried);
  }

  protected override reduction(...terms: [number, number, number, number, boolean]): number {
    return this.switches.pruning ? super.reduction(...terms) : 0;
  }

  private get visit(): Visit {
    return this.line.at(-1)!;
  }
}
