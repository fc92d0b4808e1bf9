// The knowledge's exports. src/games/hex/solver/knowledge.ts calls them.
import { Arena } from '../../common/arena';
import { KNOWLEDGE_BYTES } from './knowledge';
import { Reporter } from './report';

export function knowledgeBytes(): usize {
  return KNOWLEDGE_BYTES;
}

/** Works in `block`, which has `knowledgeBytes()`. `cells` has one byte a cell. */
export function reportKnowledge(
  block: usize,
  columns: i32,
  rows: i32,
  cells: usize,
  mover: i32,
): i32 {
  const reporter = Reporter.create(Arena.over(block, KNOWLEDGE_BYTES), columns, rows);
  reporter.knowledge.given.setUp(cells);
  return reporter.report(mover);
}
