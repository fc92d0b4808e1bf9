// The worker of a review or a batch, which puts one question to the engine about each record.
import type { EngineKind } from '../game/engine.js';
import type { GameRecord, ReadResult } from '../records/record.js';
import { EngineClient } from '../worker/client.js';
import type { DoneItem, JobWorker } from './job.js';
import type { FailedItem } from './result-schema.js';

export interface RecordQuestion<Position, Tasks, Answer> {
  readonly game: string;
  readonly engine?: EngineKind;
  /** Where the records come from; `null` if they were given as text. */
  readonly file: string | null;
  /** The answer, or why this record has none. */
  ask(engine: EngineClient<Tasks>, record: GameRecord<Position>): Promise<Answer | string>;
}

export function recordWorker<Position, Tasks, Answer extends object>(
  question: RecordQuestion<Position, Tasks, Answer>,
): JobWorker<ReadResult<Position>, (DoneItem & Answer) | FailedItem> {
  const engine = new EngineClient<Tasks>(question.game, { engine: question.engine });
  return {
    async run(read) {
      const { index, line } = read;
      const answer = read.ok ? await question.ask(engine, read.record) : read.error;
      if (typeof answer === 'string') {
        return { index, ok: false, error: answer, file: question.file, line };
      }
      const warnings = read.ok && read.warnings.length > 0 ? read.warnings : undefined;
      return { index, ok: true, warnings, ...answer };
    },
    close: () => engine.close(),
  };
}
