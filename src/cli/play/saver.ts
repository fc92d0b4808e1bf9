import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, ResourceError } from '../../base/errors.js';
import { causeOf } from '../../base/node/cause.js';
import { holdsData, replaceFile } from '../../base/node/files.js';
import { writePlainRecord } from '../../records/plain-record.js';
import type { Tag } from '../../records/record.js';
import { recordAt } from '../../runs/play/record.js';
import type { Table } from '../../runs/play/table.js';
import type { CliGame } from '../cli-game.js';
import type { PositionFlags } from '../input.js';
import { readSurroundings, type Surroundings } from './surroundings.js';

/** Where the game was taken up from. */
export interface Origin {
  readonly input?: string;
  readonly flags: PositionFlags;
  readonly tags?: readonly Tag[];
}

/** The same for every name of a file. */
function realPathOf(path: string): string {
  return holdsData(path) ? realpathSync.native(path) : resolve(path);
}

/** Changes whenever the file is written. */
function editionOf(path: string): string {
  const { ino, size, mtimeMs } = statSync(path);
  return `${ino} ${size} ${mtimeMs}`;
}

/**
 * Saves a game. It replaces only files of its own, unless it is told otherwise, and in the file
 * that the game came from it replaces only that game.
 */
export class Saver<Position> {
  /** The files that we have written, or may write, each as we left it. */
  private readonly own = new Map<string, string>();
  private readonly source?: { readonly file: string; edition: string; around?: Surroundings };
  private isSourceWritten = false;

  constructor(
    private readonly cli: CliGame<Position>,
    private readonly origin: Origin,
  ) {
    const { input } = origin;
    if (input === undefined || !existsSync(input) || !holdsData(input)) return;
    this.source = { file: realPathOf(input), edition: editionOf(input) };
  }

  format(table: Table<Position>): string {
    const { game, formats } = this.cli;
    if (!formats) return writePlainRecord(game, { tags: [], root: table.root() });
    return formats.writers[0].write(recordAt(formats, table, this.origin.tags));
  }

  /** `advice` says how to have an existing file replaced. */
  async save(
    table: Table<Position>,
    path: string,
    { force = false, advice = '' } = {},
  ): Promise<void> {
    try {
      const isTaken = holdsData(path);
      if (isTaken && !force) this.requireOwn(path, advice);
      if (isTaken && realPathOf(path) === this.source?.file) await this.saveInPlace(table, path);
      else replaceFile(path, this.format(table));
      this.own.set(realPathOf(path), editionOf(path));
    } catch (error) {
      if (error instanceof InputError) throw error;
      const cause = causeOf(error instanceof ResourceError ? error.cause : error);
      throw new ResourceError(`cannot save to ${path}: ${cause}`);
    }
  }

  private requireOwn(path: string, advice: string): void {
    const edition = this.own.get(realPathOf(path));
    if (edition === editionOf(path)) return;
    const state = edition ? 'has been changed since it was saved' : 'exists';
    throw new InputError(`${path} ${state}: choose another name, or ${advice} to replace it`);
  }

  private async saveInPlace(table: Table<Position>, path: string): Promise<void> {
    const source = this.source!;
    if (editionOf(path) !== source.edition) {
      throw new InputError(`${path} has been changed since it was read: save to another file`);
    }
    source.around ??= await readSurroundings(this.cli, path, this.origin.flags);
    // Until there is something new to say, the file keeps its own layout.
    if (!this.isSourceWritten && this.cli.formats && !table.isChanged) return;
    replaceFile(path, source.around.before + this.format(table) + source.around.after);
    source.edition = editionOf(path);
    this.isSourceWritten = true;
  }
}
