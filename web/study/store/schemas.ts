// The rows of the study store. A change to any of them is a new version of the store and the backup.
import * as v from 'valibot';
import { CardSchema } from '../../../src/study/practice/repertoire.js';

export const STUDY_VERSION = 1;

/** A record that could not be read, or was read by a guess. */
const Remark = v.object({
  file: v.string(),
  index: v.number(),
  line: v.number(),
  text: v.string(),
  bad: v.boolean(),
});
export type Remark = v.InferOutput<typeof Remark>;

/** It is written with each segment, so it is true however the import ended. */
const ImportReport = v.object({
  added: v.number(),
  duplicates: v.number(),
  bad: v.number(),
  /** The first `MAX_IMPORT_REMARKS`. */
  remarks: v.array(Remark),
  /** From 0 to 1, which it reaches only at the end. */
  progress: v.number(),
});
export type ImportReport = v.InferOutput<typeof ImportReport>;

export const Collection = v.object({
  id: v.string(),
  game: v.string(),
  name: v.string(),
  /** Segments are numbered from 0, and never change once they are written. */
  segments: v.number(),
  /** The ids of games that are still in a segment, but no longer in the collection. */
  removed: v.array(v.string()),
  lastImport: v.nullable(ImportReport),
});
export type Collection = v.InferOutput<typeof Collection>;

/** A game as it was imported, in its standard format. Edits are saved work of the same id. */
export const StoredGame = v.object({ id: v.string(), text: v.string() });
export type StoredGame = v.InferOutput<typeof StoredGame>;

export const StoredRepertoire = v.object({
  id: v.string(),
  game: v.string(),
  name: v.string(),
  side: v.picklist(['first', 'second']),
  /** Its tree, in the game's standard format. */
  text: v.string(),
  cards: v.record(v.string(), CardSchema),
});
export type StoredRepertoire = v.InferOutput<typeof StoredRepertoire>;

/** `solved` is on a problem, and `mined` on a game whose problems have been made. */
export const Mark = v.object({ kind: v.picklist(['solved', 'mined']), id: v.string() });
export type Mark = v.InferOutput<typeof Mark>;
