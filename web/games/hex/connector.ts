// The tool that asks whether a stone is connected: what has been picked, and the answer.
import { signal } from '@lit-labs/signals';
import type { Move } from '../../../src/game/game.js';
import { BLACK, cellIndex, cellName, EMPTY } from '../../../src/games/hex/rules/position.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import { cellsBetween } from '../../../src/games/hex/rules/selection.js';
import type { Connectedness, Endpoint, HexSolverTasks } from '../../../src/games/hex/tasks.js';
import { EngineClient } from '../../../src/worker/client.js';
import { follow } from '../../analysis/state/follow.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { TINTS, type Mark, type Overlay } from './marks.js';

const EDGE_NAMES: Partial<Record<Endpoint, string>> = {
  north: 'top',
  south: 'bottom',
  west: 'left',
  east: 'right',
};

interface Question {
  readonly position: HexPosition;
  readonly from?: Move;
  readonly to?: Endpoint;
  /** With none, the whole board. */
  readonly region: readonly Move[];
}

interface Inquiry {
  readonly question: Question;
  readonly answer: Connectedness | null;
  readonly running: boolean;
}

export class Connector {
  private readonly client = new EngineClient<HexSolverTasks>('hex', { engine: 'wasm' });
  private readonly inquiry = signal<Inquiry | null>(null);
  private readonly pointed = signal<Move | null>(null);
  private stopper = new AbortController();
  /** The last empty cell that was picked, from which Shift spans a region. */
  private corner: number | null = null;

  constructor(private readonly workbench: Workbench<HexPosition>) {
    const { lifetime } = workbench;
    follow(
      lifetime,
      () => [this.active],
      () => this.active || this.close(),
    );
    lifetime.addEventListener('abort', () => this.client.close());
  }

  /** The tool has the board's clicks, until the position or the tab changes. */
  get active(): boolean {
    return this.current !== null;
  }

  get current(): Inquiry | null {
    const { position, screen, concealed, editor } = this.workbench;
    const inquiry = this.inquiry.get();
    const isShown = screen.tab === 'connections' && !concealed && editor.draft === null;
    return isShown && inquiry?.question.position === position ? inquiry : null;
  }

  get picker(): Connector['pick'] | undefined {
    return this.active ? this.pick : undefined;
  }

  /** The intrusion whose reply is shown. */
  get intrusion(): Move | null {
    return this.pointed.get();
  }

  open(): void {
    this.corner = null;
    this.ask({ position: this.workbench.position, region: [] });
  }

  close(): void {
    this.stop();
    this.inquiry.set(null);
  }

  stop(): void {
    this.stopper.abort();
  }

  change(change: Partial<Question>): void {
    if (this.current) this.ask({ ...this.current.question, ...change });
  }

  pointAt(intrusion: Move | null): void {
    this.pointed.set(intrusion);
  }

  /** A stone is an end. An empty cell joins the region or leaves it. */
  readonly pick = (cell: number, spans: boolean): void => {
    if (!this.current) return;
    const { position, from, to, region } = this.current.question;
    const { columns, cells } = position;
    const name = cellName(columns, cell);
    if (cells[cell] !== EMPTY) {
      const isSecond =
        from && !to && from !== name && cells[cellIndex(columns, from)] === cells[cell];
      return this.change(isSecond ? { to: name } : { from: name, to: undefined });
    }
    const span = cellsBetween(position, (spans ? this.corner : null) ?? cell, cell)
      .filter((each) => cells[each] === EMPTY)
      .map((each) => cellName(columns, each));
    this.corner = cell;
    const leaves = !spans && region.includes(name);
    this.change({
      region: leaves ? region.filter((each) => each !== name) : [...new Set([...region, ...span])],
    });
  };

  private ask(question: Question): void {
    const { engine } = this.workbench;
    const { position, from, to, region } = question;
    this.stop();
    this.pointAt(null);
    this.inquiry.set({ question, answer: null, running: !!from && !!to });
    if (!from || !to) return;
    const show = (running: boolean) => (answer: Connectedness | null) => {
      if (this.inquiry.get()?.question === question)
        this.inquiry.set({ question, answer, running });
    };
    const { threads, memoryMb } = engine.settings.values;
    const within = region.length > 0 ? region : undefined;
    const request = { position, from, to: EDGE_NAMES[to] ?? to, within, threads, memoryMb };
    this.stopper = new AbortController();
    this.client
      .run('connect', request, { signal: this.stopper.signal, onProgress: show(true) })
      .then(show(false), (error) => {
        show(false)(null);
        engine.reportFailure(error);
      });
  }
}

export function ownerOf({ position, from }: Question): 'first' | 'second' {
  return from && position.cells[cellIndex(position.columns, from)] !== BLACK ? 'second' : 'first';
}

export function connectOverlay({
  current,
  intrusion,
}: Connector): Pick<Overlay, 'marks' | 'links'> {
  const { question, answer } = current!;
  const { from, to, region } = question;
  const side = ownerOf(question);
  const mark = (cell: Move | null | undefined, look: Omit<Mark, 'cell'>): Mark[] =>
    cell && !EDGE_NAMES[cell] ? [{ cell, ...look }] : [];
  const reply = intrusion && answer?.replies[intrusion];
  const marks = [
    region.map((cell) => mark(cell, { note: 'in the region', fill: TINTS.selected })),
    (answer?.carrier ?? []).map((cell) =>
      mark(cell, { note: 'in the carrier', fill: TINTS.carrier }),
    ),
    [from, to].map((cell) => mark(cell, { note: 'an end', outline: TINTS.mustplay })),
    mark(answer?.cut, { note: 'cuts', fill: TINTS.loss, text: '✕', weight: 'strong' }),
    mark(reply && intrusion, {
      note: 'the intrusion',
      fill: TINTS.loss,
      text: '1',
      weight: 'strong',
    }),
    mark(reply, { note: 'the reply', fill: TINTS.win, text: '2', weight: 'strong' }),
  ];
  return {
    marks: marks.flat(2),
    links: from && to && answer?.connected ? [{ side, from, to }] : [],
  };
}
