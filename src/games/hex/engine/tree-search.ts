import type { TaskControl } from '../../../game/engine.js';
import { MAX_HEX_SIMULATIONS } from '../../../base/limits.js';
import type { HexPosition } from '../rules/position.js';
import { UNPROVEN, visitsOf, type Method, type Tree, type TreeSettings } from './tree.js';

/** A tree with the limits of one analysis, which may search several roots. */
export class TreeSearch {
  /** The simulations from all roots. */
  nodes = 0;
  /** That of the present root. */
  method: Method = 'playouts';

  private stopped = false;
  private reuse: boolean;

  constructor(
    readonly tree: Tree,
    private readonly settings: TreeSettings,
    private readonly maxNodes: number,
    private readonly control: Pick<TaskControl, 'interrupted' | 'resume'>,
  ) {
    this.reuse = settings.reuse;
  }

  get seed(): number {
    return this.settings.seed;
  }

  /** Whether a limit has been met. */
  get spent(): boolean {
    return this.stopped || this.nodes >= this.maxNodes;
  }

  /** `wanted` is the method to use, unless the analysis is confined to playouts. */
  setRoot(position: HexPosition, wanted = this.settings.method): void {
    const method: Method = this.settings.method === 'playouts' ? 'playouts' : wanted;
    const seed = (this.seed + this.nodes) >>> 0;
    this.tree.setRoot(position, { ...this.settings, method, seed, reuse: this.reuse });
    this.reuse = true;
    this.method = method;
  }

  /** Adds so many simulations, or fewer if a limit or a proof comes first. Says whether it did. */
  async grow(simulations: number): Promise<boolean> {
    const { tree, control } = this;
    const elsewhere = this.nodes - tree.simulations;
    const goal = Math.min(tree.simulations + simulations, this.maxNodes - elsewhere);
    let open: boolean;
    do {
      await tree.grow(goal, control);
      this.nodes = elsewhere + tree.simulations;
      const root = tree.view([])!;
      this.stopped = visitsOf(root) >= MAX_HEX_SIMULATIONS || !(await control.resume());
      open = !this.spent && root.proof === UNPROVEN;
    } while (open && tree.simulations < goal);
    return open;
  }
}
