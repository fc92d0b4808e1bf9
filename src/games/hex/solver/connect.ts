// The task `connect`: whether a stone is joined to another, or to an edge, whatever the opponent does.
//
// The question is put to the solver as a game of its own. The board is turned so that the ends lie
// above one another, their owner plays Black, and White has the cells that may not be used.
import { InputError, quote } from '../../../base/errors.js';
import type { TaskControl } from '../../../game/engine.js';
import type { Move } from '../../../game/game.js';
import type { Core } from '../../../runtime/core.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import { neighbours, parseCell, type Size } from '../rules/board.js';
import { BLACK, cellName, EMPTY, WHITE, type HexPosition } from '../rules/position.js';
import { cellsBetween } from '../rules/selection.js';
import type { ConnectRequest, Connectedness } from '../tasks.js';
import { NORTH_EDGE, type Ends } from './binding.js';
import { Search } from './search.js';

const EDGE_NAMES = ['top', 'bottom', 'left', 'right'];
/** Enough to see a connection that runs outside the strip, if it is plain. */
const GLANCE_NODES = 10;

/** A rectangle of the board, turned. */
interface View {
  readonly columns: number;
  /** For each of its cells, the board's. */
  readonly cells: readonly number[];
}

interface Question {
  readonly from: number;
  /** A cell, or the name of an edge. */
  readonly to: number | string;
  /** The board with the owner as Black, and White to move. */
  readonly stones: HexPosition['cells'];
}

/** A cell, or the region between two corners, as `c1:j5`. */
function cellsNamed(size: Size, text: string): number[] {
  const corners = text.split(':');
  if (corners.length !== 2) return [parseCell(size, text)];
  return cellsBetween(size, parseCell(size, corners[0]), parseCell(size, corners[1]));
}

function readQuestion({ position, from, to, within }: ConnectRequest): Question {
  const start = parseCell(position, from);
  const owner = position.cells[start];
  if (owner === EMPTY) throw new InputError(`there is no stone on ${quote(from)}`);
  const edge = EDGE_NAMES.find((name) => name === to.trim().toLowerCase());
  if (!edge && !/\d/.test(to)) {
    throw new InputError(
      `${quote(to)} is no cell and no edge: the edges are ${EDGE_NAMES.join(', ')}`,
    );
  }
  const end = edge ?? parseCell(position, to);
  if (typeof end === 'number' && position.cells[end] !== owner) {
    throw new InputError(`${quote(to)} must hold a stone of the same colour as ${quote(from)}`);
  }
  const region = within && new Set(within.flatMap((text) => cellsNamed(position, text)));
  const stones = position.cells.map((stone, cell) => {
    if (stone === EMPTY) return !region || region.has(cell) ? EMPTY : WHITE;
    return stone === owner ? BLACK : WHITE;
  });
  return { from: start, to: end, stones };
}

/** The board with an edge at the north, or with two stones more rows apart than columns. */
function wholeView({ columns, rows }: Size, { from, to }: Question): View {
  const apart = (lineOf: (cell: number) => number): number =>
    Math.abs(lineOf(from) - lineOf(to as number));
  const isAcross =
    typeof to === 'string'
      ? to === 'left' || to === 'right'
      : apart((cell) => cell % columns) > apart((cell) => Math.floor(cell / columns));
  const cells = Array.from({ length: columns * rows }, (_, at) =>
    isAcross ? (at % rows) * columns + Math.floor(at / rows) : at,
  );
  if (to === 'bottom' || to === 'right') cells.reverse();
  return { columns: isAcross ? rows : columns, cells };
}

function endsIn({ cells }: View, { from, to }: Question): Ends {
  const ends = [cells.indexOf(from), typeof to === 'string' ? NORTH_EDGE : cells.indexOf(to)];
  return { upper: Math.min(...ends), lower: Math.max(...ends) };
}

/** The rows from one end to the other. Most connections lie there, and it is much faster to search. */
function stripOf(whole: View, question: Question): View {
  const { columns, cells } = whole;
  const { upper, lower } = endsIn(whole, question);
  const rowStart = (cell: number): number => cell - (cell % columns);
  return { columns, cells: cells.slice(rowStart(Math.max(upper, 0)), rowStart(lower) + columns) };
}

