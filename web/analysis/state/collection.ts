import type { Game } from '../../../src/game/game.js';
import type { ReadResult, RecordFormats, RecordSummary } from '../../../src/records/record.js';
import { mainLine } from '../../../src/records/tree.js';
import { packRecord, type PackedRecord } from '../storage/packed-record.js';

const CHUNK_LENGTH = 4096;
/** Reading gives the page a turn this often, and shows the games so far. */
const SLICE_MS = 25;

export interface ListedGame extends RecordSummary {
  readonly index: number;
  readonly plies: number;
  readonly warnings: readonly string[];
  /** A tree holds a board at every node: ten thousand of them would take a gigabyte. */
  readonly packed: PackedRecord;
  readonly searchText: string;
}

export interface BadRecord {
  readonly index: number;
  readonly line: number;
  readonly error: string;
}

/** Without case or accents. */
function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The games of one file, and the records in it that could not be read. */
export class Collection<Position> {
  readonly games: ListedGame[] = [];
  readonly faults: BadRecord[] = [];
  /** The part of the text that has been read, from 0 to 1. */
  progress = 0;
  /** The words in the search field. */
  query = '';
  private cancelled = false;

  constructor(
    readonly name: string,
    private readonly game: Game<Position>,
    private readonly formats: RecordFormats<Position>,
  ) {}

  /** Throws an `InputError` for text that cannot be used; the games before the fault stay. */
  async read(text: string, onProgress: () => void): Promise<void> {
    const reader = this.formats.createReader();
    let sliceEnd = performance.now() + SLICE_MS;
    try {
      for (let start = 0; start < text.length && !this.cancelled; start += CHUNK_LENGTH) {
        this.add(reader.push(text.slice(start, start + CHUNK_LENGTH)));
        if (performance.now() < sliceEnd) continue;
        this.progress = start / text.length;
        onProgress();
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + SLICE_MS;
      }
      if (!this.cancelled) this.add(reader.end());
    } finally {
      this.progress = 1;
    }
  }

  cancel(): void {
    this.cancelled = true;
  }

  /** The games that have every word of the query in their number or header. */
  search(): readonly ListedGame[] {
    const words = fold(this.query).split(/\s+/).filter(Boolean);
    return this.games.filter(({ searchText }) => words.every((word) => searchText.includes(word)));
  }

  private add(results: readonly ReadResult<Position>[]): void {
    for (const result of results) {
      if (!result.ok) {
        this.faults.push(result);
        continue;
      }
      const { index, record, warnings } = result;
      const summary = this.formats.summarise(record);
      this.games.push({
        ...summary,
        index,
        warnings,
        plies: mainLine(record.root).filter(({ move }) => move !== null).length,
        packed: packRecord(this.game, record),
        searchText: fold(`#${index} ${Object.values(summary).join(' ')}`),
      });
    }
  }
}
