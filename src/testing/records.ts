// What the tests of every record format share.
import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../base/errors.js';
import { pickOne, seededRandom } from '../base/random.js';
import { readText } from '../records/reader.js';
import { mainLine } from '../records/tree.js';

export const SEEDED = { seed: 2003, numRuns: 150 };

/** Pieces of text that mean something to one format or another. */
const SYNTAX = [
  ...'{}[]()\\";:%*/$!?#,&-x \n\t',
  ...['&#125;', '\n[Event "x"]\n', '[%property ["a"]]', '(;FF[4', ']SZ[5]', '1-0', '\\\n', 'é😀'],
  ...['11-15', '2x18', 'B:W1:B2', ';B[a1]', ';W[swap]', 'AB[a1:b2]', 'PL[W]', ':s', '99999999999'],
];

export const trickyText = fc.string({ unit: fc.constantFrom(...SYNTAX, 'word'), minLength: 1 });

/** The only record of a text, which must be good: its tree, main line and warnings. */
export function readOne(formats, text, setup = undefined) {
  const results = readText(formats, text, setup);
  expect(results.map((result) => result.error ?? 'ok')).toEqual(['ok']);
  const [{ record, warnings }] = results;
  const line = mainLine(record.root);
  const moves = line.flatMap(({ move }) => move ?? []).join(' ');
  return { ...record, warnings, line, moves, position: line.at(-1).position };
}

/** Each record's number of moves, or its line and error. */
export function verdicts(formats, text) {
  return readText(formats, text).map((result) =>
    result.ok ? mainLine(result.record.root).length - 1 : `${result.line}: ${result.error}`,
  );
}

/** Random trees with notes. `setUp` makes a position, and `movesOf` lists the moves to pick from. */
export function randomTrees({ game, setUp, movesOf, marks }) {
  const notes = fc.record(
    {
      comment: trickyText,
      judgement: fc.constantFrom('!!', '!', '!?', '?!', '?', '??'),
      properties: fc.uniqueArray(marks, {
        minLength: 1,
        maxLength: 2,
        selector: ({ name }) => name,
      }),
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  const nodeNotes = fc.array(fc.oneof(fc.constant({}), notes), { minLength: 1, maxLength: 40 });
  return fc.tuple(fc.nat(), nodeNotes).map(([seed, [rootNotes, ...otherNotes]]) => {
    const random = seededRandom(seed);
    const nodes = [{ move: null, position: setUp(random), ...rootNotes, children: [] }];
    for (const notes of otherNotes) {
      const { position, children } = random() < 0.7 ? nodes.at(-1) : pickOne(nodes, random);
      const move = random() < 0.1 ? null : (pickOne(movesOf(position), random) ?? null);
      const after = move ? game.play(position, move) : setUp(random, position);
      nodes.push({ move, position: after, ...notes, children: [] });
      children.push(nodes.at(-1));
    }
    return nodes[0];
  });
}

/** `sample` with pieces cut out, put in or repeated. */
export function mutations(sample) {
  const edit = fc.tuple(fc.nat(sample.length), fc.integer({ min: -9, max: 9 }), fc.nat());
  return fc.array(edit, { minLength: 1, maxLength: 6, size: 'max' }).map((edits) =>
    edits.reduce((text, [at, skip, piece]) => {
      return (
        text.slice(0, at) + (SYNTAX[piece % (2 * SYNTAX.length)] ?? '') + text.slice(at + skip)
      );
    }, sample),
  );
}

/** The results of a text that arrives in pieces, or the message with which it is refused. */
export function readInPieces(formats, text, length) {
  const reader = formats.createReader();
  const results = [];
  try {
    for (let at = 0; at < text.length; at += length) {
      results.push(...reader.push(text.slice(at, at + length)));
    }
    return [...results, ...reader.end()];
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** However it is damaged, a text is read alike in any pieces, and what is read can be kept. */
export function expectToSurviveMutations(game, formats, sample) {
  const property = fc.property(
    mutations(sample),
    fc.integer({ min: 1, max: 90 }),
    (text, length) => {
      const results = readInPieces(formats, text, Infinity);
      expect(readInPieces(formats, text, length)).toEqual(results);
      for (const { record } of Array.isArray(results) ? results.filter(({ ok }) => ok) : []) {
        for (const { position } of mainLine(record.root)) game.checkPosition(position);
        expect(readOne(formats, formats.writers[0].write(record)).root).toEqual(record.root);
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 300 });
}