function isCutOff(position: HexPosition, { upper, lower }: Ends): boolean {
  const reached = new Set([lower]);
  for (const cell of reached) {
    if (upper === NORTH_EDGE ? cell < position.columns : cell === upper) return false;
    for (const next of neighbours(position, cell))
      if (position.cells[next] !== WHITE) reached.add(next);
  }
  return true;
}

class Connecting {
  private readonly question: Question;
  private nodes = 0;
  private stopped = false;
  private found: Omit<Connectedness, 'nodes' | 'ms'> = {
    connected: null,
    carrier: null,
    replies: {},
    cut: null,
  };

  constructor(
    private readonly coreFor: (size: Size) => Promise<Core<Exports>>,
    private readonly request: ConnectRequest,
    private readonly control: TaskControl<Connectedness>,
  ) {
    this.question = readQuestion(request);
  }

  async run(): Promise<Connectedness> {
    const { question, request } = this;
    const whole = wholeView(request.position, question);
    const strip = stripOf(whole, question);
    await this.coreFor(request.position);
    this.control.startClock(request.timeMs);
    if (question.from === question.to) this.found = { ...this.found, connected: true, carrier: [] };
    if (strip.cells.length < whole.cells.length) {
      await this.ask(whole, GLANCE_NODES);
      await this.ask(strip, Infinity);
    }
    await this.ask(whole, Infinity);
    return this.answer(this.nodes);
  }

  /** A connection in any view is one on the board. A cut is one only in the whole. */
  private async ask(view: View, budget: number): Promise<void> {
    const { question, request, control } = this;
    if (this.stopped || this.found.connected !== null) return;
    const position: HexPosition = {
      columns: view.columns,
      rows: view.cells.length / view.columns,
      cells: view.cells.map((cell) => question.stones[cell]),
      toMove: 'second',
      swap: false,
    };
    const nodes = request.nodes && request.nodes - this.nodes;
    const ends = endsIn(view, question);
    const settings = { ...request, nodes, ends };
    const search = await Search.open(await this.coreFor(position), position, settings, control);
    search.onPoll = () => {
      if (control.reportDue()) control.report(this.answer(this.nodes + search.nodes));
    };
    try {
      const verdict = await search.decide(position, budget);
      if (verdict === 'loss') await this.findReplies(search, view, position);
      if (verdict === 'win' && view.cells.length === question.stones.length) {
        const cut = isCutOff(position, ends) ? null : this.nameOf(view, search.solver.bestCell());
        this.found = { ...this.found, connected: false, cut };
      }
    } finally {
      this.nodes += search.nodes;
      this.stopped = search.stopped;
      search.solver.free();
    }
  }

  /** Each reply keeps the connection within the carrier. */
  private async findReplies(search: Search, view: View, position: HexPosition): Promise<void> {
    const carrier = search.solver.carrier().sort((a, b) => view.cells[a] - view.cells[b]);
    const replies: Record<Move, Move> = {};
    const names = carrier.map((cell) => this.nameOf(view, cell));
    this.found = { connected: true, carrier: names, replies, cut: null };
    const cells = position.cells.map((stone, cell) =>
      stone === EMPTY && !carrier.includes(cell) ? WHITE : stone,
    );
    for (const [index, cell] of carrier.entries()) {
      const intruded = { ...position, cells: cells.with(cell, WHITE), toMove: 'first' as const };
      if (!(await search.decide(intruded))) return;
      const reply = search.solver.bestCell();
      if (reply >= 0) replies[names[index]] = this.nameOf(view, reply);
    }
  }

  private nameOf(view: View, cell: number): Move {
    return cellName(this.request.position.columns, view.cells[cell]);
  }

  private answer(nodes: number): Connectedness {
    return { ...this.found, nodes, ms: this.control.elapsedMs() };
  }
}

export async function connect(
  coreFor: (size: Size) => Promise<Core<Exports>>,
  request: ConnectRequest,
  control: TaskControl<Connectedness>,
): Promise<Connectedness> {
  return new Connecting(coreFor, request, control).run();
}
