// The opening maps that come with the page. Each file is the output of `plybench hex openings`.
/// <reference types="vite/client" />
import { rotated } from '../../../src/games/hex/rules/opening-map.js';
import { EMPTY, type HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Solution } from '../../../src/games/hex/tasks.js';
import type { OpeningResult } from '../../../src/runs/result-schema.js';

const FILES = import.meta.glob<string>('./openings/*.jsonl', { query: '?raw', import: 'default' });

/** What is shipped for this position, if it is an empty board without the pie rule. */
export async function shippedOpenings(position: HexPosition): Promise<Solution | undefined> {
  const { columns, rows, cells, toMove, swap, resigned } = position;
  if (swap || resigned || toMove !== 'first' || cells.some((stone) => stone !== EMPTY)) return;
  const text = await FILES[`./openings/${columns}x${rows}.jsonl`]?.().catch(() => undefined);
  if (!text) return;
  const decided: Record<string, 'win' | 'loss'> = {};
  for (const line of text.trim().split('\n')) {
    const { move, result } = JSON.parse(line) as OpeningResult;
    if (result) decided[move] = decided[rotated(position, move)] = result;
  }
  const bestMove = Object.keys(decided).find((move) => decided[move] === 'win') ?? null;
  return { winner: bestMove === null ? null : 'black', bestMove, decided, nodes: 0, ms: 0 };
}
