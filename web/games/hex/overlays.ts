import { signal } from '@lit-labs/signals';
import { SignalWeakMap } from 'signal-utils/weak-map';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type {
  Connection,
  Glance,
  HexAnalysis,
  HexSolverTasks,
  Knowledge,
  SwapMap,
} from '../../../src/games/hex/tasks.js';
import { EngineClient } from '../../../src/worker/client.js';
import { follow } from '../../analysis/state/follow.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import type { Scene } from '../../analysis/view.js';
import { Preferences } from '../../ui/preferences.js';
import { connectOverlay, type Connector } from './connector.js';
import type { Palette } from './look.js';
import {
  carrierMarks,
  chosenMarks,
  degreeMarks,
  inferiorMarks,
  mainConnections,
  mustplayMarks,
  NO_OVERLAY,
  proofMarks,
  searchMarks,
  SIDES,
  winRateMarks,
  type Link,
  type Overlay,
} from './marks.js';
import { ownerMarks, priorMarks, swapMapMarks } from './network-marks.js';
import { recordLinks, recordMarks } from './record-marks.js';
import { Shortlist } from './shortlist.js';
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
  priors: OFF,
  owners: OFF,
};

function linkOf({ colour, from, to }: Connection): Link {
  return { side: SIDES[colour], from, to };
}

/** What is drawn over the Hex board: the switches, and the knowledge that they ask for. */
export class Overlays {
  readonly switches = new Preferences('hex.overlays', CHOICES);
  readonly shortlist: Shortlist;
  /** A worker of its own, so that overlays keep up with the moves during a long proof. */
  private readonly examiner = new EngineClient<HexSolverTasks>('hex', { engine: 'wasm' });
  private readonly examined = new SignalWeakMap<HexPosition, Knowledge>();
  private readonly glanced = new SignalWeakMap<HexPosition, Glance>();
  private readonly picked = signal<Connection | null>(null);
  private readonly pointed = signal<Connection | null>(null);

  constructor(
    private readonly workbench: Workbench<HexPosition>,
    private readonly solver: Solver,
    readonly connector: Connector,
  ) {
    const { lifetime } = workbench;
    this.shortlist = new Shortlist(workbench);
    this.supply(
      this.examined,
      (position) => this.examiner.run('knowledge', { position }),
      () => {
        const { connections, mustplay, inferior } = this.switches.values;
        return connections || mustplay || inferior || workbench.screen.tab === 'connections';
      },
    );
    this.supply(
      this.glanced,
      (position) => this.examiner.run('glance', { position }),
      () => {
        const { priors, owners } = this.switches.values;
        return priors || owners;
      },
    );
    lifetime.addEventListener('abort', () => this.examiner.close());
  }

  get knowledge(): Knowledge | null {
    const { position, concealed } = this.workbench;
    return concealed ? null : (this.examined.get(position) ?? null);
  }

  /** A cell has room for one number, and the priors come first. */
  get showsWinRates(): boolean {
    const { winRates, priors } = this.switches.values;
    return winRates && !priors && this.workbench.analysis.shown && !this.solver.running;
  }

  /** On an empty board under the pie rule, it takes the place of the win rates. */
  get swapMap(): SwapMap | undefined {
    const analysis = this.workbench.analysis.current as HexAnalysis | null;
    return this.showsWinRates ? analysis?.swapMap : undefined;
  }

  get chosen(): Connection | null {
    return this.picked.get();
  }

  choose(connection: Connection): void {
    this.picked.set(connection === this.chosen ? null : connection);
    this.pointAt(null);
  }

  pointAt(connection: Connection | null): void {
    this.pointed.set(connection);
  }

  overlayFor(scene: Scene<HexPosition>, palette: Palette): Overlay {
    const { concealed, screen } = this.workbench;
    const { tab } = screen;
    const on = this.switches.values;
    const degrees = on.graph ? degreeMarks(scene.position) : [];
    const bare = { ...NO_OVERLAY, marks: degrees, graph: on.graph };
    if (scene.editing || scene.previewed > 0 || concealed) return bare;

    const { knowledge, solver, swapMap, connector } = this;
    if (connector.active) return { ...bare, ...connectOverlay(connector) };
    const glance = this.glanced.get(scene.position);
    const singled = this.pointed.get() ?? this.chosen;
    if (tab === 'connections' && singled && knowledge?.connections.includes(singled)) {
      return { ...bare, marks: carrierMarks(singled, true), links: [linkOf(singled)] };
    }
    const analysis = scene.analysis as HexAnalysis | null;
    const shown =
      knowledge && (on.connections || tab === 'connections') ? mainConnections(knowledge) : [];
    const { properties = [] } = scene.line[scene.line.length - 1];
    const winRates = analysis && this.showsWinRates && !swapMap ? winRateMarks(analysis) : [];
    const marks = [
      degrees,
      shown.flatMap((connection) => carrierMarks(connection, false)),
      knowledge && on.inferior ? inferiorMarks(knowledge) : [],
      knowledge && on.mustplay ? mustplayMarks(knowledge) : [],
      glance && on.owners ? ownerMarks(glance, palette) : [],
      glance && on.priors ? priorMarks(glance) : [],
      // On the graph, only the candidates' rates take the place of a vertex's own number.
      winRates.filter(({ weight }) => !on.graph || weight !== 'faint'),
      swapMap ? swapMapMarks(swapMap) : [],
      !swapMap && (on.proofs || tab === 'solver') ? proofMarks(analysis, solver.solution) : [],
      chosenMarks(this.workbench.analysis.only),
      solver.progress && tab === 'solver' ? searchMarks(solver.progress.latest) : [],
      recordMarks(properties),
    ];
    return {
      ...bare,
      marks: marks.flat(),
      links: [...shown.map(linkOf), ...recordLinks(properties)],
    };
  }

  /** Asks the worker about each position that comes on the board while its answer `isShown`. */
  private supply<Answer>(
    answers: WeakMap<HexPosition, Answer>,
    ask: (position: HexPosition) => Promise<Answer>,
    isShown: () => boolean,
  ): void {
    const wanted = (): HexPosition | null => {
      const { address, engine, position, outcome, concealed } = this.workbench;
      const isPossible = address.ready && !engine.failure && !outcome && !concealed;
      return isShown() && isPossible && !answers.has(position) ? position : null;
    };
    follow(
      this.workbench.lifetime,
      () => [wanted()],
      () => {
        const position = wanted();
        if (!position) return;
        ask(position).then(
          (answer) => answers.set(position, answer),
          (error) => this.workbench.engine.reportFailure(error),
        );
      },
    );
  }
}
