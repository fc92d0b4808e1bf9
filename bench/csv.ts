// A report as one long table, a figure a row, which a spreadsheet can pivot.
import { csvRow } from '../src/base/csv.js';
import type { Report, WorkloadResult } from './report.js';

type Figure = [
  section: string,
  name: string,
  engine: string,
  measure: string,
  value: string | number | null,
];

function workloadFigures(result: WorkloadResult): Figure[] {
  const { name, version, description, work = null, rounds, valid } = result;
  const { ratio, runtimeGain, algorithmGain, simdGain } = result;
  const figures = (engine: string, values: object, prefix = ''): Figure[] =>
    Object.entries(values).map(([key, value]) => ['workload', name, engine, prefix + key, value]);
  return [
    ...figures('', { version, description, work, rounds, valid: String(valid) }),
    ...Object.entries(result.engines).flatMap(([engine, timing]) => figures(engine, timing)),
    ...Object.entries({ ratio, runtimeGain, algorithmGain, simdGain }).flatMap(([key, value]) =>
      figures('', value ?? {}, `${key}.`),
    ),
  ];
}

export function reportToCsv(report: Report): string {
  const { format, version, date, machine, partial, overheads } = report;
  const figures: Figure[] = [];
  for (const [key, value] of Object.entries({
    format,
    version,
    date,
    ...machine,
    partial: !!partial,
  })) {
    figures.push(['run', '', '', key, String(value ?? '')]);
  }
  for (const step of partial?.remaining ?? []) figures.push(['run', '', '', 'remaining', step]);
  figures.push(...report.workloads.flatMap(workloadFigures));
  for (const { game, engine, ...times } of overheads?.startUp ?? []) {
    for (const [key, ms] of Object.entries(times))
      figures.push(['start-up', game, engine, key, ms]);
  }
  if (overheads) figures.push(['start-up', '', '', 'roundTripMs', overheads.roundTripMs]);
  for (const { name, axis, unit, points } of report.scaling ?? []) {
    for (const { x, valid, perSecond } of points) {
      for (const [engine, speed] of Object.entries(perSecond)) {
        figures.push([
          'scaling',
          name,
          engine,
          `${unit} a second at ${axis} ${x}`,
          valid ? speed : 'void',
        ]);
      }
    }
  }
  return [['section', 'name', 'engine', 'measure', 'value'], ...figures].map(csvRow).join('');
}
