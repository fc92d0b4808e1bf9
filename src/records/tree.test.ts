import { expect, it } from 'vitest';
import {
  addMove,
  endOfLine,
  mainLine,
  nodeAt,
  promote,
  recordOf,
  removeNode,
  updateAt,
} from './tree.js';

/** A game whose position is the moves so far. */
const spelling = { play: (word, letter) => word + letter };
const wordAt = ({ root, path }) => nodeAt(root, path).position;
const mainWord = ({ root }) => mainLine(root).at(-1).position;
const { root } = recordOf(spelling, '', ['c', 'a', 't']);

it('adds a variation without touching the old tree, and follows a known move', () => {
  const cursor = addMove(spelling, { root, path: [0] }, 'o');
  expect([wordAt(cursor), cursor.path, mainWord(cursor)]).toEqual(['co', [0, 1], 'cat']);
  expect(root.children[0].children).toHaveLength(1);
  expect(addMove(spelling, { root, path: [0] }, 'a')).toEqual({ root, path: [0, 0] });
});

it('promotes a variation and keeps the cursor on its node', () => {
  const cursor = promote(addMove(spelling, addMove(spelling, { root, path: [0] }, 'o'), 'w'));
  expect([wordAt(cursor), mainWord(cursor)]).toEqual(['cow', 'cow']);
  expect(nodeAt(cursor.root, endOfLine(cursor.root, [0, 1])).position).toBe('cat');
});

it('removes a node with all that follows it, but never the root', () => {
  const cursor = removeNode({ root, path: [0, 0] });
  expect([wordAt(cursor), mainWord(cursor)]).toEqual(['c', 'c']);
  expect(removeNode({ root, path: [] }).root).toBe(root);
});

it('edits the end of a line that is too deep for recursion', () => {
  const deep = recordOf({ play: (count) => count + 1 }, 0, Array(100_000).fill('x')).root;
  const edited = updateAt(deep, endOfLine(deep), (node) => ({ ...node, comment: 'last' }));
  expect(mainLine(edited).at(-1)).toMatchObject({ position: 100_000, comment: 'last' });
});
