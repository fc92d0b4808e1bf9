// The state behind Hub, and what each command does to it.
import { CommandQueue } from '../../../base/command-queue.js';
import { InputError, messageOf } from '../../../base/errors.js';
import { MAX_LEVEL, MAX_THREADS } from '../../../base/limits.js';
import { parseSwitch, parseWhole } from '../../../base/values.js';
import type { Analysis, SearchOptions } from '../../../game/analysis.js';
import type { OpeningBook } from '../../../game/book.js';
import { DEFAULT_LIMITS, hasLimit, shouldReuse } from '../../../game/protocol.js';
import type { Peer, ProtocolSetting, RemoteEngine } from '../../../game/protocol.js';
import { checkers } from '../rules/game.js';
import type { CheckersPosition } from '../rules/position.js';
import { infoOf } from './info.js';
import { parseLevel, type Level } from './level.js';
import { formatHubLine, formatHubMove, parseHubMove, parseHubPosition } from './notation.js';
import type { HubLine } from './notation.js';

export interface HubSetting extends ProtocolSetting<RemoteEngine<CheckersPosition>> {
  readonly book?: OpeningBook<CheckersPosition>;
}

function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener('abort', () => resolve());
  });
}

export class HubSession {
  private readonly searches: CommandQueue;
  private options: SearchOptions;
  private position = checkers.start();
  /** Missing until the command line or `level` gives a limit. */
  private level: Level | undefined;
  /** The latest search, if only a command can end it. */
  private endless: { readonly ponderHit?: AbortController } | null = null;

  constructor(
    private readonly peer: Peer,
    private readonly setting: HubSetting,
  ) {
    const { timeMs, depth, nodes, ...options } = setting.search;
    this.searches = new CommandQueue(peer.warn);
    this.options = options;
    this.level = hasLimit(setting.search) ? { timeMs, depth, nodes } : undefined;
  }

  /** Returns without waiting for a search. Hub wants unknown commands and arguments ignored. */
  async obey({ command, values }: HubLine): Promise<void> {
    switch (command) {
      case 'hub':
        return this.introduce();
      case 'set-param':
        return this.setParameter(values.get('name') ?? '', values.get('value') ?? '');
      case 'init':
        await this.startGame();
        return this.say('ready');
      case 'new-game':
        return this.startGame();
      case 'pos':
        return this.setPosition(values.get('pos'), values.get('moves') ?? '');
      case 'level':
        this.level = parseLevel(values) ?? this.level;
        return;
      case 'go':
        return this.go(values.has('ponder'), values.has('analyze'));
      case 'ponder-hit':
        return this.hitPonder();
      case 'stop':
        return this.stop();
      case 'ping':
        return this.say('pong');
    }
  }

  stop(): void {
    this.endless = null;
    this.searches.interrupt();
  }

  async close(): Promise<void> {
    if (this.endless) this.stop();
    await this.searches.finish(this.peer.isScript);
  }

  readonly sayError = (error: unknown): void => this.say('error', { message: messageOf(error) });

  private readonly sayInfo = (analysis: Analysis): void => {
    if (analysis.lines.length > 0) this.say('info', infoOf(analysis));
  };

  private say(...line: Parameters<typeof formatHubLine>): void {
    void this.peer.write(`${formatHubLine(...line)}\n`);
  }

  private introduce(): void {
    const { threads = 1, level = MAX_LEVEL, tables, book = true } = this.options;
    this.say('id', { name: 'plybench', version: this.setting.version });
    this.say('param', { name: 'threads', value: threads, type: 'int', min: 1, max: MAX_THREADS });
    this.say('param', { name: 'tables', value: tables !== 0, type: 'bool' });
    this.say('param', { name: 'level', value: level, type: 'int', min: 1, max: MAX_LEVEL });
    this.say('param', { name: 'book', value: book, type: 'bool' });
    this.say('wait');
  }

