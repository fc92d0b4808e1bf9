import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compareWith } from './compare.js';
import { reportToCsv } from './csv.js';
import { parseReport } from './report.js';

const text = readFileSync(new URL('fixtures/report-v1.json', import.meta.url), 'utf8');
const report = parseReport(text);
const [fill] = report.workloads;

it('opens an export of format version 1, whole', () => {
  expect(report).toEqual(JSON.parse(text));
  expect(report.workloads).toHaveLength(5);
});

it.each([
  ['not JSON', 'it is not JSON'],
  ['null', 'not a benchmark export'],
  [JSON.stringify({ ...report, version: 2 }), 'needs a newer plybench'],
  [JSON.stringify({ ...report, workloads: [{ name: 'x' }] }), 'workloads.0.version is missing'],
  [JSON.stringify({ ...report, version: 'one' }), 'damaged: version must be 1'],
  [text.replace('"checksum":182448828', '"checksum":"?"'), 'workloads.0.engines.wasm.checksum'],
  [text.replace(/"points":\[.*?\]/, '"points":[]'), 'scaling.0.points is empty'],
])('refuses a file that it cannot use (%#)', (bad, cause) => {
  expect(() => parseReport(bad)).toThrow(cause);
});

it('compares only the same work', () => {
  const wasm = { ...fill.engines.wasm, medianMs: fill.engines.wasm.medianMs / 2 };
  const faster = { ...fill, engines: { ...fill.engines, wasm } };
  expect(compareWith(faster, report)).toContain('WASM +100%, TypeScript +0%');
  expect(compareWith({ ...fill, version: 99 }, report)).toContain('the work differs');
  expect(compareWith({ ...fill, ratio: null }, report)).toContain('void');
});

it('refuses a comparison whose checksums differ, with the reason', () => {
  const other = parseReport(text.replaceAll('182448828', '5'));
  expect(compareWith(fill, other)).toMatch(
    /^not comparable: the checksums differ \(5 then, 182448828 now\)/,
  );
  const oneEngine = parseReport(text.replace('182448828', '5'));
  expect(compareWith(fill, oneEngine)).toContain('the checksums differ');
});

it('compares work on the same position only, however its count was told', () => {
  const on = (description) => ({ ...fill, description });
  const earlier = { ...report, workloads: [on('200,000 nodes, from B:W9:B1')] };
  expect(compareWith(on('1,439 nodes, from B:W9:B1'), earlier)).toContain('WASM +0%');
  expect(compareWith(on('200,000 nodes, from B:W9:B2'), earlier)).toContain('position');
});

it('opens a partial export whole, and marks it in CSV', () => {
  const text = readFileSync(new URL('fixtures/report-v1-partial.json', import.meta.url), 'utf8');
  expect(parseReport(text)).toEqual(JSON.parse(text));
  expect(reportToCsv(parseReport(text))).toContain(
    'run,,,partial,true\nrun,,,remaining,checkers-search\n',
  );
});

it('writes CSV with the machine and every section', () => {
  const rows = reportToCsv(report).split('\n');
  expect(rows).toContain(`run,,,runtime,${report.machine.runtime}`);
  expect(rows).toContain(`workload,rings-fill,ts,medianMs,${fill.engines.ts.medianMs}`);
  expect(rows).toContain(`start-up,,,roundTripMs,${report.overheads.roundTripMs}`);
  expect(rows.some((row) => row.startsWith('scaling,hex-threads,wasm,'))).toBe(true);
});
