// The state behind HTP: a board on which either colour may move, the settings and the engine.
import type { Clock, SearchOptions } from '../../../game/analysis.js';
import { InputError, quote } from '../../../base/errors.js';
import type { Setup, Side } from '../../../game/game.js';
import { DEFAULT_LIMITS, hasLimit, shouldReuse } from '../../../game/protocol.js';
import type { ProtocolSetting, RemoteEngine, RemoteTask } from '../../../game/protocol.js';
import { hex } from '../rules/game.js';
import type { HexPosition } from '../rules/position.js';
import { fitsPieRule, isConcession, isSwap, parseRecordedMove, PASS } from '../rules/rules.js';
import type { HexAnalysis, Knowledge, Solution, SolveRequest } from '../tasks.js';

export interface HtpEngine extends RemoteEngine<HexPosition, HexAnalysis> {
  readonly run: RemoteTask<'solve', SolveRequest, Solution> &
    RemoteTask<'knowledge', { position: HexPosition }, Knowledge>;
}

export type HtpSetting = ProtocolSetting<HtpEngine> & Setup;

export function parseColour(text: string): Side {
  if (/^(b|black)$/i.test(text)) return 'first';
  if (/^(w|white)$/i.test(text)) return 'second';
  throw new InputError(`${quote(text)} is no colour: write black or white`);
}

export class HtpSession {
  readonly engine: HtpEngine;
  readonly version: string;
  search: SearchOptions;
  allowSwap: boolean;
  solveTimeMs: number | undefined;
  /** A side's clock, once `time_left` has given one, takes the place of the time a move. */
  clocks: Partial<Record<Side, Clock>> = {};

  /** The empty board, and the position after each move. */
  private history: { position: HexPosition; swapped: boolean }[] = [];
  /** The engine is loaded, and holds nothing from an earlier search. */
  private isFresh = false;

  constructor({ engine, version, search, size, swap = false }: HtpSetting) {
    this.engine = engine;
    this.version = version;
    this.search = hasLimit(search) ? search : { ...search, ...DEFAULT_LIMITS };
    this.allowSwap = swap;
    this.clear(hex.start({ size }));
  }

  /** The board as it stands, with the side that did not move last to move. */
  get position(): HexPosition {
    return this.history[this.history.length - 1].position;
  }

  clear(empty: HexPosition = this.history[0].position): void {
    if (empty !== this.history[0]?.position) this.isFresh = false;
    this.history = [{ position: empty, swapped: false }];
    this.clocks = {};
  }

  /** A search of one node loads the engine and empties its tree, off the first move's time. */
  async freshenEngine(): Promise<void> {
    if (this.isFresh) return;
    const search = { ...this.search, timeMs: undefined, nodes: 1, reuse: false };
    // A failure comes again in the first search, whose reply can report it.
    await this.engine.analyse(this.position, search).catch(() => {});
    this.isFresh = true;
  }

  /** Only White swaps: a lone white stone is a swap that a board program has replayed. */
  positionFor(colour?: string): HexPosition {
    const toMove = colour === undefined ? this.position.toMove : parseColour(colour);
    const position = { ...this.position, toMove };
    const isOpen = this.allowSwap && !this.history[this.history.length - 1].swapped;
    const isInTurn = position.cells.some(Boolean) === (toMove === 'second');
    return { ...position, swap: isOpen && isInTurn && fitsPieRule(position) };
  }

  play(colour: string, text: string): void {
    const before = this.positionFor(colour);
    const move = parseRecordedMove(before, text);
    // Resigning is the board program's affair: the game can still be analysed, or played on.
    const position = { ...hex.play(before, isConcession(move) ? PASS : move), swap: false };
    this.history.push({ position, swapped: isSwap(move) });
  }

  undo(): void {
    if (this.history.length === 1) throw new InputError('there is no move to undo');
    this.history.pop();
  }

  analyse(position: HexPosition, signal: AbortSignal, clock?: Clock): Promise<HexAnalysis> {
    const reuse = shouldReuse(this.search);
    this.isFresh = false;
    const limits = clock ? { clock, timeMs: undefined } : {};
    return this.engine.analyse(position, { ...this.search, ...limits, reuse, signal });
  }
}
