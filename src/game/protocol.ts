// The contract of an engine protocol: what our engine needs to answer a board program.
import type { Analysis, SearchOptions } from './analysis.js';

export const DEFAULT_LIMITS = { timeMs: 1000 };

/** The board program's end of the dialogue. */
export interface Peer {
  /** What it says. A line of more than `MAX_PROTOCOL_LINE` characters may be cut after one more. */
  readonly lines: AsyncIterable<string>;
  /** Whether the lines were all written beforehand, so that their end is no sign of a crash. */
  readonly isScript: boolean;
  /** Sends at once, and resolves when there is room for more. */
  write(text: string): Promise<void>;
  /** For the person who runs it, outside the protocol. */
  warn(text: string): void;
}

/** An engine that searches elsewhere, so that commands are heard meanwhile. */
export interface RemoteEngine<Position, Found extends Analysis = Analysis> {
  analyse(
    position: Position,
    options: SearchOptions & { signal?: AbortSignal; onProgress?: (progress: Found) => void },
  ): Promise<Found>;
}

/** The way to run one further task of such an engine. */
export type RemoteTask<Name extends string, Request, Result> = (
  task: Name,
  request: Request,
  options?: { signal?: AbortSignal },
) => Promise<Result>;

export interface ProtocolSetting<Engine> {
  readonly engine: Engine;
  readonly version: string;
  /** How to search until a command says otherwise. Without a limit, `DEFAULT_LIMITS` hold. */
  readonly search: SearchOptions;
}

export function hasLimit({ timeMs, depth, nodes, clock }: SearchOptions): boolean {
  return (timeMs ?? depth ?? nodes ?? clock) !== undefined;
}

/** Unless told otherwise, a search with a depth or node limit starts afresh, and so can be repeated. */
export function shouldReuse({ reuse, depth, nodes }: SearchOptions): boolean {
  return reuse ?? (depth === undefined && nodes === undefined);
}
