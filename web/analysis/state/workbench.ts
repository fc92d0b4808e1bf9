import type { LitElement } from 'lit';
import type { Game, Move, Outcome, Side } from '../../../src/game/game.js';
import type { GameRecord } from '../../../src/records/record.js';
import { mainLine, recordOf } from '../../../src/records/tree.js';
import { notify } from '../../ui/notices.js';
import { Address } from '../storage/address.js';
import { Autosave } from '../storage/autosave.js';
import {
  BLACK_PIECE,
  WHITE_PIECE,
  stillScene,
  type GameView,
  type Parts,
  type SideLook,
  type Scene,
} from '../view.js';
import { pairing } from '../values.js';
import { EngineRunner } from './engine-runner.js';
import { GameReview } from './game-review.js';
import { Importer } from './importer.js';
import { LiveAnalysis } from './live-analysis.js';
import { Opponent } from './opponent.js';
import { Study } from './study.js';

export type DialogName = 'new' | 'open' | 'export' | 'settings' | 'help';

/**
 * The state of one analysis page. Components read it and call its methods; `changed` redraws them.
 * Before each redraw the controllers compare it with what they are doing, and start or stop work.
 */
export class Workbench<Position> {
  readonly game: Game<Position>;
  readonly engine: EngineRunner<Position>;
  readonly opponent: Opponent<Position>;
  readonly analysis: LiveAnalysis<Position>;
  readonly review: GameReview<Position>;
  readonly importer: Importer<Position>;
  readonly autosave: Autosave<Position>;
  readonly address: Address<Position>;
  readonly parts: Parts<Position>;

  study: Study<Position>;
  /** False until the address has been read and its saved work looked up. */
  ready = false;
  tab = 'moves';
  dialog: DialogName | null = null;
  /** Why the last input could not be opened. */
  problem: string | null = null;
  flipped = false;
  /** The position in the editor, while that is open. */
  draft: Position | null = null;
  tool = 0;

  readonly changed = (): void => this.host.requestUpdate();

  constructor(
    readonly host: LitElement,
    readonly view: GameView<Position>,
  ) {
    this.game = view.game;
    this.study = new Study(this.game, recordOf(this.game, this.game.start()), this.changed);
    this.engine = new EngineRunner(host, view);
    this.opponent = new Opponent(this);
    this.analysis = new LiveAnalysis(this);
    this.review = new GameReview(this);
    this.importer = new Importer(this);
    this.autosave = new Autosave(this);
    this.address = new Address(this);
    this.parts = view.createParts(this);
  }

  get position(): Position {
    return this.study.node.position;
  }

  get toMove(): Side {
    return this.game.toMove(this.position);
  }

  get outcome(): Outcome | null {
    return this.game.outcome(this.position);
  }

  get players(): Readonly<Record<Side, SideLook>> {
    const { first, second } = this.game.sides;
    return (
      this.parts.players?.() ?? {
        first: { name: first, colour: BLACK_PIECE },
        second: { name: second, colour: WHITE_PIECE },
      }
    );
  }

  /** The players or the event; empty for a game with no header. */
  get title(): string {
    const summary = this.view.formats?.summarise(this.study.record);
    return summary ? pairing(summary) || summary.event : '';
  }

  get mayMove(): boolean {
    const { opponent } = this;
    return this.draft === null && (!opponent.active || (opponent.personsTurn && !this.outcome));
  }

  get scene(): Scene<Position> {
    const { game, position, flipped, draft } = this;
    if (draft !== null) return { ...stillScene(draft), flipped, editing: true };
    const { line, review } = this.study;
    const { preview } = this.analysis;
    if (preview.length > 0) {
      const ahead = mainLine(recordOf(game, position, preview).root).slice(1);
      const still = stillScene(ahead[ahead.length - 1].position);
      return { ...still, flipped, line: [...line, ...ahead], previewed: ahead.length };
    }
    const { hint } = this.opponent;
    const better = review?.verdict ? review.bestMove : null;
    const advice = hint ?? better;
    return {
      ...stillScene(position),
      flipped,
      line,
      legalMoves: this.mayMove ? game.legalMoves(position) : [],
      analysis: this.analysis.current,
      advice: advice ? { move: advice, kind: hint ? 'hint' : 'better' } : null,
    };
  }

  /** Puts another game on the board; Back returns to this one. Unless `save`, an edit saves it. */
  open(record: GameRecord<Position>, { save = false } = {}): void {
    this.address.pushNext();
    this.adopt(new Study(this.game, record, this.changed));
    this.autosave.trackNew({ save });
  }

  adopt(study: Study<Position>): void {
    this.engine.stop();
    this.study = study;
    this.draft = null;
    this.ready = true;
    this.opponent.resume();
    this.showDialog(null);
  }

  /** A move by the person. */
  play(move: Move): void {
    if (!this.mayMove) return;
    this.address.pushNext();
    if (this.opponent.active) this.opponent.play(move);
    else this.study.play([move]);
  }

  playBest(): void {
    const move = this.analysis.current?.bestMove ?? this.opponent.hint;
    if (move) this.play(move);
  }

  deleteMove(): void {
    const { study } = this;
    if (study.path.length === 0) return;
    const text = `Deleted from ${study.node.move ?? 'the set-up'} on`;
    study.delete();
    notify(text, { label: 'Undo', run: () => study.undoDeletion() });
  }

  edit(draft: Position | null): void {
    this.draft = draft;
    this.changed();
  }

  flip(): void {
    this.flipped = !this.flipped;
    this.changed();
  }

  showTab(tab: string): void {
    this.tab = tab;
    this.changed();
  }

  showDialog(dialog: DialogName | null): void {
    this.dialog = dialog;
    this.showProblem(null);
  }

  showProblem(problem: string | null): void {
    this.problem = problem;
    this.changed();
  }
}
