// PDN 3.0. Captures are written in full, and a game ends in `*`, with its result in the header.
import type { GameRecord, MoveNode, Tag } from '../../../records/record.js';
import { wrap } from '../../../base/text.js';
import { sameBoard } from '../rules/board.js';
import { formatFen } from '../rules/fen.js';
import type { CheckersPosition } from '../rules/position.js';
import { START } from '../rules/rules.js';
import { escapeComment, formatProperty } from './escape.js';
import { GLYPH, JUDGEMENTS } from './lines.js';
import { standardDate, standardName, standardResult, START_TAGS } from './tags.js';
import { ENGLISH_GAME_TYPE } from './variants.js';

type Node = MoveNode<CheckersPosition>;

/** A node to write, then the variations that replace it, then the rest of its line. */
interface Pending {
  readonly node: Node;
  readonly variations: readonly Node[];
  readonly number: number;
  readonly opensVariation: boolean;
}

function formatTag(name: string, value: string): string {
  // The standard escapes only the quote, so a backslash is doubled only where it would escape.
  const escaped = value.replace(/"|\\(?=["\\\n]|$)|\n(?<=\][ \t]*\n)/g, '\\$&');
  return `[${name} "${escaped}"]`;
}

/** English checkers has five results. Any other wording is kept beside `*`. */
function formatResult(value: string): string[] {
  const result = standardResult(value);
  const wording = result || /^[*?\s]*$/.test(value) ? [] : [formatTag('ResultText', value)];
  return [formatTag('Result', result ?? '*'), ...wording];
}

function formatHeader({ tags, root }: GameRecord<CheckersPosition>): string[] {
  const header = tags.flatMap(({ name, values }) =>
    values.map((value) => ({ name: standardName(name), value })),
  );
  const ownResults = header.some(({ name }) => name === 'ResultFormat');
  const lines = header.flatMap(({ name, value }) => {
    if (START_TAGS.includes(name)) return [];
    if (name === 'Result' && !ownResults) return formatResult(value);
    return formatTag(name, name === 'Date' ? standardDate(value) : value);
  });
  lines.push(formatTag('GameType', ENGLISH_GAME_TYPE));
  if (sameBoard(root.position, START)) return lines;
  return [...lines, formatTag('SetUp', '1'), formatTag('FEN', formatFen(root.position))];
}

function formatMark(property: Tag): string {
  const isGlyph = property.name === GLYPH && /^\d{1,9}$/.test(property.values.join());
  return isGlyph ? `$${property.values[0]}` : `{${formatProperty(property)}}`;
}

function formatNotes({ move, judgement, properties = [], comment }: Node): string[] {
  return [
    ...(judgement && move === null ? [`$${JUDGEMENTS.indexOf(judgement) + 1}`] : []),
    ...properties.map(formatMark),
    ...(comment ? [`{${escapeComment(comment)}}`] : []),
  ];
}

function formatStep({ node, number }: Pending, interrupted: boolean): string {
  const { move, position, judgement = '' } = node;
  if (move === null) return `/FEN "${formatFen(position)}"/`;
  if (position.toMove === 'second') return `${number}. ${move}${judgement}`;
  return `${interrupted ? `${number}... ` : ''}${move}${judgement}`;
}

function formatMoves(root: Node): string[] {
  const words = formatNotes(root);
  const stack: (Pending | ')')[] = [];
  const continueFrom = ({ children: [node, ...variations] }: Node, number: number) => {
    if (node) stack.push({ node, variations, number, opensVariation: false });
  };
  let interrupted = true;

  continueFrom(root, 1);
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (next === ')') {
      words[words.length - 1] += ')';
      interrupted = true;
      continue;
    }
    const { node, variations, number, opensVariation } = next;
    const notes = formatNotes(node);
    words.push((opensVariation ? '(' : '') + formatStep(next, interrupted || opensVariation));
    for (const note of notes) words.push(note);
    interrupted = notes.length > 0 || node.move === null;
    continueFrom(
      node,
      node.move !== null && node.position.toMove === 'first' ? number + 1 : number,
    );
    for (const variation of variations.toReversed()) {
      stack.push(')', { node: variation, variations: [], number, opensVariation: true });
    }
  }
  return [...words, '*'];
}

export function writePdn(record: GameRecord<CheckersPosition>): string {
  return `${formatHeader(record).join('\n')}\n\n${wrap(formatMoves(record.root), ' ')}\n`;
}
