import { resolve } from 'node:path';
import { InputError, ResourceError } from '../../base/errors.js';
import type { CliGame } from '../cli-game.js';
import { causeOf } from '../../base/node/cause.js';
import { holdsData, replaceFile } from '../../base/node/files.js';
import { writePlainRecord } from '../plain-record.js';
import type { Table } from './table.js';

/** Saves a game. It replaces only files of its own, unless it is told otherwise. */
export class Saver<Position> {
  private readonly own = new Set<string>();

  constructor(private readonly cli: CliGame<Position>) {}

  format(table: Table<Position>): string {
    const { game, formats } = this.cli;
    const root = table.root();
    if (!formats) return writePlainRecord(game, { tags: [], root });
    return formats.writers[0].write({ tags: formats.makeTags(table.summary()), root });
  }

  /** `advice` says how to have an existing file replaced. */
  save(table: Table<Position>, path: string, { force = false, advice = '' } = {}): void {
    try {
      if (!force && !this.own.has(resolve(path)) && holdsData(path)) {
        throw new InputError(`${path} exists: choose another name, or ${advice} to replace it`);
      }
      replaceFile(path, this.format(table));
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new ResourceError(`cannot save to ${path}: ${causeOf(error)}`);
    }
    this.own.add(resolve(path));
  }
}
