// An outside checkers engine in a match: we are the board program, and speak Hub to it.
import type { CheckersPosition } from '../../../../games/checkers/rules/position.js';
import { InputError, quote } from '../../../../base/errors.js';
import type { GameSoFar, Player } from '../../../../runs/match/referee.js';
import { EngineProcess } from '../../../match/engine-process.js';
import type { Entrant } from '../../../match/entrant.js';
import {
  formatHubLine,
  formatHubMove,
  formatHubPosition,
  parseHubLine,
  parseHubMove,
} from './notation.js';

export class HubPlayer implements Player<CheckersPosition> {
  private process: EngineProcess | null = null;

  constructor(
    private readonly command: readonly string[],
    private readonly entrant: Entrant,
  ) {}

  async prepare(): Promise<void> {
    const process = this.process ?? (await this.start());
    process.send('new-game');
  }

  async move({ moves, position }: GameSoFar<CheckersPosition>): Promise<string> {
    const { process } = this;
    if (!process) throw new Error('it was closed');
    // The moves since the last capture or move of a man are all that the draw rules need.
    const { history } = position;
    const quiet = moves.slice(Math.max(0, moves.length - history.length));
    const pos = formatHubPosition(history[history.length - quiet.length] ?? position);
    process.send(
      formatHubLine('pos', { pos, moves: quiet.map(formatHubMove).join(' ') || undefined }),
    );
    const { timeMs, depth, nodes } = this.entrant.search;
    process.send(formatHubLine('level', { depth, nodes, 'move-time': timeMs && timeMs / 1000 }));
    process.send('go think');

    const move = parseHubLine(await process.expect(/^\s*done\b/)).values.get('move') ?? '';
    try {
      return parseHubMove(position, move);
    } catch {
      return move; // For the referee to refuse.
    }
  }

  close(): void {
    this.process?.close();
    this.process = null;
  }

  private async start(): Promise<EngineProcess> {
    const process = (this.process = new EngineProcess(this.command));
    process.send('hub');
    await process.expect(/^\s*wait\b/);
    for (const line of this.entrant.setup) process.send(line);
    process.send('init');
    const { command, values } = parseHubLine(await process.expect(/^\s*(ready|error)\b/));
    if (command === 'ready') return process;
    const message = quote(values.get('message') ?? '');
    throw new InputError(`${this.entrant.name} refused its set-up: ${message}`);
  }
}
