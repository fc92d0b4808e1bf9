// Reads a certificate, checks each step, and then that the last one wins the position.
import { InputError, quote } from '../../../base/errors.js';
import { MAX_CERTIFICATE_STEPS, MAX_HEX_SIZE } from '../../../base/limits.js';
import { Board, type Colour, type Point } from './board.js';
import { add, capture, concede, demand, Flaw, fork, path } from './steps.js';
import type { Branch, Kill, Pair, Step } from './steps.js';

export const TITLE = 'plybench hex certificate';
export const VERSION = 1;

/** What a certificate says: that the board's `winner` wins this position, with no swap. */
export interface Statement {
  readonly board: Board;
  readonly black: readonly Point[];
  readonly white: readonly Point[];
  readonly toMove: Colour;
  /** The winner's first move. `null` if the loser moves first, or if any move will do. */
  readonly firstMove: Point | null;
}

export type Verdict =
  | { readonly valid: true; readonly statement: Statement; readonly proof: Step; steps: number }
  | { readonly valid: false; readonly statement: Statement | null; readonly flaw: string };

export function requireStepsWithinLimit(steps: number): void {
  if (steps <= MAX_CERTIFICATE_STEPS) return;
  throw new InputError(`the certificate is past the limit of ${MAX_CERTIFICATE_STEPS} steps`);
}

function* wordsByLine(text: string): Generator<{ number: number; words: string[] }> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const words = line.match(/\S+/g);
    number++;
    if (words && !words[0].startsWith('#')) yield { number, words };
  }
}

function inPairs<Item>(items: readonly Item[]): [Item, Item][] {
  demand(items.length % 2 === 0, 'a word is missing');
  return items.flatMap((item, at) => (at % 2 ? [] : [[item, items[at + 1]]]));
}

class Reader {
  lineNumber = 0;
  readonly steps: Step[] = [];
  private readonly lines: ReturnType<typeof wordsByLine>;
  private board!: Board;
  private points = new Map<string, Point>();

  constructor(text: string) {
    this.lines = wordsByLine(text);
    const words = this.nextLine() ?? [];
    const version = words.pop()!;
    if (words.join(' ') !== TITLE) {
      throw new InputError(`it is no certificate: its first line must be "${TITLE} ${VERSION}"`);
    }
    if (version !== String(VERSION)) {
      throw new InputError(`it has version ${quote(version)}, and this plybench reads ${VERSION}`);
    }
  }

  readStatement(): Statement {
    const [columns, rows] = [this.length('columns'), this.length('rows')];
    const board = (this.board = new Board(columns, rows, this.colour('winner')));
    this.points = new Map(board.names.map((name, point) => [name, point]));
    const [black, white] = [this.cells(this.field('black')), this.cells(this.field('white'))];
    demand((board.setOf(black) & board.setOf(white)) === 0n, 'a cell has two stones');
    const toMove = this.colour('to-move');
    const [firstMove = null, ...more] = this.cells(this.field('first-move'));
    demand(more.length === 0, 'there is more than one first move');
    return { board, black, white, toMove, firstMove };
  }

  readSteps(): void {
    for (let words; (words = this.nextLine());) {
      const [number, kind, ...rest] = words;
      const count = this.steps.length;
      requireStepsWithinLimit(count + 1);
      demand(Number(number) === count + 1, 'the steps are not numbered 1, 2, 3 and so on');
      this.steps.push(this.step(kind, rest));
    }
  }

  private step(kind: string, words: string[]): Step {
    const { board } = this;
    if (kind === 'path') {
      return path(
        board,
        words.map((word) => this.points.get(word) ?? this.premise(word)),
      );
    }
    if (kind === 'fork') {
      const groups: string[][] = [[]];
      for (const word of words) {
        if (word === 'kill') groups.push([]);
        else groups[groups.length - 1].push(word);
      }
      const [branches, ...kills] = groups;
      return fork(board, this.branches(branches), kills.map(this.kill));
    }
    demand(['add', 'capture', 'concede'].includes(kind), 'there is no such kind of step');
    const premise = this.premise(words[0]);
    const cells = this.cells(words.slice(1));
    if (kind === 'add') return add(board, premise, cells);
    demand(cells.length === 1 || cells.length === 2, 'the step takes one cell or two');
    const pair: Pair = [cells[0], cells[cells.length - 1]];
    return (kind === 'capture' ? capture : concede)(board, premise, pair);
  }

  private branches(words: string[]): Branch[] {
    return inPairs(words).map(([key, step]) => ({
      key: this.cells([key])[0],
      premise: this.premise(step),
    }));
  }

  private readonly kill = (words: string[]): Kill => {
    const [first, ...pairs] = inPairs(this.cells(words));
    demand(first, 'a kill must have a move and a reply');
    return { move: first[0], reply: first[1], pairs };
  };

  private premise(word = ''): Step {
    const step = this.steps[Number(word) - 1];
    if (!step) throw new Flaw(`${quote(word)} is no earlier step, nor a point where one may stand`);
    return step;
  }

  private cells(words: string[]): Point[] {
    return words.map((word) => {
      const point = this.points.get(word);
      if (point !== undefined && this.board.isCell(point)) return point;
      throw new Flaw(`${quote(word)} is no cell of the board`);
    });
  }

  private length(name: string): number {
    const length = Number(this.field(name).join(' '));
    const fits = Number.isInteger(length) && length >= 1 && length <= MAX_HEX_SIZE;
    demand(fits, `the ${name} must be a number from 1 to ${MAX_HEX_SIZE}`);
    return length;
  }

  private colour(name: string): Colour {
    const colour = this.field(name).join(' ');
    demand(colour === 'black' || colour === 'white', `"${name}" must be black or white`);
    return colour;
  }

  private field(name: string): string[] {
    const words = this.nextLine();
    demand(words?.[0] === name, `the line "${name}" is missing`);
    return words.slice(1);
  }

  private nextLine(): string[] | null {
    const { done, value } = this.lines.next();
    if (done) return null;
    this.lineNumber = value.number;
    return value.words;
  }
}

/** The position is at least as good for the winner as the layout of the last step. */
function checkConclusion({ board, black, white, toMove, firstMove }: Statement, last?: Step): Step {
  const [own, other] = board.winner === 'black' ? [black, white] : [white, black];
  const blocked = board.setOf(other);
  let stones = board.setOf([...own, ...board.edges]);
  if (firstMove !== null) {
    demand(toMove === board.winner, 'the first move is not the winner’s to make');
    demand(!board.has(stones | blocked, firstMove), 'the first move is not on an empty cell');
    stones |= board.only[firstMove];
  }
  demand(last, 'there is no step');
  demand(
    board.setOf([last.from, last.to]) === board.setOf(board.edges),
    'the last step does not join the edges',
  );
  demand((last.stones & ~stones) === 0n, 'the last step needs a stone that the winner lacks');
  demand((last.carrier & blocked) === 0n, 'the last step needs a cell that the loser has');
  return last;
}

/** Throws an `InputError` only for a text that is no certificate of this version, or too long. */
export function verify(text: string): Verdict {
  const reader = new Reader(text);
  let statement: Statement | null = null;
  try {
    statement = reader.readStatement();
    reader.readSteps();
    const proof = checkConclusion(statement, reader.steps.at(-1));
    return { valid: true, statement, proof, steps: reader.steps.length };
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    return { valid: false, statement, flaw: `line ${reader.lineNumber}: ${error.message}` };
  }
}
