// What a format that holds less than a whole record leaves out, so that nothing goes unsaid.
import { listOr } from '../base/text.js';
import { allNodes } from './draft.js';
import type { GameRecord, RecordWriter } from './record.js';

/** What a record holds besides the moves of its main line. */
export function extrasOf({ tags, root }: GameRecord<unknown>): string[] {
  const nodes = allNodes(root);
  const holds = {
    'the header': tags.length > 0,
    variations: nodes.some(({ children }) => children.length > 1),
    comments: nodes.some(({ comment }) => comment),
    marks: nodes.some(({ judgement, properties }) => judgement || properties?.length),
  };
  return Object.entries(holds).flatMap(([part, held]) => (held ? part : []));
}

/** `a FEN cannot hold the moves or comments`, from what `leavesOut` gave; `null` for nothing. */
export function describeOmissions(
  { title }: Pick<RecordWriter<unknown>, 'title'>,
  parts: Iterable<string> = [],
): string | null {
  const list = listOr([...parts]);
  return list ? `a ${title} cannot hold ${list}` : null;
}
