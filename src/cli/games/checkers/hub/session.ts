// The state behind `checkers hub`, and what each command does to it.
import { checkers } from '../../../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../../games/checkers/rules/position.js';
import type { CheckersTasks } from '../../../../games/checkers/tasks.js';
import type { Analysis, SearchOptions } from '../../../../game/analysis.js';
import { InputError, messageOf } from '../../../../base/errors.js';
import { MAX_LEVEL, MAX_THREADS } from '../../../../base/limits.js';
import { EngineClient } from '../../../../worker/client.js';
import { limitsOf, searchOptionsOf } from '../../../options.js';
import { print } from '../../../output.js';
import { CommandQueue } from '../../../protocol/command-queue.js';
import { DEFAULT_LIMITS, parseSwitch, parseWhole, shouldReuse } from '../../../protocol/options.js';
import type { ProtocolFlags } from '../../../protocol/options.js';
import { VERSION } from '../../../version.js';
import { isEndless, parseLevel, type Level } from './level.js';
import { formatHubLine, formatHubMove, parseHubMove, parseHubPosition } from './notation.js';
import type { HubLine } from './notation.js';

const SCORE_OF_A_MAN = 100;

function say(...line: Parameters<typeof formatHubLine>): void {
  print(formatHubLine(...line));
}

export function sayError(error: unknown): void {
  say('error', { message: messageOf(error) });
}

function sayInfo({ lines: [best], depth, nodes, ms }: Analysis): void {
  if (!best) return;
  say('info', {
    depth,
    score: ((best.score ?? 0) / SCORE_OF_A_MAN).toFixed(2),
    nodes,
    time: (ms / 1000).toFixed(3),
    // Millions of nodes a second.
    nps: (nodes / Math.max(ms, 1) / 1000).toFixed(1),
    pv: best.pv.map(formatHubMove).join(' '),
  });
}

function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener('abort', () => resolve());
  });
}

export class HubSession {
  private readonly engine: EngineClient<CheckersTasks>;
  private readonly searches = new CommandQueue();
  private options: SearchOptions;
  private position = checkers.start();
  /** Missing until the command line or `level` gives a limit. */
  private level: Level | undefined;
  /** The latest search, if only a command can end it. */
  private endless: { readonly ponderHit?: AbortController } | null = null;

  constructor(private readonly flags: ProtocolFlags) {
    this.engine = new EngineClient('checkers', { engine: flags.engine });
    const unlimited = { ...flags, time: undefined, depth: undefined, nodes: undefined };
    this.options = { ...searchOptionsOf(unlimited), reuse: flags.reuse };
    this.level = isEndless(limitsOf(flags)) ? undefined : limitsOf(flags);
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
        return say('ready');
      case 'new-game':
        return this.startGame();
      case 'pos':
        return this.setPosition(values.get('pos'), values.get('moves') ?? '');
      case 'level':
        this.level = parseLevel(values);
        return;
      case 'go':
        return this.go(values.has('ponder'), values.has('analyze'));
      case 'ponder-hit':
        return this.hitPonder();
      case 'stop':
        return this.stop();
      case 'ping':
        return say('pong');
    }
  }

  stop(): void {
    this.endless = null;
    this.searches.interrupt();
  }

  async close(): Promise<void> {
    if (this.endless) this.stop();
    await this.searches.finish();
    this.engine.close();
  }

  private introduce(): void {
    const { threads = 1, level = MAX_LEVEL, tables } = this.options;
    say('id', { name: 'plybench', version: VERSION });
    say('param', { name: 'threads', value: threads, type: 'int', min: 1, max: MAX_THREADS });
    say('param', { name: 'tables', value: tables !== 0, type: 'bool' });
    say('param', { name: 'level', value: level, type: 'int', min: 1, max: MAX_LEVEL });
    say('wait');
  }

  private setParameter(name: string, text: string): void {
    const change: { -readonly [Name in keyof SearchOptions]: SearchOptions[Name] } = {};
    if (name === 'threads') change.threads = parseWhole(name, text, 1, MAX_THREADS);
    if (name === 'level') change.level = parseWhole(name, text, 1, MAX_LEVEL);
    if (name === 'tables')
      change.tables = parseSwitch(name, text) ? this.flags.tables || undefined : 0;
    this.options = { ...this.options, ...change };
  }

  /** A search of one node loads the engine and empties its table, before a clock runs. */
  private async startGame(): Promise<void> {
    if (this.endless) this.stop();
    const options = { ...this.options, nodes: 1, reuse: false };
    const wasIdle = this.searches.isIdle;
    await this.searches.add(async () => {
      await this.engine.analyse(checkers.start(), options).catch(sayError);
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
    const ponderHit = isPonder ? new AbortController() : undefined;
    this.endless = isPonder || isEndless(level) ? { ponderHit } : null;
    const { position } = this;
    return this.searches.add((signal) =>
      this.search(position, { ...options, reuse }, signal, ponderHit?.signal),
    );
  }

  private hitPonder(): void {
    if (!this.endless?.ponderHit) return;
    this.endless.ponderHit.abort();
    this.endless = isEndless(this.level ?? DEFAULT_LIMITS) ? {} : null;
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
      const analysis =
        pondered && signal.aborted
          ? pondered
          : await this.engine.analyse(position, { ...options, reuse, signal, onProgress: sayInfo });
      sayInfo(analysis);
      const [move, ponder] = analysis.lines[0].pv.map(formatHubMove);
      say('done', { move, ponder });
    } catch (error) {
      sayError(error);
      say('done');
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
    const analysis = await this.engine.analyse(position, {
      ...untimed,
      signal,
      onProgress: sayInfo,
    });
    await untilAborted(signal);
    return analysis;
  }
}