  private setParameter(name: string, text: string): void {
    const change: { -readonly [Name in keyof SearchOptions]: SearchOptions[Name] } = {};
    if (name === 'threads') change.threads = parseWhole(name, text, 1, MAX_THREADS);
    if (name === 'level') change.level = parseWhole(name, text, 1, MAX_LEVEL);
    if (name === 'book') change.book = parseSwitch(name, text);
    if (name === 'tables')
      change.tables = parseSwitch(name, text) ? this.setting.search.tables || undefined : 0;
    this.options = { ...this.options, ...change };
  }

  /** A search of one node loads the engine and empties its table, before a clock runs. */
  private async startGame(): Promise<void> {
    if (this.endless) this.stop();
    const options = { ...this.options, nodes: 1, reuse: false };
    const wasIdle = this.searches.isIdle;
    await this.searches.add(async () => {
      await this.setting.engine.analyse(checkers.start(), options).catch(this.sayError);
    });
    // The next reply then tells that we are ready. Behind a search we must go on hearing `stop`.
    if (wasIdle) await this.searches.whenIdle();
  }

  /** A bad position or move leaves the previous position as it was. */
  private setPosition(text: string | undefined, moves: string): void {
    let position = text === undefined ? checkers.start() : parseHubPosition(text);
    for (const move of moves.match(/\S+/g) ?? []) {
      position = checkers.play(position, parseHubMove(position, move));
    }
    // The board program decides whether a game is drawn: if it asks for a move, it gets one.
    this.position = checkers.outcome(position) ? { ...position, history: [] } : position;
  }

  private go(isPonder: boolean, isAnalysis: boolean): Promise<void> {
    if (this.endless) this.stop();
    const level = this.level ?? (isAnalysis ? {} : DEFAULT_LIMITS);
    const options = { ...this.options, ...level };
    const reuse = shouldReuse(options);
    // An analysis, like a search without end, is asked for the engine's own view.
    const book = !isAnalysis && hasLimit(level) && options.book;
    const ponderHit = isPonder ? new AbortController() : undefined;
    this.endless = isPonder || !hasLimit(level) ? { ponderHit } : null;
    const { position } = this;
    return this.searches.add((signal) =>
      this.search(position, { ...options, reuse, book }, signal, ponderHit?.signal),
    );
  }

  private hitPonder(): void {
    if (!this.endless?.ponderHit) return;
    this.endless.ponderHit.abort();
    this.endless = hasLimit(this.level ?? DEFAULT_LIMITS) ? null : {};
  }

  /** Every `go` is answered by one `done`, whatever happens. */
  private async search(
    position: CheckersPosition,
    options: SearchOptions,
    signal: AbortSignal,
    ponderHit?: AbortSignal,
  ): Promise<void> {
    try {
      if (checkers.outcome(position)) throw new InputError('there is no legal move');
      const pondered = ponderHit && (await this.ponder(position, options, signal, ponderHit));
      // After a hit the clock runs, and the search climbs back through its table at little cost.
      const reuse = pondered ? true : options.reuse;
      const { engine, book } = this.setting;
      const known = pondered && signal.aborted ? pondered : book?.answer(position, options);
      const analysis =
        known ??
        (await engine.analyse(position, { ...options, reuse, signal, onProgress: this.sayInfo }));
      this.sayInfo(analysis);
      const [move, ponder] = analysis.lines[0].pv.map(formatHubMove);
      this.say('done', { move, ponder });
    } catch (error) {
      this.sayError(error);
      this.say('done');
    }
  }

  /** Thinks on the opponent's time, and holds its answer back until the opponent has moved. */
  private async ponder(
    position: CheckersPosition,
    options: SearchOptions,
    stop: AbortSignal,
    hit: AbortSignal,
  ): Promise<Analysis> {
    const signal = AbortSignal.any([stop, hit]);
    const untimed = { ...options, timeMs: undefined, clock: undefined };
    const analysis = await this.setting.engine.analyse(position, {
      ...untimed,
      signal,
      onProgress: this.sayInfo,
    });
    await untilAborted(signal);
    return analysis;
  }
}
