// The task `knowledge`: the binding of assembly/hex/knowledge, and what the pie rule changes in it.
import { opponentOf, type Move } from '../../../game/game.js';
import type { Core } from '../../../runtime/core.js';
import { mayBeSwapped } from '../engine/pie.js';
import type { Exports, Imports } from '../engine/wasm/core.generated.js';
import { readCells } from '../engine/wasm/cores.js';
import { stoneOf } from '../rules/board.js';
import { BLACK, cellName, type HexPosition } from '../rules/position.js';
import { outcome, swapMove } from '../rules/rules.js';
import type { Colour, Connection, Endpoint, Knowledge } from '../tasks.js';
import { VERDICTS } from './binding.js';

const EDGES: Readonly<Record<Colour, readonly Endpoint[]>> = {
  black: ['north', 'south'],
  white: ['west', 'east'],
};

function colourOf(stone: number): Colour {
  return stone === BLACK ? 'black' : 'white';
}

function emptyReport() {
  return {
    connections: [] as Connection[],
    mustplay: null as Move[] | null,
    dead: [] as Move[],
    deadOnceFilled: [] as Move[],
    captured: { black: [] as Move[], white: [] as Move[] },
    dominated: [] as { cell: Move; by: Move }[],
  };
}

/** Collects what a core reports of the stones of a position. */
export class KnowledgeReader {
  /** The core must have been loaded with these. */
  readonly reports: Imports = {
    onConnection: (stone, from, to, key, carrier) => {
      const colour = colourOf(stone);
      const end = (cell: number): Endpoint =>
        cell < 0 ? EDGES[colour][-1 - cell] : this.name(cell);
      this.report.connections.push({
        colour,
        from: end(from),
        to: end(to),
        carrier: this.cellsIn(carrier),
        key: key < 0 ? null : this.name(key),
      });
    },
    onMustplay: (cells) => (this.report.mustplay = this.cellsIn(cells)),
    onDead: (cell, outright) =>
      this.report[outright ? 'dead' : 'deadOnceFilled'].push(this.name(cell)),
    onCaptured: (cell, stone) => this.report.captured[colourOf(stone)].push(this.name(cell)),
    onDominated: (cell, by) =>
      this.report.dominated.push({ cell: this.name(cell), by: this.name(by) }),
  };

  private core!: Core<Exports>;
  private position!: HexPosition;
  private report = emptyReport();

  read(core: Core<Exports>, position: HexPosition): Knowledge {
    const { exports, heap } = core;
    const { columns, rows, cells, toMove } = position;
    this.core = core;
    this.position = position;
    this.report = emptyReport();
    // A page asks between two searches, so this takes nothing from the tree that the next will reuse.
    heap.budget = Infinity;
    const bytes = exports.knowledgeBytes();
    const region = heap.allocate(bytes + cells.length);
    try {
      const { address } = region;
      region.view(Uint8Array).set(cells, bytes);
      const mover = stoneOf(toMove);
      const verdict =
        VERDICTS[exports.reportKnowledge(address, columns, rows, address + bytes, mover)];
      const winner = verdict && colourOf(verdict === 'win' ? mover : stoneOf(opponentOf(toMove)));
      return { ...this.report, winner };
    } finally {
      region.free();
    }
  }

  private name(cell: number): Move {
    return cellName(this.position.columns, cell);
  }

  private cellsIn(set: number): Move[] {
    return readCells(this.core, set, this.position);
  }
}

/** The stones know nothing of a swap or a resignation: this takes back what those make untrue. */
export function underRules(knowledge: Knowledge, position: HexPosition): Knowledge {
  if (position.resigned) return { ...knowledge, winner: null };
  if (outcome(position)) return knowledge;
  // A stronger first stone is no better, as the opponent may take it.
  if (mayBeSwapped(position)) return { ...knowledge, mustplay: null, dominated: [], winner: null };
  const swap = swapMove(position);
  if (!swap) return knowledge;
  const { mustplay } = knowledge;
  return { ...knowledge, mustplay: mustplay && [...mustplay, swap], winner: null };
}
