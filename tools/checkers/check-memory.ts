// Usage: node dist/tools/checkers/check-memory.js [MB]
// Analyses a position of every 5-piece slice, and of larger endings, under a cap on memory, and
// fails if the process grows by more than the cap and a constant. It needs the 5-piece tables.
import {
  materialsUpTo,
  nameOf,
  pieceCount,
  type Material,
} from '../../src/games/checkers/tables/material.js';
import { checkers, createEngine } from '../../src/index.js';

/** As docs/checkers-tables.md states it. */
const OUTSIDE_THE_CAP_MB = 80;
/** A search with so much time asks for the largest table that it may have. */
const TIME_MS = 60_000;
const DEPTH_SEEN = 8;

const memoryMb = Number(process.argv[2] ?? 128);
const peakMb = (): number => Math.round(process.resourceUsage().maxRSS / 1024);

function fenOf({ moverMen, moverKings, otherMen, otherKings }: Material): string {
  const squares = (count: number, first: number, king = ''): string[] =>
    Array.from({ length: count }, (_, index) => `${king}${first + index}`);
  const black = [...squares(moverMen, 5), ...squares(moverKings, 1, 'K')];
  const white = [...squares(otherMen, 25), ...squares(otherKings, 29, 'K')];
  return `B:W${white}:B${black}`;
}

const engine = createEngine('checkers');
const { builtPieces } = await engine.run('tableStats', { pieces: 2 });
if (builtPieces < 5) throw new Error('run "plybench checkers tables build --pieces 5" first');
const beforeMb = peakMb();

const slices = materialsUpTo(5).filter((material) => pieceCount(material) === 5);
const larger = [0, 1, 2].map((kings) => ({
  moverMen: 4,
  moverKings: kings,
  otherMen: 4,
  otherKings: 0,
}));
for (const material of [...slices, ...larger]) {
  const stop = new AbortController();
  const { proven } = await engine.analyse(checkers.parsePosition(fenOf(material)), {
    memoryMb,
    timeMs: TIME_MS,
    signal: stop.signal,
    // The first report may be a preview, without tables.
    onProgress: ({ depth }) => void (depth > DEPTH_SEEN && stop.abort()),
  });
  console.log(nameOf(material), JSON.stringify(proven), `${peakMb()} MB`);
  if (pieceCount(material) === 5 && !proven) process.exitCode = 1;
}
engine.close();

const grownMb = peakMb() - beforeMb;
console.log(`The process grew by ${grownMb} MB under a cap of ${memoryMb} MB.`);
if (grownMb > memoryMb + OUTSIDE_THE_CAP_MB) process.exitCode = 1;
