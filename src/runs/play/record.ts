// A game in play as a record, with all that the record held which it was taken up from.
import type { GameRecord, MoveNode, RecordFormats, Tag } from '../../records/record.js';
import { updateAt } from '../../records/tree.js';
import type { Table } from './table.js';

/** `tags` are those of the record that the game was taken up from. */
export function recordAt<Position>(
  formats: RecordFormats<Position>,
  table: Table<Position>,
  tags: readonly Tag[] = [],
): GameRecord<Position> {
  const root = table.root();
  if (tags.length === 0) return { tags: formats.makeTags(table.summary()), root };
  if (!table.isChanged) return { tags, root };

  const [{ name: resultName }] = formats.makeTags({ result: '1-0' });
  const retagged = [
    ...tags.filter(({ name }) => name !== resultName),
    ...formats.makeTags({ result: table.summary().result }),
  ];
  // The header's result was that of the former main line, at whose end it is kept.
  const { result } = formats.summarise({ tags, root });
  const noted = (node: MoveNode<Position>): MoveNode<Position> => ({
    ...node,
    comment: [node.comment, `Result: ${result}`].filter(Boolean).join('\n'),
  });
  return { tags: retagged, root: result ? updateAt(root, table.formerEnd(), noted) : root };
}
