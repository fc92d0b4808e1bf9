// The binding of the Rings core (assembly/rings).
import type { Host } from '../../../../game/engine.js';
import { Core } from '../../../../runtime/core.js';
import type { Region } from '../../../../runtime/heap.js';
import { unfilledCodes, unfilledLayers, type Fill, type Fills, type Layers } from '../fills.js';
import { movesOf, type Rules } from '../../rules/rules.js';
import { cellCount, type Box } from '../../tables/table.js';
import type { FillMethod } from '../../tasks.js';
import type { Exports } from './core.generated.js';

/** Only a wide box with a short pile a needs more. Its vectors would be mostly empty. */
const MOST_PLANE_BYTES = 32 * 2 ** 20;

/** A fill that is stopped early then makes no arrays, whose collection would delay a later stop. */
function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export class WasmFills implements Fills {
  /** Those of the last fill. */
  private readonly regions: Region[] = [];

  private constructor(private readonly core: Core<Exports>) {}

  static async load(host: Host): Promise<WasmFills> {
    return new WasmFills(await Core.load(host, new URL('./core.wasm', import.meta.url)));
  }

  moveCodes(box: Box, method: FillMethod): Fill<Uint8Array> {
    const { exports } = this.core;
    const cells = this.begin(box);
    const codes = exports.createCodes(this.allocate(exports.codesBytes()));
    const result = once(() => unfilledCodes(cells));
    const copyRows = (first: number, end: number): void =>
      this.copyRows(box, codes, result(), first, end);
    const planeBytes = exports.bitPlaneBytes() >>> 0;
    if (method === 'plain' || planeBytes > MOST_PLANE_BYTES) {
      return {
        fillRows: (first, end) => exports.fillMoveCodes(codes, first, end),
        collectRows: copyRows,
        result,
      };
    }
    const planes = this.allocate(planeBytes);
    return {
      fillRows: (first, end) => exports.fillBitPlanes(planes, first, end),
      collectRows(first, end) {
        exports.unpackBitPlanes(planes, codes, first, end);
        copyRows(first, end);
      },
      result,
    };
  }

  layers(box: Box, rules: Rules): Fill<Layers> {
    const { exports } = this.core;
    const cells = this.begin(box);
    const moves = movesOf(rules);
    exports.setRules(moves.length, rules.misere);
    moves.forEach(({ pile, take }, index) => exports.setMove(index, pile, take));

    const layers = exports.createLayers(this.allocate(exports.layersBytes()));
    const addresses = new Uint32Array(this.core.memory.buffer, layers, 4);
    const result = once(() => unfilledLayers(cells));
    return {
      fillRows: (first, end) => exports.fillTable(layers, first, end),
      collectRows: (first, end) =>
        Object.values(result()).forEach((to, at) =>
          this.copyRows(box, addresses[at], to, first, end),
        ),
      result,
    };
  }

  /** Copies rows of the array at `address` out of the core. */
  private copyRows(
    box: Box,
    address: number,
    to: Layers[keyof Layers],
    first: number,
    end: number,
  ): void {
    const rowBytes = (box[2] + 1) * to.BYTES_PER_ELEMENT;
    const from = new Uint8Array(this.core.memory.buffer, address, to.byteLength);
    new Uint8Array(to.buffer).set(
      from.subarray(first * rowBytes, end * rowBytes),
      first * rowBytes,
    );
  }

  /** Frees the last fill's memory, and returns the number of cells in this one. */
  private begin(box: Box): number {
    for (const region of this.regions.splice(0)) region.free();
    this.core.exports.setBox(box[0] + 1, box[1] + 1, box[2] + 1);
    return cellCount(box);
  }

  private allocate(bytes: number): number {
    const region = this.core.heap.allocate(bytes);
    this.regions.push(region);
    return region.address;
  }
}
