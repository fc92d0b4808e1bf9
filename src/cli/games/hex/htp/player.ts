// An outside Hex engine in a match: we are the board program, and speak HTP to it.
import { InputError, quote } from '../../../../base/errors.js';
import type { GameSoFar, Player } from '../../../../runs/match/referee.js';
import { stoneOf, swapMove } from '../../../../games/hex/rules/game.js';
import {
  BLACK,
  cellIndex,
  cellName,
  EMPTY,
  type HexPosition,
} from '../../../../games/hex/rules/position.js';
import { EngineProcess } from '../../../match/engine-process.js';
import type { Entrant } from '../../../match/entrant.js';

interface Reply {
  readonly ok: boolean;
  readonly text: string;
}

export class HtpPlayer implements Player<HexPosition> {
  private process: EngineProcess | null = null;
  /** The stones on the engine's own board, by cell. */
  private stones = new Map<number, number>();
  private maySwap: boolean | null = null;

  constructor(
    private readonly command: readonly string[],
    private readonly entrant: Entrant,
  ) {}

  async prepare({ columns, rows }: HexPosition): Promise<void> {
    if (!this.process) {
      this.process = new EngineProcess(this.command);
      this.maySwap = null;
      // HTP has no standard time a move. An engine that lacks ours is told by its set-up lines.
      const { timeMs } = this.entrant.search;
      if (timeMs !== undefined) await this.ask(`set_time ${timeMs / 1000}`);
      for (const line of this.entrant.setup) await this.demand(line, InputError);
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
    this.process?.close();
    this.process = null;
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
    const { process } = this;
    if (!process) throw new Error('it was closed');
    process.send(command);
    const first = await process.expect(/^[=?]/);
    await process.expect(/^\s*$/);
    return { ok: first[0] === '=', text: first.replace(/^.\d*/, '').trim() };
  }

  private async demand(
    command: string,
    Failure: new (text: string) => Error = Error,
  ): Promise<string> {
    const { ok, text } = await this.ask(command);
    if (!ok) throw new Failure(`${this.entrant.name} refused ${quote(command)}: ${quote(text)}`);
    return text;
  }
}
