// The HTML that puts a game of the workbench on another page.
import type { Game } from '../../src/game/game.js';
import { openingNode } from '../../src/records/draft.js';
import { writePlainRecord } from '../../src/records/plain-record.js';
import type { GameRecord, RecordFormats } from '../../src/records/record.js';
import { endOfLine, nodesAlong } from '../../src/records/tree.js';

export const USUAL_SCRIPT = 'node_modules/plybench/dist/embed/embed.js';

export interface Shared<Position = unknown> {
  readonly game: Game<Position>;
  readonly formats?: RecordFormats<Position>;
  /** Its cursor is the position on the board. */
  readonly record: GameRecord<Position>;
  readonly flipped?: boolean;
}

export interface SnippetOptions {
  readonly kind: 'diagram' | 'game' | 'problem';
  readonly engine: boolean;
  readonly script: string;
}

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

function contentOf<Position>(
  { game, formats, record }: Shared<Position>,
  kind: SnippetOptions['kind'],
): { text: string; ply?: number } {
  const write = (written: GameRecord<Position>): string =>
    formats ? formats.writers[0].write(written) : writePlainRecord(game, written);
  const { position, children, properties } = openingNode(record);
  if (kind === 'diagram') return { text: game.formatPosition(position) };
  if (kind === 'problem') {
    const { comment } = children === record.root.children ? record.root : { comment: undefined };
    const root = { move: null, position, children, comment, properties };
    return { text: write({ tags: [], root }), ply: 0 };
  }
  // `ply` counts along the main line, so from a variation the game opens where that leaves it.
  const { root, cursor = endOfLine(root) } = record;
  const fork = cursor.findIndex((index) => index > 0);
  const line = nodesAlong(root, fork < 0 ? cursor : cursor.slice(0, fork));
  const ply = line.filter(({ move }) => move !== null).length;
  const isInside = ply > 0 && line[line.length - 1].children.length > 0;
  return { text: write(record), ply: isInside ? ply : undefined };
}

/** It throws an `InputError` for a game that its format cannot hold. */
export function snippetOf<Position>(
  shared: Shared<Position>,
  { kind, engine, script }: SnippetOptions,
): string {
  const { text, ply } = contentOf(shared, kind);
  const attributes = [
    `game="${shared.game.id}"`,
    ply !== undefined && `ply="${ply}"`,
    // A problem turns its board to the solver by itself.
    shared.flipped && kind !== 'problem' && 'flipped',
    engine && kind !== 'diagram' && 'engine',
  ];
  return [
    `<script type="module" src="${escapeText(script).replaceAll('"', '&quot;')}"></script>`,
    `<plybench-${kind} ${attributes.filter(Boolean).join(' ')}>`,
    escapeText(text.trim()),
    `</plybench-${kind}>`,
  ].join('\n');
}
