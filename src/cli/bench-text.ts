// A benchmark report for the terminal.
import { compareWith } from '../../bench/compare.js';
import {
  describeGains,
  describeMachine,
  describePartial,
  engineLabel,
  formatMemory,
  formatMs,
  formatRatio,
  formatTiming,
  START_UP_COLUMNS,
  startUpRow,
  whyVoid,
} from '../../bench/format.js';
import type { Curve, Overheads, Report, WorkloadResult } from '../../bench/report.js';
import { describeCount } from '../study/describe.js';
import { formatTable } from './output.js';

function section(title: string, ...parts: (string | null | undefined)[]): string {
  return `${title}\n${parts.filter(Boolean).join('\n').replace(/^/gm, '  ')}`;
}

function describeWorkload(result: WorkloadResult, earlier?: Report): string {
  const rows = Object.entries(result.engines).map(([engine, timing]) => [
    engineLabel(engine),
    formatTiming(timing),
    timing.perSecond === null ? '–' : `${describeCount(timing.perSecond)} ${result.unit}/s`,
    formatMemory(timing.memoryBytes),
    String(timing.checksum),
  ]);
  return section(
    `${result.name}: ${result.description}`,
    formatTable([['Engine', 'Median', 'Speed', 'Memory', 'Checksum'], ...rows]),
    result.ratio
      ? `WASM runs at ${formatRatio(result.ratio)} the speed of TypeScript.`
      : whyVoid(result).toUpperCase(),
    describeGains(result),
    earlier && `Against ${earlier.date.slice(0, 10)}: ${compareWith(result, earlier)}.`,
  );
}

function describeOverheads({ startUp, roundTripMs }: Overheads): string {
  return section(
    'Start-up',
    formatTable([START_UP_COLUMNS, ...startUp.map(startUpRow)]),
    `A Comlink round trip takes ${formatMs(roundTripMs)}.`,
  );
}

function describeCurve({ title, axis, unit, points }: Curve): string {
  const engines = Object.keys(points[0].perSecond);
  const rows = points.map(({ x, valid, perSecond }) => [
    String(x),
    ...engines.map((engine) => (valid ? describeCount(perSecond[engine]) : 'VOID')),
  ]);
  return section(
    `${title}, in ${unit} a second`,
    formatTable([[axis, ...engines.map(engineLabel)], ...rows]),
  );
}

export function describeReport(report: Report, earlier?: Report): string {
  return [
    describeMachine(report.machine),
    ...(earlier ? [`Compared with: ${describeMachine(earlier.machine)}`] : []),
    ...report.workloads.map((result) => describeWorkload(result, earlier)),
    ...(report.overheads ? [describeOverheads(report.overheads)] : []),
    ...(report.scaling ?? []).map(describeCurve),
    describePartial(report),
  ]
    .filter(Boolean)
    .join('\n\n');
}
