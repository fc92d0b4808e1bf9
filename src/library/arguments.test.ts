import { afterAll, describe, expect, it, vi } from 'vitest';
import * as library from '../index.js';
import { readCall } from '../worker/read-call.js';
import { ENGINES } from '../worker/registry.js';

const { checkers, checkersFormats, createEngine, decodeText, hex, hexFormats } = library;
const { InputError, mainLine, playMoves, readRecords, rings, tictactoe } = library;

const GAMES = { checkers, gomoku: library.gomoku, hex, rings, tictactoe };
const ODD_VALUES = [undefined, null, true, -1, 1.5, NaN, 3n, '', 'zz99', [], [null], {}, () => {}];

/** Calls `action` with each part of `value`, at any depth, replaced by each odd value. */
function spoil(value, action) {
  for (const odd of ODD_VALUES) action(odd);
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return;
  for (const key of Object.keys(value).slice(0, 8)) {
    const copy = () => (Array.isArray(value) ? [...value] : { ...value });
    spoil(value[key], (part) => action(Object.assign(copy(), { [key]: part })));
  }
}

function expectOnlyInputErrors(call, ...args) {
  const others = new Set();
  args.forEach((arg, index) =>
    spoil(arg, (odd) => {
      try {
        call(...args.with(index, odd));
      } catch (error) {
        if (!(error instanceof InputError)) others.add(error.stack);
      }
    }),
  );
  expect([...others]).toEqual([]);
}

const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});

describe('the rules and records', () => {
  it.each([
    [() => checkers.parsePosition(42), 'text must be a string, not 42'],
    [() => playMoves(hex, hex.start(), 5), 'moves must be a string or a list of strings, not 5'],
    [() => playMoves(hex, checkers.start(), ''), 'position.columns is missing'],
    [() => readRecords(checkersFormats, Buffer.from('*')), 'text must be a string, not an object'],
    [() => decodeText('abc'), 'bytes must be a Uint8Array, not "abc"'],
    [() => hex.start('7'), 'setup must be an object, not "7"'],
    [() => createEngine('hex', null), 'options must be an object, not null'],
  ])('name the argument in %s', (call, message) => {
    expect(call).toThrow(new InputError(message));
  });

  it.each(Object.values(GAMES))('of $title throw no other error, whatever they get', (game) => {
    const position = game.start();
    const [move] = game.legalMoves(position);
    const setup = { size: '3x3x3', fen: 'B:W18:B1', swap: true, takes: '1/1/1', misere: true };
    expectOnlyInputErrors(game.start, setup);
    expectOnlyInputErrors(game.parsePosition, game.formatPosition(position));
    expectOnlyInputErrors((...rest) => playMoves(game, ...rest), position, [move]);
    const methods = 'toMove legalMoves play outcome parseMove checkPosition formatPosition draw';
    for (const method of methods.split(' ')) expectOnlyInputErrors(game[method], position, move);
  });

  it.each([
    ['PDN', checkersFormats, '[Event "One"] 1. 11-15 {good} *'],
    ['SGF', hexFormats, '(;GM[11]SZ[2]PB[Ann];B[a1]C[good]CR[b1])'],
  ])('in %s throw no other error, whatever they get', (_, formats, text) => {
    const [{ record }] = readRecords(formats, text);
    expectOnlyInputErrors((...rest) => readRecords(formats, ...rest), text, { size: '3' });
    expectOnlyInputErrors(formats.summarise, record);
    expectOnlyInputErrors(formats.makeTags, { first: 'Ann', result: '1-0' });
    expectOnlyInputErrors(mainLine, record.root);
    for (const { write } of formats.writers) expectOnlyInputErrors(write, record);
  });

  it('take a number for a Hex size, and a board without a history', () => {
    expect(hex.start({ size: 7, swap: 1 })).toEqual(hex.start({ size: '7', swap: true }));
    const [board] = playMoves(checkers, checkers.parsePosition('B:WK32:BK1'), '1-5').history;
    expect(checkers.formatPosition(board)).toBe('B:WK32:BK1');
  });

  it('warn once of an option that they ignore', () => {
    warn.mockClear();
    expect([1, 2].map(() => hex.start({ sise: '7' }).rows)).toEqual([11, 11]);
    expect(warn.mock.calls).toEqual([['plybench: The option "sise" was ignored.']]);
  });
});

