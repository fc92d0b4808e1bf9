// The state behind HTP: the board, the clocks, the settings and the engine.
import type { SearchOptions } from '../../../game/analysis.js';
import type { Setup } from '../../../game/game.js';
import { DEFAULT_LIMITS, hasLimit, shouldReuse } from '../../../game/protocol.js';
import type { ProtocolSetting, RemoteEngine, RemoteTask } from '../../../game/protocol.js';
import { hex } from '../rules/game.js';
import type { HexPosition } from '../rules/position.js';
import type { HexAnalysis, Knowledge, Solution, SolveRequest } from '../tasks.js';
import { HtpBoard, parseColour } from './board.js';
import { Clocks } from './clocks.js';
import { USUAL_NOTATION, type Notation } from './notation.js';

export interface HtpEngine extends RemoteEngine<HexPosition, HexAnalysis> {
  readonly run: RemoteTask<'solve', SolveRequest, Solution> &
    RemoteTask<'knowledge', { position: HexPosition }, Knowledge>;
}

export interface HtpSetting extends ProtocolSetting<HtpEngine>, Setup {
  readonly notation?: Notation;
}

type AnalyseOptions = Parameters<HtpEngine['analyse']>[1];

export class HtpSession {
  readonly engine: HtpEngine;
  readonly version: string;
  readonly notation: Notation;
  readonly board: HtpBoard;
  /** A side's clock, if it has one, takes the place of the time a move. */
  readonly clocks = new Clocks();
  search: SearchOptions;
  solveTimeMs: number | undefined;

  /** The engine is loaded, and holds nothing from an earlier search. */
  private isFresh = false;

  constructor({ engine, version, search, size, swap = false, notation }: HtpSetting) {
    this.engine = engine;
    this.version = version;
    this.notation = notation ?? USUAL_NOTATION;
    this.board = new HtpBoard(hex.start({ size }), swap);
    this.search = hasLimit(search) ? search : { ...search, ...DEFAULT_LIMITS };
  }

  /** On a board like the last one, unless `empty` is given. */
  newGame(empty?: HexPosition): Promise<void> {
    if (empty) this.isFresh = false;
    this.board.clear(empty);
    this.clocks.restart();
    return this.freshenEngine();
  }

  /** A search of one node loads the engine and empties its tree, off the first move's time. */
  async freshenEngine(): Promise<void> {
    if (this.isFresh) return;
    const search = { ...this.search, timeMs: undefined, nodes: 1, reuse: false };
    // A failure comes again in the first search, whose reply can report it.
    await this.engine.analyse(this.board.position, search).catch(() => {});
    this.isFresh = true;
  }

  /** An overlay is about cells, so the swap is left out of it. */
  overlayPosition(colour?: string): HexPosition {
    const side = colour === undefined ? undefined : parseColour(colour);
    return { ...this.board.positionFor(side), swap: false };
  }

  /** `options` go before the session's own. */
  analyse(position: HexPosition, options: AnalyseOptions): Promise<HexAnalysis> {
    const search = { ...this.search, ...options };
    this.isFresh = false;
    return this.engine.analyse(position, { ...search, reuse: shouldReuse(search) });
  }
}
