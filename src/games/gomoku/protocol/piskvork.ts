// Our engine for Piskvork and other managers that speak the Gomocup protocol.
import { CommandQueue } from '../../../base/command-queue.js';
import { InputError, messageOf, quote } from '../../../base/errors.js';
import { MAX_GOMOKU_SIZE, MAX_PROTOCOL_LINE } from '../../../base/limits.js';
import type { Setup } from '../../../game/game.js';
import type { Peer, ProtocolSetting, RemoteEngine } from '../../../game/protocol.js';
import { BLACK, cellIndex, WHITE, type GomokuPosition, type Stone } from '../rules/position.js';
import { checkPosition, start } from '../rules/rules.js';
import { formatPoint, OPPONENTS, OWN, parsePoint } from './notation.js';
import { Settings } from './settings.js';

export type PiskvorkSetting = ProtocolSetting<RemoteEngine<GomokuPosition>> & Setup;

/** A manager kills a brain that outlasts `END` by a second. */
const END_GRACE_MS = 500;
/** Starting the worker, and compiling its hot code, must not come out of the first move's time. */
const WARM_UP_NODES = 20_000;

/** Which side began makes no difference, so our own stones are always Black's. */
class Session {
  private readonly settings: Settings;
  private empty: GomokuPosition | null = null;
  /** By cell, in the order of play. */
  private stones = new Map<number, Stone>();
  /** The lines of a `BOARD` command that has yet to end. */
  private listed: string[] | null = null;

  constructor(private readonly setting: PiskvorkSetting) {
    this.settings = new Settings(setting.search, setting.exact ?? false);
  }

  /** The reply, if the line has one. */
  async obey(line: string, signal: AbortSignal): Promise<string | null> {
    if (line.length > MAX_PROTOCOL_LINE) {
      throw new InputError(`a line has at most ${MAX_PROTOCOL_LINE} characters`);
    }
    const [, word, rest] = /^(\S*)\s*([^]*)$/.exec(line)!;
    const command = word.toUpperCase();
    if (this.listed && command !== 'DONE') return this.list(line);
    switch (command) {
      case 'START':
      case 'RECTSTART':
        return this.start(rest.replace(',', 'x'), signal);
      case 'RESTART':
        return this.start(String(this.size), signal);
      case 'INFO':
        this.settings.tell(rest.split(/\s/)[0].toLowerCase(), rest.replace(/^\S*\s*/, ''));
        return null;
      case 'BEGIN':
        return this.move(this.stones, signal);
      case 'TURN':
        return this.move(this.withStone(new Map(this.stones), rest, WHITE), signal);
      case 'BOARD':
      case 'SWAP2BOARD':
        this.listed = [command];
        return null;
      case 'DONE':
        return this.endBoard(signal);
      case 'TAKEBACK':
        if (this.stones.delete(parsePoint(this.size, rest))) return 'OK';
        throw new InputError(`there is no stone on ${rest}`);
      case 'ABOUT':
        return `name="plybench", version="${this.setting.version}"`;
      default:
        return `UNKNOWN ${quote(word)} is no command`;
    }
  }

  private get size(): number {
    if (!this.empty) throw new InputError('START must come first');
    return this.empty.size;
  }

  private async start(size: string, signal: AbortSignal): Promise<string> {
    const { engine, search, row } = this.setting;
    const isFirst = !this.empty;
    this.empty = start({ size, row });
    this.stones = new Map();
    const warmUp = { threads: search.threads, memoryMb: 1, nodes: WARM_UP_NODES, signal };
    if (isFirst) await engine.analyse(this.empty, warmUp);
    return 'OK';
  }

  private list(line: string): null {
    // One more than a board can hold is enough to show the fault.
    if (this.listed!.length <= MAX_GOMOKU_SIZE ** 2 + 1) this.listed!.push(line);
    return null;
  }

  private async endBoard(signal: AbortSignal): Promise<string> {
    const [command, ...lines] = this.listed ?? [];
    this.listed = null;
    if (!command) throw new InputError('DONE must end a BOARD');
    if (command === 'SWAP2BOARD') return 'UNKNOWN Swap2 is not supported';
    const stones = new Map<number, Stone>();
    for (const line of lines) {
      const [, point, owner] = /^(.*),\s*(\d+)$/.exec(line) ?? [];
      if (![OWN, OPPONENTS].includes(Number(owner)) || !point.includes(',')) {
        throw new InputError(`${quote(line)} is not x,y,${OWN} or x,y,${OPPONENTS}`);
      }
      this.withStone(stones, point, Number(owner) === OWN ? BLACK : WHITE);
    }
    return this.move(stones, signal);
  }

  private withStone(stones: Map<number, Stone>, point: string, stone: Stone): Map<number, Stone> {
    const cell = parsePoint(this.size, point);
    if (stones.has(cell)) throw new InputError(`${point} is occupied`);
    return stones.set(cell, stone);
  }

  /** The board takes these stones only if there is a move to answer them with. */
  private async move(stones: Map<number, Stone>, signal: AbortSignal): Promise<string> {
    const { size, settings } = this;
    const position = {
      ...this.empty!,
      exact: settings.isExact,
      cells: this.empty!.cells.map((none, cell) => stones.get(cell) ?? none),
      recent: [...stones.keys()].slice(-2).reverse(),
    };
    checkPosition(position);
    const { bestMove } = await this.setting.engine.analyse(position, {
      ...settings.options,
      signal,
    });
    if (!bestMove) throw new InputError('the game is over');
    const cell = cellIndex(size, bestMove);
    this.stones = stones.set(cell, BLACK);
    return formatPoint(size, cell);
  }
}

/** Answers `peer` until it says `END` or its lines end. */
export async function servePiskvork(peer: Peer, setting: PiskvorkSetting): Promise<void> {
  const session = new Session(setting);
  const queue = new CommandQueue(peer.warn);
  let ending: ReturnType<typeof setTimeout> | undefined;
  for await (const text of peer.lines) {
    const line = text.trim();
    if (/^end$/i.test(line)) {
      if (!peer.isScript) ending = setTimeout(() => queue.interrupt(), END_GRACE_MS);
      break;
    }
    if (line === '') continue;
    await queue.add(async (signal) => {
      const reply = await session.obey(line, signal).catch((error) => `ERROR ${messageOf(error)}`);
      if (reply !== null) await peer.write(`${reply}\n`);
    });
  }
  await queue.finish(peer.isScript);
  clearTimeout(ending);
}
