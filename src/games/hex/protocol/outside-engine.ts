// An outside Hex engine in a match: we are the board program, and speak HTP to it.
import { InputError, quote } from '../../../base/errors.js';
import type {
  Contestant,
  EngineChannel,
  GameSoFar,
  OutsideEngine,
} from '../../../game/contestant.js';
import { stoneOf, swapMove } from '../rules/game.js';
import { BLACK, cellIndex, cellName, EMPTY, type HexPosition } from '../rules/position.js';

interface Reply {
  readonly ok: boolean;
  readonly text: string;
}

export class HtpContestant implements Contestant<HexPosition> {
  private channel: EngineChannel | null = null;
  /** The stones on the engine's own board, by cell. */
  private stones = new Map<number, number>();
  private maySwap: boolean | null = null;

  constructor(private readonly engine: OutsideEngine) {}

  async prepare({ columns, rows }: HexPosition): Promise<void> {
    if (!this.channel) {
      this.channel = this.engine.start();
      this.maySwap = null;
      // HTP has no standard time a move. An engine that lacks ours is told by its set-up lines.
      const { timeMs } = this.engine.limits;
      if (timeMs !== undefined) await this.ask(`set_time ${timeMs / 1000}`);
      for (const line of this.engine.setup) await this.demand(line, InputError);
    }
    await this.demand(`boardsize ${columns} ${rows}`, InputError);
    await this.clearBoard();
  }

  async move(game: GameSoFar<HexPosition>): Promise<string> {
    const { position } = game;
    const swap = swapMove(position);
    if (this.maySwap !== (swap !== null)) {
      this.maySwap = swap !== null;
      await this.ask(`param_game allow_swap ${Number(this.maySwap)}`);
    }
    await this.showStones(game);
    const colour = position.toMove === 'first' ? 'black' : 'white';
    const move = (await this.demand(`genmove ${colour}`)).toLowerCase();
    // Engines differ on which swap their word means. Both come to the same game, so we play ours,
    // and set up the board again afterwards.
    if (swap && /^swap(-pieces|-sides)?$/.test(move)) {
      await this.clearBoard();
      return swap;
    }
    this.stones.set(cellIndex(position.columns, move), stoneOf(position.toMove));
    return move;
  }

  close(): void {
    this.channel?.close();
    this.channel = null;
  }

  /** Brings the engine's board up to date with plain stones, as HexGui does. */
  private async showStones({ moves, position }: GameSoFar<HexPosition>): Promise<void> {
    const { cells, columns } = position;
    if ([...this.stones].some(([cell, stone]) => cells[cell] !== stone)) await this.clearBoard();
    const turnOf = (cell: number): number => moves.lastIndexOf(cellName(columns, cell));
    const fresh = [...cells.keys()].filter(
      (cell) => cells[cell] !== EMPTY && !this.stones.has(cell),
    );
    for (const cell of fresh.sort((one, other) => turnOf(one) - turnOf(other))) {
      await this.demand(
        `play ${cells[cell] === BLACK ? 'black' : 'white'} ${cellName(columns, cell)}`,
      );
      this.stones.set(cell, cells[cell]);
    }
  }

  private async clearBoard(): Promise<void> {
    await this.demand('clear_board');
    this.stones.clear();
  }

  /** A reply runs from a line that begins with = or ? to an empty one. We need only its first. */
  private async ask(command: string): Promise<Reply> {
    const { channel } = this;
    if (!channel) throw new Error('it was closed');
    channel.send(command);
    const first = await channel.expect(/^[=?]/);
    await channel.expect(/^\s*$/);
    return { ok: first[0] === '=', text: first.replace(/^.\d*/, '').trim() };
  }

  private async demand(
    command: string,
    Failure: new (text: string) => Error = Error,
  ): Promise<string> {
    const { ok, text } = await this.ask(command);
    if (!ok) throw new Failure(`${this.engine.name} refused ${quote(command)}: ${quote(text)}`);
    return text;
  }
}
