// The tasks of Rings, written once for both ways to fill a table.
import type { AnalysisRequest } from '../game/analysis.js';
import type { Job } from '../game/engine.js';
import { InputError, quote, requireInteger } from '../game/errors.js';
import { MAX_RINGS_FILL_REPEATS, MAX_RINGS_TABLE_PILE } from '../game/limits.js';
import { analyseFromTable, analyseWithoutTable } from './analysis.js';
import { rowCount, type Fill, type Fills } from './fills.js';
import type { RingsPosition } from './position.js';
import { checkRules, isStandard, mapTriple, sameRules, STANDARD_RULES } from './rules.js';
import { cellCount, checkBox, contains, refusalOf, STANDARD_BOX } from './table.js';
import type { Box, MoveTable, Table } from './table.js';
import type { FillRequest, FillResult, RingsAnalysis, RingsEngine, TableRequest } from './tasks.js';

/** About a millisecond of work, after which a fill asks whether to stop. */
const CELLS_A_TURN = 50_000;

type Pausing = Pick<Job, 'interrupted' | 'resume'>;

/** Gives `null` if the job is stopped first. The first turn always runs. */
async function complete<Result>(
  fill: Fill<Result>,
  box: Box,
  job: Pausing,
  onTurn?: (share: number) => void,
): Promise<Result | null> {
  const rows = rowCount(box);
  const rowsATurn = Math.ceil(CELLS_A_TURN / (box[2] + 1));
  for (let row = 0; row < rows; row += rowsATurn) {
    if (row > 0 && job.interrupted() && !(await job.resume())) return null;
    onTurn?.(row / rows);
    fill.fillRows(row, Math.min(row + rowsATurn, rows));
  }
  return fill.result();
}

function checked({ box = STANDARD_BOX, rules = STANDARD_RULES }: TableRequest = {}) {
  checkBox(box);
  checkRules(rules);
  return { box, rules };
}

function reporter(job: Job<number>): (share: number) => void {
  return (share) => job.reportDue() && job.report(share);
}

function checksumOf(codes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let cell = 0; cell < codes.length; cell++) hash = Math.imul(hash ^ codes[cell], 0x01000193);
  return hash >>> 0;
}

export function createRingsEngine(fills: Fills): RingsEngine {
  /** Piles only shrink, so the table of a game's first analysis serves all its later ones. */
  let kept: Table | null = null;

  async function analyse(
    request: AnalysisRequest<RingsPosition>,
    job: Job<RingsAnalysis>,
  ): Promise<RingsAnalysis> {
    const { position } = request;
    const { rules } = position;
    const box = mapTriple(position.piles, Number);
    const refusal = refusalOf(box);
    if (refusal && !isStandard(rules)) {
      throw new InputError(`${refusal}; only the standard rules are solved at any size`);
    }
    job.startClock(request.timeMs);
    if (!refusal && !(kept && sameRules(kept.rules, rules) && contains(kept.box, box))) {
      kept = null; // Free it before the next is made.
      const layers = await complete(fills.layers(box, rules), box, job);
      kept = layers && { ...layers, box, rules, ms: job.elapsedMs() };
    }
    if (refusal || !kept) {
      const notes = [`No remoteness or Grundy value: ${refusal ?? 'the fill was stopped'}.`];
      return { ...analyseWithoutTable(position, request), nodes: 0, ms: job.elapsedMs(), notes };
    }
    const findings = analyseFromTable(kept, position, request);
    return { ...findings, nodes: cellCount(box), ms: job.elapsedMs() };
  }

  async function table(request: TableRequest, job: Job<number>): Promise<Table | null> {
    const { box, rules } = checked(request);
    job.startClock();
    const layers = await complete(fills.layers(box, rules), box, job, reporter(job));
    return layers && { ...layers, box, rules, ms: job.elapsedMs() };
  }

  async function moveTable(request: TableRequest, job: Job<number>): Promise<MoveTable | null> {
    const { box, rules } = checked(request);
    job.startClock();
    const codes = isStandard(rules)
      ? await complete(fills.moveCodes(box, 'bit-parallel'), box, job, reporter(job))
      : (await table(request, job))?.codes;
    return codes ? { codes, box, rules, ms: job.elapsedMs() } : null;
  }

  async function fill(request: FillRequest, job: Job<FillResult>): Promise<FillResult> {
    const { method = 'bit-parallel', repeats = 1 } = request;
    const size = requireInteger('size', request.size, 0, MAX_RINGS_TABLE_PILE);
    requireInteger('repeats', repeats, 1, MAX_RINGS_FILL_REPEATS);
    if (method !== 'bit-parallel' && method !== 'plain') {
      throw new InputError(`method must be bit-parallel or plain, not ${quote(String(method))}`);
    }
    const { box } = checked({ box: [size, size, size] });
    const { fillRows, result } = fills.moveCodes(box, method);
    job.startClock();
    let done = 0;
    do fillRows(0, rowCount(box));
    while (++done < repeats && (!job.interrupted() || (await job.resume())));
    const ms = job.elapsedMs() / done;
    return { ms, checksum: checksumOf(result()) };
  }

  return { analyse, moveTable, table, fill };
}
