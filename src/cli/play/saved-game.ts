// What `play` saves: the game, with all that its record held, and the rest of its file.
import { InputError } from '../../base/errors.js';
import type { Setup } from '../../game/game.js';
import type { GameRecord, MoveNode, RecordFormats, Tag } from '../../records/record.js';
import { updateAt } from '../../records/tree.js';
import type { CliGame } from '../cli-game.js';
import { readPlainRecord } from '../plain-record.js';
import { openInput, recordsIn } from '../source.js';
import type { Table } from './table.js';

/** What a file holds around one game. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
}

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

/** The other games are written as `convert` would. If that could lose anything, it is refused. */
export async function readSurroundings<Position>(
  cli: CliGame<Position>,
  path: string,
  { record = 1, ...setup }: Setup & { record?: number },
): Promise<Surroundings> {
  const { game, formats } = cli;
  const source = openInput(path);
  if (!formats) return { before: (await readPlainRecord(game, source)).notes, after: '' };
  let [before, after] = ['', ''];
  // The other games need not be on the board that the options name.
  for await (const read of recordsIn({ ...cli, setupConflict: undefined }, source, setup, true)) {
    if (!read.ok || read.warnings.length > 0) {
      const problem = read.ok ? read.warnings[0] : read.error;
      throw new InputError(
        `${path} cannot be written again without loss (record ${read.index}: ${problem}): save to another file`,
      );
    }
    const text = formats.writers[0].write(read.record);
    if (read.index < record) before += `${text}\n`;
    if (read.index > record) after += `\n${text}`;
  }
  return { before, after };
}
