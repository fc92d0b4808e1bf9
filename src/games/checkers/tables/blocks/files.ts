// The files of the compressed tables; docs/checkers-tables.md describes them.
import { gunzip, gzip } from '#gzip';
import type { BlobStore } from '../../../../game/engine.js';
import { countsOf, nameOf, type Material } from '../material.js';
import { blockCount, KINDS, type Block, type Census, type Kind } from './layout.js';

export const BLOCKS_VERSION = 2;

/** The statistics of the exact slices, so that a page can list them without fetching them all. */
export const SUMMARY_NAME = `checkers-v${BLOCKS_VERSION}-exact.stats`;

export const UNREADABLE =
  'a file of the compressed endgame tables is missing or damaged: "plybench checkers tables build --pieces 6" mends it';

const MAGIC = new TextEncoder().encode('PLYBCKTB');
const OFFSET_BYTES = 4;

/** An ending's blocks of one kind, by number. One that has no indices has no bytes. */
export type Blocks = readonly Uint8Array[];

export function blockFileName(ending: Material, kind: Kind): string {
  return `checkers-v${BLOCKS_VERSION}-${nameOf(ending)}.${kind}`;
}

async function compress(bytes: Uint8Array): Promise<Uint8Array> {
  return bytes.length === 0 ? bytes : gzip(bytes);
}

/** `null` if the part is cut short, or fails its checksum. */
async function expand(part: Uint8Array | null, length: number): Promise<Uint8Array | null> {
  if (part?.length !== length) return null;
  return length === 0 ? part : gunzip(part).catch(() => null);
}

const toJson = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

function fromJson<Value>(json: Uint8Array | null): Value | null {
  return json?.length ? (JSON.parse(new TextDecoder().decode(json)) as Value) : null;
}

function labelOf(ending: Material, kind: Kind): number[] {
  return [...MAGIC, BLOCKS_VERSION, 0, 0, 0, ...countsOf(ending), KINDS.indexOf(kind), 0, 0, 0];
}

/** The parts are the blocks and then the censuses, and there is an offset for each and for the end. */
function headerBytes(ending: Material, kind: Kind): number {
  return labelOf(ending, kind).length + (blockCount(ending) + 2) * OFFSET_BYTES;
}

function offsetsIn(file: Uint8Array | null, ending: Material, kind: Kind): number[] | null {
  const label = labelOf(ending, kind);
  if (!file || file.length < headerBytes(ending, kind)) return null;
  if (label.some((byte, at) => byte !== file[at])) return null;
  const view = new DataView(file.buffer, file.byteOffset + label.length);
  const offsets = Array.from({ length: blockCount(ending) + 2 }, (_, part) =>
    view.getUint32(part * OFFSET_BYTES, true),
  );
  return offsets.every((offset, part) => offset >= (offsets[part - 1] ?? 0)) ? offsets : null;
}

export class BlockFiles {
  /** By file name. Only sound headers are kept. */
  private readonly headers = new Map<string, Promise<number[] | null>>();

  constructor(private readonly cache: BlobStore) {}

  /** `null`, here and below, if the file is missing or damaged. */
  read({ ending, kind, number }: Block): Promise<Uint8Array | null> {
    return this.readPart(ending, kind, number);
  }

  async readCensuses(ending: Material, kind: Kind = 'results'): Promise<Census[] | null> {
    return fromJson(await this.readPart(ending, kind, blockCount(ending)));
  }

  async readSummary<Summary>(): Promise<Summary | null> {
    const file = await this.cache.read(SUMMARY_NAME);
    return fromJson(await expand(file, file?.length ?? 0));
  }

  async writeSummary(summary: unknown): Promise<void> {
    await this.cache.write(SUMMARY_NAME, await compress(toJson(summary)));
  }

  async readAll(ending: Material, kind: Kind): Promise<Blocks | null> {
    const file = await this.cache.read(blockFileName(ending, kind));
    const offsets = offsetsIn(file, ending, kind);
    if (!file || !offsets) return null;
    const parts = await Promise.all(
      offsets
        .slice(1)
        .map((end, part) => expand(file.subarray(offsets[part], end), end - offsets[part])),
    );
    return parts.every((part) => part !== null) ? parts.slice(0, -1) : null;
  }

  async write(
    ending: Material,
    kind: Kind,
    blocks: Blocks,
    censuses: readonly Census[],
  ): Promise<void> {
    const parts = await Promise.all([...blocks, toJson(censuses)].map(compress));
    const label = labelOf(ending, kind);
    let offset = headerBytes(ending, kind);
    const file = new Uint8Array(parts.reduce((sum, part) => sum + part.length, offset));
    const view = new DataView(file.buffer, label.length);
    file.set(label);
    [...parts, []].forEach((part, number) => {
      view.setUint32(number * OFFSET_BYTES, offset, true);
      file.set(part, offset);
      offset += part.length;
    });
    this.headers.delete(blockFileName(ending, kind));
    await this.cache.write(blockFileName(ending, kind), file);
  }

  private async readPart(ending: Material, kind: Kind, part: number): Promise<Uint8Array | null> {
    const name = blockFileName(ending, kind);
    const header =
      this.headers.get(name) ??
      this.cache
        .read(name, { offset: 0, length: headerBytes(ending, kind) })
        .then((bytes) => offsetsIn(bytes, ending, kind));
    this.headers.set(name, header);
    const offsets = await header;
    const range = offsets && { offset: offsets[part], length: offsets[part + 1] - offsets[part] };
    const bytes = range && (await expand(await this.cache.read(name, range), range.length));
    // The file may be built again meanwhile.
    if (!bytes) this.headers.delete(name);
    return bytes;
  }
}
