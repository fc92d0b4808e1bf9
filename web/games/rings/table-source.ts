import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { EngineKind } from '../../../src/game/engine.js';
import { messageOf } from '../../../src/base/errors.js';
import { formatRules, type Rules } from '../../../src/games/rings/rules/rules.js';
import type { Box, Table } from '../../../src/games/rings/tables/table.js';
import { createEngine } from '../../../src/worker/client.js';

export interface TableWish {
  readonly rules: Rules;
  readonly box: Box;
  readonly engine: EngineKind;
}

/** Keeps one table filled for its host. The old table stays until the new one is ready. */
export class TableSource implements ReactiveController {
  table: Table | null = null;
  /** The share of the fill that is done, or `null` while none runs. */
  progress: number | null = null;
  error = '';

  private key = '';
  private running: AbortController | null = null;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** The table, if it is the one that is wanted. */
  get current(): Table | null {
    return this.progress === null ? this.table : null;
  }

  hostDisconnected(): void {
    this.want(null);
  }

  want(wish: TableWish | null): void {
    const key = wish ? [wish.engine, wish.box, formatRules(wish.rules)].join() : '';
    if (key === this.key) return;
    this.key = key;
    this.running?.abort();
    this.running = null;
    this.error = '';
    this.progress = wish && 0;
    if (wish) void this.fill(wish);
    else this.table = null;
  }

  /** Each fill has a worker of its own, since a core never gives its memory back. */
  private async fill({ rules, box, engine }: TableWish): Promise<void> {
    const running = (this.running = new AbortController());
    const client = createEngine('rings', { engine });
    const show = (change: Partial<TableSource>): void => {
      if (running.signal.aborted) return;
      Object.assign(this, change);
      this.host.requestUpdate();
    };
    try {
      const options = {
        signal: running.signal,
        onProgress: (progress: number) => show({ progress }),
      };
      show({ table: await client.run('table', { rules, box }, options), progress: null });
    } catch (error) {
      show({ table: null, progress: null, error: messageOf(error) });
    } finally {
      client.close();
    }
  }
}