describe('requests', () => {
  const read = (game, task, fields, kind) =>
    readCall({ game, kind, task, request: { position: GAMES[game].start(), ...fields } });

  it.each(Object.keys(ENGINES))('to %s have a schema for every task', async (id) => {
    const { engines, requests } = await ENGINES[id]();
    expect(Object.keys(requests)).toEqual(Object.keys(engines));
    for (const task of Object.keys(Object.values(requests)[0])) {
      await expect(readCall({ game: id, task, request: 7 })).rejects.toThrow(
        new InputError('request must be an object, not 7'),
      );
    }
  });

  it.each([
    ['hex', 'analyse', { threads: 0 }, /threads must be a whole number from 1 to 32, not 0/],
    ['hex', 'analyse', { timeMs: NaN }, /timeMs must be/],
    ['hex', 'analyse', { clock: {} }, /clock.remainingMs is missing/],
    ['hex', 'solve', { memoryMb: 1e6 }, /memoryMb must be/],
    ['hex', 'solve', { position: checkers.start() }, /position is not a Hex position/],
    ['hex', 'knowledge', { position: { ...hex.start(), columns: 40 } }, /position: columns must/],
    ['hex', 'playouts', {}, /count is missing/],
    ['hex', 'constructor', {}, /no task "constructor": choose analyse, playouts, solve/],
    ['checkers', 'analyse', { tables: '4' }, /tables must be/],
    ['checkers', 'perft', { depth: 24 }, /depth must be a whole number from 0 to 23/],
    ['checkers', 'probe', { position: undefined }, /position/],
    ['checkers', 'buildTables', { pieces: 1 }, /pieces must be/],
    ['rings', 'moveTable', { rules: {} }, /rules .* three lists/],
    ['rings', 'fill', { size: 9999 }, /size .* MB/],
    ['rings', 'fill', { size: 5, method: 'fast' }, /method must be bit-parallel or plain/],
  ])('to %s for %s refuse %o', async (game, task, fields, message) => {
    await expect(read(game, task, fields)).rejects.toThrow(InputError);
    await expect(read(game, task, fields)).rejects.toThrow(message);
  });

  it.each([
    ['checkers', { time: 100 }, '"time" was ignored'],
    ['checkers', { toString: 1 }, '"toString" was ignored'],
    ['checkers', { knowledge: 'x' }, '"knowledge" was ignored'],
    ['checkers', { tables: 9 }, '"tables" was ignored', 'ts'],
    ['checkers', { tables: 9, level: 3 }, '"tables" was ignored'],
    ['hex', { tables: 'all' }, '"tables" was ignored'],
    ['hex', { clock: false }, '"clock" was ignored'],
    ['hex', { clock: { remainingMs: 9, increment: 1 } }, '"clock.increment" was ignored'],
    ['hex', { reuse: 1 }, '"reuse" was taken as true'],
  ])('to %s pass %o with a note', async (game, fields, note, kind) => {
    const { notes } = await read(game, 'analyse', fields, kind);
    expect(notes).toEqual([`The option ${note}.`]);
  });
});

describe('an engine', () => {
  const engine = createEngine('checkers', { enigne: () => 'ts' });
  const position = checkers.start();
  afterAll(() => engine.close());

  it.each([
    [() => engine.analyse(position, null), 'options must be an object'],
    [() => engine.analyse(position, { signal: true }), 'options.signal must be an AbortSignal'],
    [() => engine.run('perft', {}, { onProgress: 1 }), 'options.onProgress must be a function'],
    [() => engine.run('perft'), 'position is missing'],
    [() => engine.run(), 'task is missing'],
  ])('rejects %s', async (call, message) => {
    await expect(call()).rejects.toThrow(InputError);
    await expect(call()).rejects.toThrow(message);
  });

  it('notes what it ignores, also while it searches', async () => {
    const stop = new AbortController();
    const { notes } = await engine.analyse(position, {
      time: 100,
      signal: stop.signal,
      onProgress: ({ notes }) => notes[0].includes('"time"') && stop.abort(),
    });
    expect(notes).toEqual(['The option "enigne" was ignored.', 'The option "time" was ignored.']);
    const perft = await engine.run('perft', { position, depth: 1 }, { singal: stop.signal });
    expect(perft).toMatchObject({
      nodes: 7,
      notes: [notes[0], 'The option "singal" was ignored.'],
    });
  });
});
