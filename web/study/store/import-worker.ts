// Reads and indexes games off the page's thread. The page follows its progress in the store.
import { expose } from 'comlink';
import { loadStudied } from '../../../src/study/games/registry.js';
import type { Piece } from '../../analysis/pieces.js';
import { importFiles, importStored } from './import.js';
import type { Collection, StoredGame } from './schemas.js';

const stopper = new AbortController();

/** The page decodes the files, since it has the decoder already, and that is large. */
type Pull = (file: number) => Promise<Piece | void>;

async function* pulled(pull: Pull, file: number): AsyncGenerator<Piece> {
  for (let piece = await pull(file); piece; piece = await pull(file)) yield piece;
}

const service = {
  async importFiles({ game, id }: Collection, names: readonly string[], pull: Pull): Promise<void> {
    const files = names.map((name, file) => ({ name, pieces: pulled(pull, file) }));
    return importFiles(await loadStudied(game), id, files, stopper.signal);
  },
  importStored: async ({ game, id }: Collection, games: readonly StoredGame[]): Promise<string[]> =>
    importStored(await loadStudied(game), id, games),
  stop: (): void => stopper.abort(),
};

export type ImportService = typeof service;

expose(service);
