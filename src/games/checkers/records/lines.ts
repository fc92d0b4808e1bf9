// From a game's tokens to its lines of play, as yet unchecked against the rules.
import { addComment } from '../../../records/draft.js';
import { quote } from '../../../base/errors.js';
import { locate, RecordFault, type Warn } from '../../../records/reader.js';
import type { Judgement, Tag } from '../../../records/record.js';
import { algebraicSquares, isAlgebraic, numericFen, type Orientation } from './algebraic.js';
import { parseProperty, unescapeComment } from './escape.js';
import type { Token } from './tokens.js';
import { variantOfWord } from './variants.js';

/** In the order of the glyphs `$1` to `$6`. */
export const JUDGEMENTS: readonly Judgement[] = ['!', '?', '!!', '??', '!?', '?!'];
/** The name under which a node keeps its other glyphs, one a property. */
export const GLYPH = 'NAG';
const FORCED_MOVE = 7;

export interface Notes {
  comment?: string;
  judgement?: Judgement;
  properties?: Tag[];
}

/** A move or a set-up. */
export interface Step {
  readonly token: Token;
  /** Those of a move, as numbers. */
  readonly squares: readonly number[];
  /** The move number before it. */
  readonly number: number | null;
  readonly notes: Notes;
  /** The variations that follow it. */
  readonly variations: Line[];
}

export interface Line {
  readonly offset: number;
  /** What stands before the first step. */
  readonly opening: Pick<Step, 'notes' | 'variations'>;
  readonly steps: Step[];
}

function emptyLine(offset: number): Line {
  return { offset, opening: { notes: {}, variations: [] }, steps: [] };
}

function lastOf(line: Line): Line['opening'] {
  return line.steps.at(-1) ?? line.opening;
}

function addGlyph(notes: Notes, glyph: number): void {
  if (!notes.judgement && JUDGEMENTS[glyph - 1]) notes.judgement = JUDGEMENTS[glyph - 1];
  else (notes.properties ??= []).push({ name: GLYPH, values: [String(glyph)] });
}

/** `!`, `(?!)`, or a longer run, of which two signs are kept. */
function glyphOfStrength(text: string): number {
  return JUDGEMENTS.indexOf(/[!?]{1,2}/.exec(text)![0] as Judgement) + 1;
}

function addCommentToken(notes: Notes, text: string): void {
  const property = parseProperty(text);
  if (property) (notes.properties ??= []).push(property);
  else addComment(notes, unescapeComment(text));
}

/** Prose outside braces is kept, unless it may be a damaged move. */
function checkWord({ text, offset }: Token, movesBefore: boolean, amongMoves: boolean): void {
  const variant = movesBefore ? null : variantOfWord(text);
  if (variant) throw new RecordFault(variant, offset);
  if (text.includes('}')) throw new RecordFault('} closes no comment', offset);
  if (amongMoves ? /\d/.test(text) : /\d[-–x×]|[-–x×]\d/i.test(text)) {
    throw new RecordFault(`${quote(text)} is no move`, offset);
  }
}

/** A variation gives its opening words to its first move, or, with no move, to what it follows. */
function closeVariation(variation: Line, outer: Line): void {
  const { opening, steps, offset } = variation;
  const { notes, variations } = lastOf(outer);
  if (steps.length > 0) {
    const first = steps[0].notes;
    const comment = [opening.notes.comment, first.comment].filter(Boolean).join('\n');
    Object.assign(first, { ...opening.notes, ...first }, comment ? { comment } : {});
    variations.push(variation);
  } else if (opening.variations.length > 0) {
    throw new RecordFault('a variation holds variations but no move of its own', offset);
  } else addComment(notes, opening.notes.comment ?? '');
}

/** A move's squares, or a set-up's FEN as its text, in our numbers. */
function readStep(token: Token, orientation: Orientation | null): Pick<Step, 'token' | 'squares'> {
  const { kind, text, offset } = token;
  if (kind === 'setup') {
    const fen = text.slice(1, -1).replace(/^\s*FEN/i, '');
    return {
      token: { ...token, text: locate(offset, () => numericFen(fen, orientation)) },
      squares: [],
    };
  }
  if (!orientation || !isAlgebraic(token))
    return { token, squares: text.match(/\d+/g)!.map(Number) };
  return { token, squares: locate(offset, () => algebraicSquares(text, orientation)) };
}

/** The main line, and the result that ends it. With no `orientation`, `c3-d4` is a mere word. */
export function parseLines(
  written: readonly Token[],
  orientation: Orientation | null,
  warn: Warn,
): { main: Line; result: string } {
  const tokens = written.map((token): Token =>
    !orientation && isAlgebraic(token) ? { ...token, kind: 'word' } : token,
  );
  const open = [emptyLine(0)];
  const firstMove = tokens.findIndex(({ kind }) => kind === 'move');
  const begin = tokens.findIndex(({ kind }) => kind === 'move' || kind === 'number');
  const lastMove = tokens.findLastIndex(({ kind }) => kind === 'move');
  let number: number | null = null;
  let result = '';
  let prose: string[] = [];

  tokens.forEach((token, index) => {
    const { kind, text, offset } = token;
    const line = open[open.length - 1];
    const { notes } = lastOf(line);
    switch (kind) {
      case 'move':
      case 'setup': {
        const step = readStep(token, orientation);
        line.steps.push({
          token: step.token,
          squares: step.squares,
          number,
          notes: {},
          variations: [],
        });
        number = null;
        break;
      }
      case 'number':
        if (/^\d/.test(text)) number = parseInt(text);
        break;
      case 'strength':
        if (text !== '*') addGlyph(notes, glyphOfStrength(text));
        else if (index < lastMove) addGlyph(notes, FORCED_MOVE);
        break;
      case 'glyph':
        addGlyph(notes, Number(text.slice(1)));
        break;
      case 'comment':
        addCommentToken(notes, text);
        break;
      case 'result':
        if (open.length === 1) result = text;
        else if (text !== '*') addComment(notes, text);
        break;
      case 'open':
        open.push(emptyLine(offset));
        break;
      case 'close':
        if (open.length === 1) throw new RecordFault(') closes no variation', offset);
        closeVariation(open.pop()!, open[open.length - 1]);
        break;
      case 'word':
        checkWord(token, index > firstMove && firstMove >= 0, index > begin && index < lastMove);
        prose.push(text);
        if (tokens[index + 1]?.kind === 'word') break;
        addComment(notes, prose.join(' '));
        warn(`the text ${quote(prose.join(' '))} stands outside braces: read as a comment`);
        prose = [];
    }
  });
  if (open.length > 1)
    throw new RecordFault('a variation is not closed: ) is missing', open[1].offset);
  return { main: open[0], result };
}
