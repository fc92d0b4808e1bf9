// The binding of the Rings core (assembly/rings).
import type { Host } from '../../../../game/engine.js';
import { Core } from '../../../../runtime/core.js';
import type { Region } from '../../../../runtime/heap.js';
import { rowCount, type Fill, type Fills, type Layers } from '../fills.js';
import { movesOf, type Rules } from '../../rules/rules.js';
import { cellCount, type Box } from '../../tables/table.js';
import type { FillMethod } from '../../tasks.js';
import type { Exports } from './core.generated.js';

/** Only a wide box with a short pile a needs more. Its vectors would be mostly empty. */
const MOST_PLANE_BYTES = 32 * 2 ** 20;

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
    const copyCodes = (): Uint8Array =>
      new Uint8Array(this.core.memory.buffer, codes, cells).slice();
    const planeBytes = exports.bitPlaneBytes() >>> 0;
    if (method === 'plain' || planeBytes > MOST_PLANE_BYTES) {
      return {
        fillRows: (first, end) => exports.fillMoveCodes(codes, first, end),
        result: copyCodes,
      };
    }
    const planes = this.allocate(planeBytes);
    return {
      // It fills in another order than by rows, and the largest box in a few milliseconds.
      fillRows(first) {
        if (first === 0) exports.fillBitPlanes(planes);
      },
      result() {
        exports.unpackBitPlanes(planes, codes, 0, rowCount(box));
        return copyCodes();
      },
    };
  }

  layers(box: Box, rules: Rules): Fill<Layers> {
    const { exports } = this.core;
    const cells = this.begin(box);
    const moves = movesOf(rules);
    exports.setRules(moves.length, rules.misere);
    moves.forEach(({ pile, take }, index) => exports.setMove(index, pile, take));

    const layers = exports.createLayers(this.allocate(exports.layersBytes()));
    const { buffer } = this.core.memory;
    const [codes, winningMoves, remoteness, grundy] = new Uint32Array(buffer, layers, 4);
    return {
      fillRows: (first, end) => exports.fillTable(layers, first, end),
      result: () => ({
        codes: new Uint8Array(buffer, codes, cells).slice(),
        winningMoves: new Uint32Array(buffer, winningMoves, cells).slice(),
        remoteness: new Uint16Array(buffer, remoteness, cells).slice(),
        grundy: new Uint8Array(buffer, grundy, cells).slice(),
      }),
    };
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
