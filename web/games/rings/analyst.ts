import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { EngineKind } from '../../../src/game/engine.js';
import { messageOf } from '../../../src/base/errors.js';
import { MAX_LINES } from '../../../src/base/limits.js';
import { analyseFromTable, type Findings } from '../../../src/games/rings/engine/analysis.js';
import { formatPosition, type RingsPosition } from '../../../src/games/rings/rules/position.js';
import { mapTriple, sameRules } from '../../../src/games/rings/rules/rules.js';
import { contains, type Table } from '../../../src/games/rings/tables/table.js';
import type { RingsEngine } from '../../../src/games/rings/tasks.js';
import { createEngine, type EngineClient } from '../../../src/worker/client.js';

const EVERY_LINE = { lines: MAX_LINES };

/** Analyses one position for its host: at once where the table holds it, and else in a worker. */
export class Analyst implements ReactiveController {
  /** `null` while the worker is busy, and after an error. */
  findings: Findings | null = null;
  error = '';

  private key = '';
  private client: EngineClient<RingsEngine> | null = null;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.key = '';
    this.client?.close();
  }

  want(position: RingsPosition, table: Table, engine: EngineKind): void {
    const key = `${engine} ${formatPosition(position)}`;
    if (key === this.key) return;
    if (!this.key.startsWith(engine)) {
      this.client?.close();
      this.client = createEngine('rings', { engine });
    }
    this.key = key;
    this.error = '';
    const isHeld =
      sameRules(table.rules, position.rules) &&
      contains(table.box, mapTriple(position.piles, Number));
    this.findings = isHeld ? analyseFromTable(table, position, EVERY_LINE) : null;
    if (!isHeld) void this.ask(position, key);
  }

  private async ask(position: RingsPosition, key: string): Promise<void> {
    try {
      const findings = await this.client?.analyse(position, EVERY_LINE);
      if (key === this.key) this.findings = findings ?? null;
    } catch (error) {
      if (key === this.key) this.error = messageOf(error);
    }
    this.host.requestUpdate();
  }
}
