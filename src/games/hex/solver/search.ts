// Runs a solver in slices, within one request's limits. Between two slices every thread is at rest,
// so that is when the root is read and the findings are saved.
import type { Limits } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import type { Core } from '../../../runtime/core.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import type { Size } from '../rules/board.js';
import type { HexPosition } from '../rules/position.js';
import { Solver, type SolvedAs, type SolverSettings } from './binding.js';
import type { Keeper } from './keeper.js';

const DEFAULT_MEMORY_MB = 128;
/** For each thread. A count and no time, so that one thread always searches the same nodes. */
const SLICE_NODES = 2000;
/** The first slice is short, and on one thread: most positions take less than waking the others. */
const FIRST_SLICE_NODES = 50;

export interface SearchSettings extends Limits, Pick<SolverSettings, 'ends'> {
  readonly threads?: number;
  readonly memoryMb?: number;
}

type Control = Pick<TaskControl, 'interrupted' | 'resume' | 'elapsedMs'>;

export class Search {
  /** Whether a limit or a stop has ended the request. */
  stopped = false;
  /** Of the position that is being decided, as the last slice left it. */
  root: ReturnType<Solver['root']> | null = null;
  /** Called after each node of the first thread's. */
  onPoll = (): void => {};

  private pastNodes = 0;
  private running = false;
  private keeper?: Keeper;
  private saved = { nodes: 0, atMs: 0 };

  private constructor(
    readonly solver: Solver,
    private readonly limits: Limits,
    private readonly control: Control,
  ) {}

  /** Its solver must be freed. */
  static async open(
    core: Core<Exports>,
    size: Size,
    settings: SearchSettings,
    control: Control,
  ): Promise<Search> {
    const { threads = 1, memoryMb = DEFAULT_MEMORY_MB, depth: maxDepth, ends } = settings;
    const helpers = await core.helpers.prepare(threads - 1);
    return new Search(
      new Solver(core, size, { memoryMb, maxDepth, helpers, ends }),
      settings,
      control,
    );
  }

  get nodes(): number {
    return this.pastNodes + (this.running ? this.solver.nodes : 0);
  }

  /** Starts from the keeper's findings, and gives it the new ones at its intervals. */
  async keepWith(keeper: Keeper): Promise<void> {
    this.keeper = keeper;
    await keeper.load(this.solver);
  }

  async save(): Promise<void> {
    await this.keeper?.save(this.solver, this.nodes - this.saved.nodes);
    this.saved = { nodes: this.nodes, atMs: this.control.elapsedMs() };
  }

  /** Searches until the position is decided, `budget` nodes are spent, or the request ends. */
  async decide(position: HexPosition, budget = Infinity): Promise<SolvedAs> {
    const { solver, control } = this;
    const { nodes: maxNodes = Infinity, depth: maxDepth = Infinity } = this.limits;
    const goal = Math.min(this.nodes + budget, maxNodes);
    let verdict: SolvedAs = null;
    this.root = null;
    while (!verdict && !this.stopped && this.nodes < goal) {
      const slice = this.root ? SLICE_NODES * (1 + solver.helpers) : FIRST_SLICE_NODES;
      verdict = await this.runSlice(position, Math.min(slice, goal - this.nodes));
      if (!verdict) this.root = solver.root();
      this.stopped =
        this.nodes >= maxNodes || solver.depth >= maxDepth || !(await control.resume());
      if (!this.stopped && this.isSaveDue()) await this.save();
    }
    return verdict;
  }

  private async runSlice(position: HexPosition, maxNodes: number): Promise<SolvedAs> {
    const { solver, control } = this;
    const poll = {
      interrupted: (): boolean => {
        this.onPoll();
        return control.interrupted() || this.isSaveDue();
      },
    };
    const inTeam = solver.helpers > 0 && this.root !== null;
    this.running = true;
    if (inTeam) this.pastNodes += await solver.searchInTeam(position, maxNodes, poll);
    const verdict = solver.search(position, inTeam ? 0 : maxNodes, poll);
    this.pastNodes += solver.nodes;
    this.running = false;
    return verdict;
  }

  private isSaveDue(): boolean {
    const { keeper, saved, control } = this;
    return keeper !== undefined && control.elapsedMs() >= saved.atMs + keeper.everyMs;
  }
}
