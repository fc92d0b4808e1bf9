import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readRecord } from '../../src/records/reader.js';
import { mainLine, recordOf } from '../../src/records/tree.js';
import { readContent } from './content.js';
import { taskOf } from './problem.js';
import { GAMES } from './registry.js';
import { snippetOf } from './snippet.js';

vi.stubGlobal('matchMedia', () => ({ matches: false }));

const read = (choices, text = '') => readContent(choices, { text, warning: null });
const movesOf = (line) => line.flatMap(({ move }) => move ?? []).join(' ');

describe('what an element reads', () => {
  it.each([
    ['hex', 'https://hexworld.org/board/#5c1,a1:sb2,c3'],
    ['hex', '#3x4,'],
    ['checkers', 'W:WK3,18:B1,5-7,K31'],
    ['gomoku', 'size=7 row=4 exact black=d4 move=white'],
  ])('is what the full reader of %s makes of %s', async (game, text) => {
    const { record, loadGame } = await read({ game }, `\n${text}\n`);
    expect(record).toEqual(readRecord((await loadGame()).embedded.formats, text));
  });

  it('plays moves from a link’s cursor, and counts plies through them', async () => {
    const { record, pointed } = await read({ game: ' Hex', moves: 'e5 d4', ply: 3 }, '#5,a1b2,c3');
    expect(movesOf(mainLine(record.root))).toBe('a1 b2 e5 d4');
    expect(movesOf(pointed)).toBe('a1 b2 e5');
  });

  it('takes the set-up from attributes', async () => {
    const { record } = await read({ game: 'gomoku', size: '7', row: '4', exact: true }, 'd4');
    expect(record.root.position).toMatchObject({ size: 7, row: 4, exact: true });
  });

  it('finds a late record of a long file, past a bad one', async () => {
    const text = `[Event "bad"] 11-20 *\n${'[Event "x"] 11-15 *\n'.repeat(900)}[Event "y"] 9-13 *`;
    const { record } = await read({ game: 'checkers', record: '902' }, text);
    expect(movesOf(mainLine(record.root))).toBe('9-13');
  });

  it.each([
    [{}, '', 'the attribute game must be hex, checkers, gomoku, rings or tictactoe'],
    [{ game: 'constructor' }, '', 'or tictactoe, not "constructor"'],
    [{ game: 'hex', size: '20' }, '', '19'],
    [{ game: 'hex', ply: '3' }, 'a1 b2', 'there is no ply 3: the main line ends at ply 2'],
    [{ game: 'hex', ply: '-1' }, 'a1', 'ply must be a number of moves or "end", not "-1"'],
    [{ game: 'hex', record: '2' }, '#5,a1', 'there is no record 2: the last is 1'],
    [{ game: 'hex', record: '3' }, '#5,a1\n#5,a2', 'there is no record 3: the last is 2'],
    [{ game: 'hex', moves: 'a1 a1' }, '', 'move 2: '],
    [{ game: 'hex', moves: 'pass '.repeat(100_001) }, '', 'past the limit of 100000'],
    [{ game: 'hex', src: 'a.sgf' }, ' ', 'a.sgf is empty'],
    [{ game: 'hex' }, 'B:W18:B1', 'a record of checkers'],
    [{ game: 'checkers' }, '[Event "x"]\n1. 11-20', 'line 2: '],
    [{ game: 'rings' }, '1 2', 'Rings needs three piles'],
  ])('names the fault in case %#', async (choices, text, message) => {
    await expect(read(choices, text)).rejects.toThrow(message);
  });
});

it.each(Object.keys(GAMES))('reads back each snippet of %s', async (id) => {
  const { embedded } = await GAMES[id].loadGame();
  const { game, formats } = embedded;
  const picks = fc.array(fc.nat(), { maxLength: 12 });
  const property = fc.asyncProperty(picks, fc.nat(), fc.boolean(), async (choices, place, swap) => {
    const start = game.start({ swap });
    const moves = [];
    for (let position = start; moves.length < choices.length && !game.outcome(position);) {
      moves.push(
        game.legalMoves(position).at(-choices[moves.length] % game.legalMoves(position).length),
      );
      position = game.play(position, moves.at(-1));
    }
    const ply = place % (moves.length + 1);
    const record = { ...recordOf(game, start, moves), cursor: Array(ply).fill(0) };
    const { position } = mainLine(record.root)[ply];
    const embed = (kind) => {
      const snippet = snippetOf({ game, formats, record }, { kind, engine: false, script: '' });
      const [, attributes, text] = /<plybench-\w+(.*?)>(.*)<\/plybench/s.exec(snippet);
      return read({ game: id, ply: /ply="(\d+)"/.exec(attributes)?.[1] }, text);
    };

    const diagram = await embed('diagram');
    const shown = mainLine(diagram.record.root).at(-1).position;
    expect(diagram.diagram.describe(shown)).toBe(diagram.diagram.describe(position));
    expect(movesOf(mainLine((await embed('game')).record.root))).toBe(moves.join(' '));
    if (game.outcome(position)) return;
    const task = taskOf(await embed('problem'), embedded, {});
    expect(task.solver).toBe(game.toMove(position));
    expect(movesOf(mainLine(task.start.at(-1)))).toBe(moves.slice(ply).join(' '));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
