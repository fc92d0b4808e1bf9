// The folder that the shards of a run share. Every file is written atomically.
//
//     network-G.bin      the weights of generation G
//     latest.bin         the weights to play with
//     checkpoint         where the optimiser stands
//     progress.json      how far the run has come
//     fresh/ROUND-…      games that a shard played
//     learnt/ROUND-…     the same, once a round has taken them in
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export interface Progress {
  readonly round: number;
  /** How many files of games have been learnt from. */
  readonly files: number;
}

const SHELVES = ['fresh', 'learnt'] as const;
type Shelf = (typeof SHELVES)[number];

export class RunFolder {
  readonly latest: string;
  readonly checkpoint: string;
  private readonly progress: string;

  constructor(private readonly path: string) {
    for (const shelf of SHELVES) mkdirSync(join(path, shelf), { recursive: true });
    this.latest = join(path, 'latest.bin');
    this.checkpoint = join(path, 'checkpoint');
    this.progress = join(path, 'progress.json');
  }

  readProgress(): Progress | null {
    return existsSync(this.progress) ? JSON.parse(readFileSync(this.progress, 'utf8')) : null;
  }

  writeProgress(progress: Progress): void {
    writeFileAtomic.sync(this.progress, JSON.stringify(progress));
  }

  generation(number: number): string {
    return join(this.path, `network-${number}.bin`);
  }

  keepLatestAs(generation: number): void {
    writeFileAtomic.sync(this.generation(generation), readFileSync(this.latest));
  }

  /** A name for a shard's next games that no file has. Names sort by their round. */
  nameForGames(round: number, shard: number): string {
    for (let count = 0; ; count++) {
      const name = `${String(round).padStart(7, '0')}-${shard}-${count}.games`;
      if (!SHELVES.some((shelf) => existsSync(this.games(shelf, name)))) return name;
    }
  }

  games(shelf: Shelf, name: string): string {
    return join(this.path, shelf, name);
  }

  /** The newest first. */
  namesOn(shelf: Shelf): string[] {
    const names = readdirSync(join(this.path, shelf)).filter((name) => name.endsWith('.games'));
    return names.sort().reverse();
  }

  /** Moves fresh games to the learnt ones, and deletes all but the newest `kept` of those. */
  shelve(names: readonly string[], kept: number): void {
    for (const name of names) renameSync(this.games('fresh', name), this.games('learnt', name));
    for (const name of this.namesOn('learnt').slice(kept)) rmSync(this.games('learnt', name));
  }
}
