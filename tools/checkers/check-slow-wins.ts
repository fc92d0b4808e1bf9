// Checks what assembly/checkers/search/long-wins.ts says of the six-piece tables: that the 40-move
// rule takes wins away only from three kings, and only against a man in its single corner.
import { MAX_TABLE_PIECES } from '../../src/base/limits.js';
import { toBitboards } from '../../src/games/checkers/engine/bitboards.js';
import type { Exports } from '../../src/games/checkers/engine/wasm/core.generated.js';
import { QUIET_PLIES_TO_DRAW } from '../../src/games/checkers/rules/position.js';
import { endingsUpTo, KINDS } from '../../src/games/checkers/tables/blocks/layout.js';
import { EndingSolver } from '../../src/games/checkers/tables/blocks/solver.js';
import {
  columnsOf,
  describeSides,
  nameOf,
  pairOf,
  reachableFrom,
  twinOf,
  type Material,
} from '../../src/games/checkers/tables/material.js';
import { Tables } from '../../src/games/checkers/tables/tables.js';
import { FAR } from '../../src/games/checkers/tables/values.js';
import { Core } from '../../src/runtime/core.js';
import { createControl } from '../../src/runtime/task-control.js';
import { toolHost } from '../host.js';

const CORE = new URL('../../src/games/checkers/engine/wasm/core.wasm', import.meta.url);
/** A win of so many king moves fits the rule, whoever is to move and whoever ends the count. */
const SAFE_KING_MOVES = QUIET_PLIES_TO_DRAW / 2 - 1;
const WHITE_CORNER = toBitboards({ black: 1 << 28, white: 0, kings: 0, toMove: 'first' }).mover;

const core = await Core.load<Exports>(toolHost, CORE);
const reader = new Tables(core, toolHost.cache).blockReader();
const work = { core, helpers: 0, pace: createControl(), onProgress() {} };

function report(slice: Material, finding: string, isExpected: boolean): void {
  console.log(
    `${describeSides(slice).join(' against ')}: ${finding}${isExpected ? '' : ' (WRONG)'}`,
  );
  if (!isExpected) process.exitCode = 1;
}

function found<Value>(value: Value | null): Value {
  if (value === null) throw new Error(`build the ${MAX_TABLE_PIECES}-piece tables first`);
  return value;
}

/** The mover's armies, as Black's. */
function armiesOf(slice: Material): { men: number; kings: number }[] {
  return Array.from({ length: columnsOf(slice) }, (_, army) => ({
    men: core.exports.menOfArmy(army, slice.moverMen, slice.moverKings),
    kings: core.exports.kingsOfArmy(army, slice.moverKings),
  })).filter(({ men, kings }) => !(men & kings));
}

/** A man never returns to its back row, so all that leads to these wins has it in the corner too. */
function checkCorner(slice: Material): void {
  const { progress, turn } = core.exports;
  const movers = armiesOf(slice);
  let [tooSlow, elsewhere] = [0, 0];
  for (const other of armiesOf(twinOf(slice))) {
    const [men, kings] = [turn(other.men), turn(other.kings)];
    for (const mover of movers) {
      const black = mover.men | mover.kings;
      if (black & (men | kings)) continue;
      const plies = progress(black, men | kings, mover.kings | kings, 0) - FAR;
      if (plies % 2 !== 1 || plies <= 2 * SAFE_KING_MOVES + 1) continue;
      tooSlow++;
      if (!(men & WHITE_CORNER)) elsewhere++;
    }
  }
  report(
    slice,
    `${tooSlow} wins are too slow, ${elsewhere} of them with no man in the corner`,
    elsewhere === 0,
  );
}

reader.begin(MAX_TABLE_PIECES);
/** The slices that have lost wins. Their results in memory obey the rule. */
const changed = new Set<string>();
for (const ending of endingsUpTo(MAX_TABLE_PIECES)) {
  const stored = found(await reader.files.readCensuses(ending));
  const slowSlices = pairOf(ending).filter((_, side) => stored[side].kingMoves > SAFE_KING_MOVES);
  const isInDoubt = reachableFrom(ending, MAX_TABLE_PIECES).some((each) =>
    changed.has(nameOf(each)),
  );
  for (const kind of KINDS)
    reader.installAll(ending, kind, found(await reader.files.readAll(ending, kind)));
  slowSlices.forEach(checkCorner);
  if (slowSlices.length === 0 && !isInDoubt) continue;

  const { results, censuses } = found(
    await new EndingSolver(work, ending, SAFE_KING_MOVES).solve(),
  );
  for (const block of reader.memory.blocksOf(ending, 'results'))
    reader.memory.install(block, results[block.number]);
  pairOf(ending).forEach((slice, side) => {
    const wins = stored[side].win - censuses[side].win;
    const losses = stored[side].loss - censuses[side].loss;
    if (wins + losses > 0) changed.add(nameOf(slice));
    const isExpected =
      (!wins || nameOf(slice).startsWith('03')) && (!losses || nameOf(slice).endsWith('03'));
    report(slice, `the rule may draw ${wins} wins and ${losses} losses`, isExpected);
  });
}
