// The tasks of Rings, written once for both ways to fill a table.
import type { AnalysisRequest } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { checksumOf } from '../../../base/checksum.js';
import { InputError } from '../../../base/errors.js';
import { analyseFromTable, analyseWithoutTable } from './analysis.js';
import { rowCount, type Fill, type Fills } from './fills.js';
import type { RingsPosition } from '../rules/position.js';
import { isStandard, mapTriple, sameRules, STANDARD_RULES } from '../rules/rules.js';
import { cellCount, contains, refusalOf, STANDARD_BOX } from '../tables/table.js';
import type { Box, MoveTable, Table } from '../tables/table.js';
import type {
  FillRequest,
  FillResult,
  RingsAnalysis,
  RingsEngine,
  TableRequest,
} from '../tasks.js';

/** About a millisecond of work, after which a fill asks whether to stop. */
const CELLS_A_TURN = 50_000;

type Pausing = Pick<TaskControl, 'interrupted' | 'resume'>;

/** Gives `null` if the task is stopped first. The first turn always runs. */
async function complete<Result>(
  fill: Fill<Result>,
  box: Box,
  control: Pausing,
  onTurn?: (share: number) => void,
): Promise<Result | null> {
  const rows = rowCount(box);
  const rowsATurn = Math.ceil(CELLS_A_TURN / (box[2] + 1));
  const passes = fill.collectRows ? [fill.fillRows, fill.collectRows] : [fill.fillRows];
  for (const [index, pass] of passes.entries()) {
    for (let row = 0; row < rows; row += rowsATurn) {
      if (row > 0 && control.interrupted() && !(await control.resume())) return null;
      onTurn?.((index + row / rows) / passes.length);
      pass(row, Math.min(row + rowsATurn, rows));
    }
  }
  return fill.result();
}

function reporter(control: TaskControl<number>): (share: number) => void {
  return (share) => control.reportDue() && control.report(share);
}

export function createRingsEngine(fills: Fills): RingsEngine {
  /** Piles only shrink, so the table of a game's first analysis serves all its later ones. */
  let kept: Table | null = null;

  async function analyse(
    request: AnalysisRequest<RingsPosition>,
    control: TaskControl<RingsAnalysis>,
  ): Promise<RingsAnalysis> {
    const { position } = request;
    const { rules } = position;
    const box = mapTriple(position.piles, Number);
    const refusal = refusalOf(box);
    if (refusal && !isStandard(rules)) {
      throw new InputError(`${refusal}; only the standard rules are solved at any size`);
    }
    control.startClock(request.timeMs);
    if (!refusal && !(kept && sameRules(kept.rules, rules) && contains(kept.box, box))) {
      kept = null; // Free it before the next is made.
      const layers = await complete(fills.layers(box, rules), box, control);
      kept = layers && { ...layers, box, rules, ms: control.elapsedMs() };
    }
    if (refusal || !kept) {
      const notes = [`No remoteness or Grundy value: ${refusal ?? 'the fill was stopped'}.`];
      return {
        ...analyseWithoutTable(position, request),
        nodes: 0,
        ms: control.elapsedMs(),
        notes,
      };
    }
    const findings = analyseFromTable(kept, position, request);
    return { ...findings, nodes: cellCount(box), ms: control.elapsedMs() };
  }

  async function table(request: TableRequest, control: TaskControl<number>): Promise<Table | null> {
    const { box = STANDARD_BOX, rules = STANDARD_RULES } = request;
    control.startClock();
    const layers = await complete(fills.layers(box, rules), box, control, reporter(control));
    return layers && { ...layers, box, rules, ms: control.elapsedMs() };
  }

  async function moveTable(
    request: TableRequest,
    control: TaskControl<number>,
  ): Promise<MoveTable | null> {
    const { box = STANDARD_BOX, rules = STANDARD_RULES } = request;
    control.startClock();
    const codes = isStandard(rules)
      ? await complete(fills.moveCodes(box, 'bit-parallel'), box, control, reporter(control))
      : (await table(request, control))?.codes;
    return codes ? { codes, box, rules, ms: control.elapsedMs() } : null;
  }

  async function fill(request: FillRequest, control: TaskControl<FillResult>): Promise<FillResult> {
    const { size, method = 'bit-parallel', repeats = 1 } = request;
    const box: Box = [size, size, size];
    const { fillRows, collectRows, result } = fills.moveCodes(box, method);
    control.startClock();
    let done = 0;
    do fillRows(0, rowCount(box));
    while (++done < repeats && (!control.interrupted() || (await control.resume())));
    const ms = control.elapsedMs() / done;
    collectRows?.(0, rowCount(box));
    return { ms, checksum: checksumOf(result()) };
  }

  return { analyse, moveTable, table, fill };
}
