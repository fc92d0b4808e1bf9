// A game in the terminal, for any game: the person's commands and the engine's replies.
import { homedir } from 'node:os';
import type { Analysis, SearchOptions } from '../../game/analysis.js';
import type { OpeningBook } from '../../game/book.js';
import { describeValue } from '../../study/describe.js';
import type { Engine } from '../../game/engine.js';
import { InputError, messageOf, requireInteger, ResourceError } from '../../base/errors.js';
import { describeOutcome, type Game, type Move } from '../../game/game.js';
import { MAX_LEVEL } from '../../base/limits.js';
import { wrap } from '../../base/text.js';
import type { EngineClient } from '../../worker/client.js';
import { formatTable, print, showStatus, warn } from '../output.js';
import type { Ask } from './prompt.js';
import type { Saver } from './saver.js';
import type { Table } from '../../runs/play/table.js';

const HINT_PLIES = 6;

const HELP = [
  ['moves', 'list the legal moves; type one to play it'],
  ['hint', "show the engine's choice at full strength"],
  ['undo', 'take back your last move, and the reply'],
  ['board', 'draw the board again'],
  ['level N', `set the engine's level, from 1 to ${MAX_LEVEL}`],
  ['save FILE', 'save the game (save! replaces a file; save alone prints the game)'],
  ['resign', 'give the game up'],
  ['quit', 'leave'],
];

export interface Setting<Position> {
  readonly game: Game<Position>;
  readonly table: Table<Position>;
  readonly engine: EngineClient<Engine<unknown>>;
  readonly book?: OpeningBook<Position>;
  readonly search: SearchOptions;
  readonly saver: Saver<Position>;
  /** The file that is kept up to date after every move. */
  readonly savePath?: string;
}

export class Dialogue<Position> {
  private level: number | undefined;

  constructor(private readonly setting: Setting<Position>) {
    this.level = setting.search.level;
  }

  async run(ask: Ask): Promise<void> {
    const { game, table } = this.setting;
    const watching = !Object.values(table.seats).includes('person');
    if (!watching) print(`${game.title}. ${this.describeSeats()} Type a move, or help.`);
    this.showBoard();
    for (;;) {
      const over = table.outcome !== null;
      if (over && watching) return;
      if (!over && table.seats[table.side] === 'engine') {
        await this.reply();
        continue;
      }
      const line = await ask(over ? 'undo, save or quit> ' : `${game.sides[table.side]}> `);
      // Nothing has echoed the end of this line.
      if (line === null || !process.stdin.isTTY) print(line ?? '');
      if (line === null || /^(quit|exit|q)$/i.test(line)) return;
      await this.obey(line).catch((error: unknown) => {
        if (!(error instanceof InputError || error instanceof ResourceError)) throw error;
        print(error.message);
      });
    }
  }

  private async obey(line: string): Promise<void> {
    const { game, table } = this.setting;
    const [word] = line.split(/\s/, 1);
    const argument = line.slice(word.length).trim();
    switch (word.toLowerCase()) {
      case '':
        return;
      case 'help':
      case '?':
        return print(formatTable(HELP));
      case 'board':
        return this.showBoard();
      case 'level':
        if (argument)
          this.level = requireInteger('the level', Number(argument) || argument, 1, MAX_LEVEL);
        return print(`The engine plays at level ${this.level ?? MAX_LEVEL}.`);
      case 'save':
      case 'save!':
        return this.save(argument, word.endsWith('!'));
      case 'undo':
        if (!table.undo()) throw new InputError('there is no move of yours to take back');
        return this.changed();
    }
    if (table.outcome) throw new InputError('the game is over');
    if (/^moves$/i.test(line)) return print(wrap(game.legalMoves(table.position), ' '));
    if (/^hint$/i.test(line)) return this.hint();
    if (/^resign$/i.test(line)) return this.resign();
    await this.play(game.parseMove(table.position, line));
  }

  private describeSeats(): string {
    const { game, table } = this.setting;
    if (table.seats.first === table.seats.second) return 'You play both sides.';
    return `You play ${game.sides[table.seats.first === 'person' ? 'first' : 'second']}.`;
  }

  private showBoard(): void {
    const { game, table } = this.setting;
    print(`\n${game.draw(table.position)}\n`);
    if (table.outcome) print(`${describeOutcome(game, table.outcome)}.`);
  }

  /** A failure to save is told, but must not end the game that it failed to keep. */
  private async changed(): Promise<void> {
    const { table, saver, savePath } = this.setting;
    try {
      if (savePath !== undefined) await saver.save(table, savePath, { advice: 'use save!' });
    } catch (error) {
      warn(messageOf(error));
    }
    this.showBoard();
  }

  private play(move: Move): Promise<void> {
    const { table } = this.setting;
    const exchanged = table.play(move) && table.seats.first !== table.seats.second;
    if (exchanged) print(`The sides are exchanged. ${this.describeSeats()}`);
    return this.changed();
  }

  private async think(level: number | undefined): Promise<Analysis> {
    const { engine, book, table, search } = this.setting;
    const answer = book?.answer(table.position, { ...search, level });
    if (answer) return answer;
    showStatus('thinking…');
    return engine.analyse(table.position, { ...search, level }).finally(() => showStatus(''));
  }

  private async reply(): Promise<void> {
    const { game, table, saver } = this.setting;
    const { bestMove } = await this.think(this.level).catch((error: unknown) => {
      print(`The game so far:\n${saver.format(table)}`);
      throw error;
    });
    print(`${game.sides[table.side]} plays ${bestMove}`);
    await this.play(bestMove!);
  }

  private async hint(): Promise<void> {
    const { bestMove, lines } = await this.think(MAX_LEVEL);
    const [best] = lines;
    const why = best
      ? `: ${describeValue(best)}, by ${best.pv.slice(0, HINT_PLIES).join(' ')}`
      : '';
    print(`Try ${bestMove}${why}`);
  }

  private resign(): Promise<void> {
    const { game, table } = this.setting;
    try {
      table.play(game.parseMove(table.position, 'resign'));
    } catch {
      table.concede();
    }
    return this.changed();
  }

  private async save(argument: string, force: boolean): Promise<void> {
    const { table, saver } = this.setting;
    if (/^(["'])(?!.*\1$)/.test(argument)) throw new InputError('the quote is not closed');
    const path = argument.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
    if (!path) return print(saver.format(table).trimEnd());
    await saver.save(table, path, { force, advice: 'use save!' });
    print(`Saved to ${path}.`);
  }
}
