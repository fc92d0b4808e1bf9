// An outside checkers engine in a match: we are the board program, and speak Hub to it.
import type { CheckersPosition } from '../rules/position.js';
import { InputError, quote } from '../../../base/errors.js';
import type {
  Contestant,
  EngineChannel,
  GameSoFar,
  OutsideEngine,
} from '../../../game/contestant.js';
import {
  formatHubLine,
  formatHubMove,
  formatHubPosition,
  parseHubLine,
  parseHubMove,
} from './notation.js';

export class HubContestant implements Contestant<CheckersPosition> {
  private channel: EngineChannel | null = null;

  constructor(private readonly engine: OutsideEngine) {}

  async prepare(): Promise<void> {
    const channel = this.channel ?? (await this.start());
    channel.send('new-game');
  }

  async move({ moves, position }: GameSoFar<CheckersPosition>): Promise<string> {
    const { channel } = this;
    if (!channel) throw new Error('it was closed');
    // The moves since the last capture or move of a man are all that the draw rules need.
    const { history } = position;
    const quiet = moves.slice(Math.max(0, moves.length - history.length));
    const pos = formatHubPosition(history[history.length - quiet.length] ?? position);
    channel.send(
      formatHubLine('pos', { pos, moves: quiet.map(formatHubMove).join(' ') || undefined }),
    );
    const { timeMs, depth, nodes } = this.engine.limits;
    channel.send(formatHubLine('level', { depth, nodes, 'move-time': timeMs && timeMs / 1000 }));
    channel.send('go think');

    const move = parseHubLine(await channel.expect(/^\s*done\b/)).values.get('move') ?? '';
    try {
      return parseHubMove(position, move);
    } catch {
      return move; // For the referee to refuse.
    }
  }

  close(): void {
    this.channel?.close();
    this.channel = null;
  }

  private async start(): Promise<EngineChannel> {
    const channel = (this.channel = this.engine.start());
    channel.send('hub');
    await channel.expect(/^\s*wait\b/);
    for (const line of this.engine.setup) channel.send(line);
    channel.send('init');
    const { command, values } = parseHubLine(await channel.expect(/^\s*(ready|error)\b/));
    if (command === 'ready') return channel;
    const message = quote(values.get('message') ?? '');
    throw new InputError(`${this.engine.name} refused its set-up: ${message}`);
  }
}
