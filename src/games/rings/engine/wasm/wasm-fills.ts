// The binding of the Rings core (assembly/rings).
import type { Host } from '../../../../game/engine.js';
import { Core } from '../../../../runtime/core.js';
import { rowCount, type Fill, type Fills, type Layers } from '../fills.js';
import { movesOf, type Rules } from '../../rules/rules.js';
import { cellCount, type Box } from '../../tables/table.js';
import type { FillMethod } from '../../tasks.js';

interface Exports {
  setBox(sizeA: number, sizeB: number, sizeC: number): void;
  bitPlaneBytes(): number;
  fillBitPlanes(planes: number): void;
  unpackBitPlanes(planes: number, codes: number, firstRow: number, endRow: number): void;
  fillMoveCodes(codes: number, firstRow: number, endRow: number): void;
  setRules(moveCount: number, misere: boolean): void;
  setMove(index: number, pile: number, take: number): void;
  fillTable(
    codes: number,
    winningMoves: number,
    remoteness: number,
    grundy: number,
    firstRow: number,
    endRow: number,
  ): void;
}

/** Only a wide box with a short pile a needs more. Its vectors would be mostly empty. */
const MOST_PLANE_BYTES = 32 * 2 ** 20;

export class WasmFills implements Fills {
  private readonly heapStart: number;

  private constructor(private readonly core: Core<Exports>) {
    this.heapStart = core.allocate(0);
  }

  static async load(host: Host): Promise<WasmFills> {
    return new WasmFills(await Core.load(host, new URL('./core.wasm', import.meta.url)));
  }

  moveCodes(box: Box, method: FillMethod): Fill<Uint8Array> {
    const { core } = this;
    const { exports } = core;
    const cells = this.begin(box);
    const codes = core.allocate(cells);
    const copyCodes = (): Uint8Array => new Uint8Array(core.memory.buffer, codes, cells).slice();
    const planeBytes = exports.bitPlaneBytes() >>> 0;
    if (method === 'plain' || planeBytes > MOST_PLANE_BYTES) {
      return {
        fillRows: (first, end) => exports.fillMoveCodes(codes, first, end),
        result: copyCodes,
      };
    }
    const planes = core.allocate(planeBytes);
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
    const { core } = this;
    const { exports } = core;
    const cells = this.begin(box);
    const moves = movesOf(rules);
    exports.setRules(moves.length, rules.misere);
    moves.forEach(({ pile, take }, index) => exports.setMove(index, pile, take));

    const codes = core.allocate(cells);
    const winningMoves = core.allocate(cells * Uint32Array.BYTES_PER_ELEMENT);
    const remoteness = core.allocate(cells * Uint16Array.BYTES_PER_ELEMENT);
    const grundy = core.allocate(cells);
    const { buffer } = core.memory;
    return {
      fillRows: (first, end) =>
        exports.fillTable(codes, winningMoves, remoteness, grundy, first, end),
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
    this.core.freeFrom(this.heapStart);
    this.core.exports.setBox(box[0] + 1, box[1] + 1, box[2] + 1);
    return cellCount(box);
  }
}
