// The task `solve`.
import type { TaskControl } from '../../../game/engine.js';
import { opponentOf, type Side } from '../../../game/game.js';
import { repeatedBoards } from '../engine/lines.js';
import { checkers } from '../rules/game.js';
import type { Tables } from '../tables/tables.js';
import { findingsOf, NOTHING, type Findings } from './findings.js';
import type { Graph } from './graph.js';
import { turnsOf } from './schedule.js';
import type { CheckersSolution, SolveRequest } from './tasks.js';
import { RULES } from './wording.js';

const DEFAULT_GRAPH_MB = 512;
/** No search makes up for a missing block of the tables, so each is read at once, however long it takes. */
const READING = { misses: 1, timeShare: 1 };

const isDecisive = ({ atLeast, atMost }: Findings): boolean =>
  atLeast === 'win' || atMost === 'loss';

/** What is left of a win or a loss if repetition may spoil it: the winner cannot lose. */
function halfOf({ atLeast, bestMove }: Findings): Findings {
  return atLeast === 'win'
    ? { ...NOTHING, atLeast: 'draw', bestMove }
    : { ...NOTHING, atMost: 'draw' };
}

/** One request, from the tables to the solution. */
class Run {
  private readonly notes: string[] = [];
  private findings = NOTHING;
  /** Those of the searches that have ended, and whether the graph counts some more. */
  private nodesBefore = 0;
  private isSearching = false;

  constructor(
    private readonly graph: Graph,
    private readonly tables: Tables,
    private readonly request: SolveRequest,
    private readonly control: TaskControl<CheckersSolution>,
  ) {}

  private get nodes(): number {
    return this.nodesBefore + (this.isSearching ? this.graph.nodes : 0);
  }

  async solve(): Promise<CheckersSolution> {
    const { request, control, graph, tables } = this;
    const { position, timeMs = Infinity, memoryMb = DEFAULT_GRAPH_MB, threads = 1 } = request;
    const outcome = checkers.outcome(position);
    if (outcome) {
      const result = outcome.winner ? 'loss' : 'draw';
      this.findings = { ...NOTHING, atLeast: result, atMost: result };
      return { ...this.solution(), ms: 0, rules: `The game is over: ${outcome.reason}.` };
    }

    const {
      pieces,
      tableMb = memoryMb,
      spentMs,
      notes,
    } = await tables.prepare(request, control, timeMs);
    this.notes.push(...notes, ...(threads > 1 ? ['The solver uses one thread.'] : []));
    control.startClock(Math.max(0, timeMs - spentMs));

    // Repetition can only turn a win into a draw. So the first search leaves the history out, and
    // what it proves serves any game.
    const isRepeated = repeatedBoards(position);
    const repeated = position.history.filter((_, at) => isRepeated[at]);
    const weaken = (found: Findings): Findings =>
      repeated.length > 0 && isDecisive(found) ? halfOf(found) : found;
    const sides = [position.toMove, opponentOf(position.toMove)];
    if (!request.reuse || !graph.reopen(pieces)) graph.open(tableMb, pieces);
    const found = await this.search(sides, weaken);
    if (repeated.length > 0 && isDecisive(found)) {
      const half = this.findings;
      graph.open(tableMb, pieces, repeated);
      await this.search([sides[found.atLeast === 'win' ? 0 : 1]], (again) => combine(half, again));
    }
    this.notes.push(...tables.takeNotes().filter((note) => !notes.includes(note)));
    return this.solution();
  }

  /** Asks whether these sides can win. `publish` makes findings of what the graph has proved. */
  private async search(
    attackers: readonly Side[],
    publish: (found: Findings) => Findings,
  ): Promise<Findings> {
    const { graph, control, tables } = this;
    const { position, nodes = Infinity, depth = Infinity, drawSuffices } = this.request;
    const open = new Set(attackers);
    const mostNodes = nodes - this.nodesBefore;
    let found = NOTHING;
    const takeStock = async (): Promise<void> => {
      await tables.fetchFor(() => findingsOf(graph, position), control);
      found = findingsOf(graph, position);
      this.findings = publish(found);
      if (isDecisive(found) || (drawSuffices && this.findings.atLeast !== 'loss')) open.clear();
    };

    this.isSearching = true;
    await takeStock();
    for (const { attacker, method, nodes: share } of turnsOf(graph, position, open)) {
      if (graph.nodes >= mostNodes || graph.depth >= depth || !(await control.resume())) break;
      if (!graph.makeRoom()) {
        this.notes.push('The solver has run out of memory. A higher cap would take it further.');
        break;
      }
      const limit = Math.min(graph.nodes + share, mostNodes);
      if (graph.advance(position, attacker, method, limit, control) !== 'open') {
        open.delete(attacker);
        await takeStock();
      }
      await tables.fetchWanted(control, READING);
      if (control.reportDue()) control.report(this.solution());
    }
    this.nodesBefore = Math.min(this.nodes, nodes);
    this.isSearching = false;
    return found;
  }

  private solution(): CheckersSolution {
    const { atLeast, atMost, bestMove, line } = this.findings;
    return {
      result: atLeast === atMost ? atLeast : null,
      atLeast,
      atMost,
      bestMove,
      nodes: this.nodes,
      ms: this.control.elapsedMs(),
      line,
      position: checkers.formatPosition(this.request.position),
      rules: RULES,
      notes: this.notes,
    };
  }
}

/** Half a proof, with what a search for the other half has found. */
function combine(half: Findings, found: Findings): Findings {
  if (isDecisive(found)) return found;
  return half.atLeast === 'draw' ? { ...half, atMost: found.atMost } : { ...found, atMost: 'draw' };
}

export async function solve(
  graph: Graph,
  tables: Tables,
  request: SolveRequest,
  control: TaskControl<CheckersSolution>,
): Promise<CheckersSolution> {
  try {
    return await new Run(graph, tables, request, control).solve();
  } finally {
    graph.close();
  }
}
