import { signal } from '@lit-labs/signals';
import { SignalWeakMap } from 'signal-utils/weak-map';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type {
  Connection,
  HexAnalysis,
  HexSolverTasks,
  Knowledge,
} from '../../../src/games/hex/tasks.js';
import { EngineClient } from '../../../src/worker/client.js';
import { follow } from '../../analysis/state/follow.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import type { Scene } from '../../analysis/view.js';
import { Preferences } from '../../ui/preferences.js';
import {
  carrierMarks,
  degreeMarks,
  inferiorMarks,
  mainConnections,
  mustplayMarks,
  NO_OVERLAY,
  proofMarks,
  SIDES,
  winRateMarks,
  type Link,
  type Overlay,
} from './marks.js';
import { recordLinks, recordMarks } from './record-marks.js';
import type { Solver } from './solver.js';

const [ON, OFF] = [
  [true, false],
  [false, true],
];
const CHOICES = {
  winRates: ON,
  proofs: ON,
  connections: OFF,
  mustplay: OFF,
  inferior: OFF,
  graph: OFF,
};

function linkOf({ colour, from, to }: Connection): Link {
  return { side: SIDES[colour], from, to };
}

/** What is drawn over the Hex board: the switches, and the knowledge that they ask for. */
export class Overlays {
  readonly switches = new Preferences('hex.overlays', CHOICES);
  /** A worker of its own, so that overlays keep up with the moves during a long proof. */
  private readonly examiner = new EngineClient<HexSolverTasks>('hex', { engine: 'wasm' });
  private readonly examined = new SignalWeakMap<HexPosition, Knowledge>();
  private readonly picked = signal<Connection | null>(null);
  private readonly pointed = signal<Connection | null>(null);

  constructor(
    private readonly workbench: Workbench<HexPosition>,
    private readonly solver: Solver,
  ) {
    const { lifetime } = workbench;
    follow(
      lifetime,
      () => [this.wanted],
      () => this.examine(),
    );
    lifetime.addEventListener('abort', () => this.examiner.close());
  }

  get knowledge(): Knowledge | null {
    const { position, concealed } = this.workbench;
    return concealed ? null : (this.examined.get(position) ?? null);
  }

  get chosen(): Connection | null {
    return this.picked.get();
  }

  /** The position whose knowledge is to be shown, and is not there yet. */
  private get wanted(): HexPosition | null {
    const { address, engine, screen, position, outcome, concealed } = this.workbench;
    const { connections, mustplay, inferior } = this.switches.values;
    const isAsked = connections || mustplay || inferior || screen.tab === 'connections';
    const isPossible = address.ready && !engine.failure && !outcome && !concealed;
    return isAsked && isPossible && !this.knowledge ? position : null;
  }

  choose(connection: Connection): void {
    this.picked.set(connection === this.chosen ? null : connection);
    this.pointAt(null);
  }

  pointAt(connection: Connection | null): void {
    this.pointed.set(connection);
  }

  overlayFor(scene: Scene<HexPosition>): Overlay {
    const { concealed, screen } = this.workbench;
    const { tab } = screen;
    const on = this.switches.values;
    const degrees = on.graph ? degreeMarks(scene.position) : [];
    const bare = { ...NO_OVERLAY, marks: degrees, graph: on.graph };
    if (scene.editing || scene.previewed > 0 || concealed) return bare;

    const { knowledge, solver } = this;
    const singled = this.pointed.get() ?? this.chosen;
    if (tab === 'connections' && singled && knowledge?.connections.includes(singled)) {
      return { ...bare, marks: carrierMarks(singled, true), links: [linkOf(singled)] };
    }
    const analysis = scene.analysis as HexAnalysis | null;
    const shown =
      knowledge && (on.connections || tab === 'connections') ? mainConnections(knowledge) : [];
    const { properties = [] } = scene.line[scene.line.length - 1];
    const winRates = analysis && on.winRates && !solver.running ? winRateMarks(analysis) : [];
    const marks = [
      degrees,
      shown.flatMap((connection) => carrierMarks(connection, false)),
      knowledge && on.inferior ? inferiorMarks(knowledge) : [],
      knowledge && on.mustplay ? mustplayMarks(knowledge) : [],
      // On the graph, only the candidates' rates take the place of a vertex's own number.
      winRates.filter(({ weight }) => !on.graph || weight !== 'faint'),
      on.proofs || tab === 'solver' ? proofMarks(analysis, solver.solution) : [],
      recordMarks(properties),
    ];
    return {
      ...bare,
      marks: marks.flat(),
      links: [...shown.map(linkOf), ...recordLinks(properties)],
    };
  }

  private examine(): void {
    const position = this.wanted;
    if (!position) return;
    this.examiner.run('knowledge', { position }).then(
      (knowledge) => this.examined.set(position, knowledge),
      (error) => this.workbench.engine.reportFailure(error),
    );
  }
}
