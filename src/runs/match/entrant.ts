import type { SearchOptions } from '../../game/analysis.js';
import type { EngineKind } from '../../game/engine.js';

/** One of the two engines of a match, as plain data. */
export interface Entrant {
  readonly name: string;
  /** The program and arguments of an outside engine; `null` for ours. */
  readonly command: readonly string[] | null;
  /** Lines of its protocol, sent to an outside engine when it starts. */
  readonly setup: readonly string[];
  readonly engine?: EngineKind;
  /** The file of its opening book, if that is not the shipped one. */
  readonly bookFile?: string;
  /** An outside engine is told only the limits. */
  readonly search: SearchOptions;
}
