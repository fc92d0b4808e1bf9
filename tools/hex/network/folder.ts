// The folder that the shards of a run share. Every file is written atomically.
//
//     network-G.bin      the weights of generation G
//     checkpoint         where the learning stands, with the weights to play with
//     games/ROUND-…      games that a shard played
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import type { Learning } from './learner.js';
import { samplesOf, type Sample, type Turn } from './samples.js';

export interface Checkpoint extends Learning {
  round: number;
  /** How many have been learnt from. */
  positions: number;
}

export class RunFolder {
  /** By the file that they came from, oldest first. */
  private readonly window = new Map<string, Sample[]>();

  constructor(private readonly path: string) {
    mkdirSync(join(path, 'games'), { recursive: true });
  }

  private read<Value>(name: string): Value | null {
    const file = join(this.path, name);
    return existsSync(file) ? (deserialize(readFileSync(file)) as Value) : null;
  }

  private write(name: string, value: unknown): void {
    writeFileAtomic.sync(join(this.path, name), serialize(value));
  }

  readCheckpoint(): Checkpoint | null {
    return this.read('checkpoint');
  }

  writeCheckpoint(checkpoint: Checkpoint): void {
    this.write('checkpoint', checkpoint);
  }

  readGeneration(generation: number): Uint8Array {
    return readFileSync(join(this.path, `network-${generation}.bin`));
  }

  writeGeneration(generation: number, weights: Uint8Array): void {
    writeFileAtomic.sync(join(this.path, `network-${generation}.bin`), Buffer.from(weights));
  }

  /** A name for a shard's next games that no file has. Names sort by their round. */
  nameForGames(round: number, shard: number): string {
    for (let count = 0; ; count++) {
      const name = `${String(round).padStart(7, '0')}-${shard}-${count}.games`;
      if (!existsSync(join(this.path, 'games', name))) return name;
    }
  }

  writeGames(name: string, games: readonly Turn[][]): void {
    this.write(join('games', name), games);
  }

  /** Takes in the games that have come since the last call, and returns their samples. */
  collect(): Sample[] {
    const names = readdirSync(join(this.path, 'games')).filter((name) => name.endsWith('.games'));
    const fresh = names.filter((name) => !this.window.has(name)).sort();
    return fresh.flatMap((name) => {
      const samples = this.read<Turn[][]>(join('games', name))!.flatMap(samplesOf);
      this.window.set(name, samples);
      return samples;
    });
  }

  /** The newest `count` samples or a few more. Older games are deleted. */
  newest(count: number): Sample[] {
    let total = 0;
    for (const [name, samples] of [...this.window].reverse()) {
      if (total >= count) {
        rmSync(join(this.path, 'games', name));
        this.window.delete(name);
      }
      total += samples.length;
    }
    return [...this.window.values()].flat();
  }
}
