// All that the threads of one search share.
import { Arena, Span } from '../../common/arena';
import { Lock } from '../../common/threads';
import { Experience } from './experience';
import { Lemmas } from './lemmas';
import { Table } from './table';

const CACHE_LINE_BYTES: usize = 64;
/** src/base/limits.ts has the same number. */
export const MAX_THREADS: i32 = 32;

@unmanaged
export class Findings {
  /** The positions expanded since `begin`. It comes first, for the atomic addition. */
  nodes: i32;
  nodeLimit: i32;
  /** The longest line with an undecided end so far. A search ends when that reaches the limit. */
  deepestPly: i32;
  plyLimit: i32;

  table: Table;
  lemmas: Lemmas;
  experience: Experience;
  /** For each thread, a hash of the position that it is searching, or 0 (teamwork.ts). */
  claims: Span<u32>;
  lock: Lock;

  /** Nothing is known yet. It takes all of the arena. */
  static create(arena: Arena, cellCount: i32): Findings {
    const findings = arena.make<Findings>();
    findings.plyLimit = i32.MAX_VALUE;
    findings.claims = arena.span<u32>(MAX_THREADS);
    findings.lock = arena.split(2 * CACHE_LINE_BYTES).make<Lock>();
    findings.experience = Experience.create(arena);
    findings.lemmas = Lemmas.create(arena, cellCount, findings.lock);
    findings.table = Table.create(arena, findings.lock);
    return findings;
  }

  begin(maxNodes: i32): void {
    this.nodes = 0;
    this.nodeLimit = maxNodes;
  }

  @inline countNode(): void {
    atomic.add<i32>(changetype<usize>(this), 1);
  }

  @inline isAtLimit(): bool {
    return this.nodes >= this.nodeLimit || this.deepestPly >= this.plyLimit;
  }
}
