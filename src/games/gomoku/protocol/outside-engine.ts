// An outside engine in a match: we are the manager, and speak the Gomocup protocol to it.
import { InputError, quote } from '../../../base/errors.js';
import type {
  Contestant,
  EngineChannel,
  GameSoFar,
  OutsideEngine,
} from '../../../game/contestant.js';
import { cellIndex, cellName, EMPTY, stoneOf, type GomokuPosition } from '../rules/position.js';
import { DEFAULT_ROW } from '../rules/rules.js';
import { formatPoint, OPPONENTS, OWN, parsePoint, UNLIMITED } from './notation.js';

const READINESS = /^\s*(?:OK|ERROR|UNKNOWN)\b/i;
const ANSWER = /^\s*(?:-?\d+\s*,|(?:SUGGEST|ERROR|UNKNOWN)\b)/i;

export class PiskvorkContestant implements Contestant<GomokuPosition> {
  private channel: EngineChannel | null = null;
  private size = 0;
  /** Whether the engine has been given this game's board. */
  private isPlaying = false;

  constructor(private readonly engine: OutsideEngine) {}

  async prepare({ size, row, exact }: GomokuPosition): Promise<void> {
    const { name, limits, setup } = this.engine;
    if (row !== DEFAULT_ROW) throw new InputError('the Gomocup protocol knows only rows of five');
    // An engine need not know RESTART: it is then started again.
    if (this.channel && (size !== this.size || (await this.refusalOf('RESTART')))) this.close();
    if (!this.channel) {
      this.channel = this.engine.start();
      const refusal = await this.refusalOf(`START ${size}`);
      if (refusal) throw new InputError(`${name} refused "START ${size}": ${quote(refusal)}`);
    }
    this.size = size;
    this.isPlaying = false;
    if (limits.timeMs !== undefined) this.send(`INFO timeout_turn ${limits.timeMs}`);
    this.send('INFO timeout_match 0', `INFO rule ${Number(exact)}`, ...setup);
  }

  async move(game: GameSoFar<GomokuPosition>): Promise<string> {
    const { size } = this;
    this.send(`INFO time_left ${UNLIMITED}`, ...this.requestFor(game));
    this.isPlaying = true;
    let answer = await this.expect(ANSWER);
    if (/^suggest/i.test(answer)) {
      this.send(answer.replace(/^suggest/i, 'PLAY'));
      answer = await this.expect(ANSWER);
    }
    try {
      return cellName(size, parsePoint(size, answer));
    } catch {
      // The referee reports it as an illegal move.
      return answer;
    }
  }

  close(): void {
    this.channel?.send('END');
    this.channel?.close();
    this.channel = null;
  }

  private requestFor({ moves, position }: GameSoFar<GomokuPosition>): string[] {
    const { size, cells, toMove } = position;
    const played = moves.map((move) => cellIndex(size, move));
    if (this.isPlaying) return [`TURN ${formatPoint(size, played[played.length - 1])}`];
    // Some engines take the colours from the order of the stones.
    const stones = [...cells.keys()]
      .filter((cell) => cells[cell] !== EMPTY)
      .sort((one, other) => played.indexOf(one) - played.indexOf(other))
      .map(
        (cell) => `${formatPoint(size, cell)},${cells[cell] === stoneOf(toMove) ? OWN : OPPONENTS}`,
      );
    return stones.length > 0 ? ['BOARD', ...stones, 'DONE'] : ['BEGIN'];
  }

  private async refusalOf(command: string): Promise<string | null> {
    this.send(command);
    const answer = await this.expect(READINESS);
    return /^ok/i.test(answer) ? null : answer;
  }

  private send(...lines: string[]): void {
    for (const line of lines) this.channel?.send(line);
  }

  private async expect(pattern: RegExp): Promise<string> {
    if (!this.channel) throw new Error('it was closed');
    return (await this.channel.expect(pattern)).trim();
  }
}
