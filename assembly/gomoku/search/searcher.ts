// What each thread of a search has to itself.
import { Arena, Records, Span } from '../../common/arena';
import { mustStop } from '../../common/threads';
import { Board, MAX_TURNS } from '../board/board';
import { MAX_CELLS, Rules } from '../board/rules';
import { INPUT_BYTES, evaluate } from '../evaluation/network';
import { MOVE_LIST_BYTES, MoveList } from './move-list';
import { Table } from './table';

const NODES_BETWEEN_POLLS = 512;

@unmanaged
export class Searcher {
  /** It comes first, where the binding reads it. */
  nodes: f64;
  private limit: f64;
  private nextPoll: f64;
  /** Whether the search is unwinding. Scores mean nothing from then on. */
  stopped: bool;
  board: Board;
  table: Table;
  /** By cell and colour: how the move has done of late, as an addition to its prior. */
  history: Span<i16>;
  /** By turn: the move that last refuted one there. */
  killers: Span<u16>;
  /** By cell, for the exhaustive search. */
  potentials: Span<i32>;
  private lists: Records<MoveList>;
  private inputs: usize;

  static create(arena: Arena, rules: Rules, weights: usize): Searcher {
    const searcher = arena.make<Searcher>();
    searcher.board = Board.create(arena, rules, weights);
    searcher.table = arena.make<Table>();
    searcher.history = arena.span<i16>(2 * MAX_CELLS);
    searcher.killers = arena.span<u16>(MAX_TURNS);
    searcher.potentials = arena.span<i32>(MAX_CELLS);
    searcher.inputs = arena.take(INPUT_BYTES);
    searcher.lists = arena.records<MoveList>(MAX_TURNS, MOVE_LIST_BYTES);
    return searcher;
  }

  /** Lets the search run until it has counted `limit` nodes in all. */
  allow(limit: f64): void {
    this.limit = limit;
    this.nextPoll = min(min(this.nextPoll, this.nodes + NODES_BETWEEN_POLLS), limit);
    this.stopped = false;
  }

  /** Counts a node, or returns false if the search must stop instead. */
  @inline countNode(): bool {
    if (this.nodes >= this.nextPoll && this.poll()) return false;
    this.nodes++;
    return true;
  }

  /** The current turn's list, emptied. */
  @inline newList(): MoveList {
    const list = this.lists.at(this.board.height);
    list.length = 0;
    return list;
  }

  @inline estimate(): i32 {
    return evaluate(this.board, this.inputs);
  }

  private poll(): bool {
    this.stopped = this.stopped || this.nodes >= this.limit || mustStop();
    if (!this.stopped) this.nextPoll = min(this.nodes + NODES_BETWEEN_POLLS, this.limit);
    return this.stopped;
  }
}
