// The files of the exact tables; docs/checkers-tables.md describes them.
import { MAX_TABLE_PIECES } from '../../../base/limits.js';
import { blockFileName, BLOCKS_VERSION, SUMMARY_NAME } from './blocks/files.js';
import { endingsUpTo, KINDS } from './blocks/layout.js';
import {
  countsOf,
  EXACT_PIECES,
  materialsUpTo,
  nameOf,
  sizeOf,
  type Material,
} from './material.js';

/** It is in the names too, so that two releases can share a cache without undoing each other. */
export const FORMAT_VERSION = 1;

/** A slice is saved in parts, so that no read or write is long enough to hold up a stop. */
export const PART_BYTES = 2 ** 21;

const MAGIC = new TextEncoder().encode('PLYBCKTB');
const OFFSETS = { version: 8, material: 12, part: 16, length: 20, checksum: 24 };
const HEADER_BYTES = 32;

export interface Part {
  readonly material: Material;
  /** From 0. */
  readonly number: number;
}

export type Checksum = (entries: Uint8Array) => bigint;

export function partsOf(material: Material): Part[] {
  const length = Math.ceil(sizeOf(material) / PART_BYTES);
  return Array.from({ length }, (_, number) => ({ material, number }));
}

export function fileNameOf({ material, number }: Part): string {
  return `checkers-v${FORMAT_VERSION}-${nameOf(material)}-${number}.table`;
}

/** An empty file, which says that every slice of this many pieces has been saved. */
export function markerNameOf(pieces: number): string {
  return `checkers-v${pieces > EXACT_PIECES ? BLOCKS_VERSION : FORMAT_VERSION}-${pieces}-pieces.built`;
}

/** Every file that the tables can have, the markers last. */
export function tableFileNames(): string[] {
  return [
    ...materialsUpTo(EXACT_PIECES).flatMap(partsOf).map(fileNameOf),
    ...endingsUpTo(MAX_TABLE_PIECES).flatMap((ending) =>
      KINDS.map((kind) => blockFileName(ending, kind)),
    ),
    SUMMARY_NAME,
    ...[EXACT_PIECES, MAX_TABLE_PIECES].map(markerNameOf),
  ];
}

function headerOf({ material, number }: Part, entries: Uint8Array, checksum: Checksum): Uint8Array {
  const header = new Uint8Array(HEADER_BYTES);
  const view = new DataView(header.buffer);
  header.set(MAGIC);
  view.setUint32(OFFSETS.version, FORMAT_VERSION, true);
  header.set(countsOf(material), OFFSETS.material);
  view.setUint32(OFFSETS.part, number, true);
  view.setUint32(OFFSETS.length, entries.length, true);
  view.setBigUint64(OFFSETS.checksum, checksum(entries), true);
  return header;
}

function shareOf({ number }: Part, slice: Uint8Array): Uint8Array {
  return slice.subarray(number * PART_BYTES, (number + 1) * PART_BYTES);
}

export function encodePart(part: Part, slice: Uint8Array, checksum: Checksum): Uint8Array {
  const entries = shareOf(part, slice);
  const file = new Uint8Array(HEADER_BYTES + entries.length);
  file.set(headerOf(part, entries, checksum));
  file.set(entries, HEADER_BYTES);
  return file;
}

/** Copies a file into its place in `slice`, and says whether it was that part, and sound. */
export function decodePart(
  file: Uint8Array,
  part: Part,
  slice: Uint8Array,
  checksum: Checksum,
): boolean {
  const entries = shareOf(part, slice);
  if (!(file instanceof Uint8Array) || file.length !== HEADER_BYTES + entries.length) return false;
  entries.set(file.subarray(HEADER_BYTES));
  return headerOf(part, entries, checksum).every((byte, offset) => byte === file[offset]);
}
