import { computed } from '@lit-labs/signals';
import type { Game, Move, Outcome, Side } from '../../../src/game/game.js';
import type { GameRecord } from '../../../src/records/record.js';
import { mainLine, recordOf } from '../../../src/records/tree.js';
import {
  BLACK_PIECE,
  WHITE_PIECE,
  stillScene,
  titleOf,
  type GameView,
  type Parts,
  type SideLook,
  type Scene,
} from '../view.js';
import { Address, type History } from './address.js';
import { Desk } from './desk.js';
import { Editor } from './editor.js';
import { EngineRunner } from './engine-runner.js';
import { GameReview } from './game-review.js';
import { LiveAnalysis } from './live-analysis.js';
import { Opponent } from './opponent.js';
import { Screen } from './screen.js';
import type { Work } from './work.js';

export type CreateParts<Position> = (workbench: Workbench<Position>) => Parts<Position>;

/**
 * The state of one analysis page. It has none of its own: each piece has one owner, which keeps it
 * in signals and knows only the owners made before it. This class derives what takes several.
 */
export class Workbench<Position> {
  readonly game: Game<Position>;
  readonly screen = new Screen();
  readonly desk: Desk<Position>;
  readonly address: Address<Position>;
  readonly editor: Editor<Position>;
  readonly engine: EngineRunner<Position>;
  readonly opponent: Opponent<Position>;
  readonly review: GameReview<Position>;
  readonly analysis: LiveAnalysis<Position>;
  readonly parts: Parts<Position>;
  private readonly drawn = computed(() => this.composeScene());

  /** When `lifetime` ends, the work is saved and the engine closed. */
  constructor(
    readonly view: GameView<Position>,
    createParts: CreateParts<Position>,
    history: History,
    readonly lifetime: AbortSignal,
  ) {
    const { screen } = this;
    const game = (this.game = view.game);
    const desk = (this.desk = new Desk(view, screen, lifetime));
    const engine = (this.engine = new EngineRunner(view, lifetime));
    this.address = new Address(view, desk, screen, history, lifetime);
    this.editor = new Editor(view, desk);
    this.opponent = new Opponent(view, desk, screen, engine, lifetime);
    this.review = new GameReview(game, desk, engine, lifetime);
    this.analysis = new LiveAnalysis(
      view,
      desk,
      engine,
      {
        allowed: () => this.address.ready && !this.concealed && this.editor.draft === null,
        refine: (analysis) => this.parts.refine?.(analysis) ?? analysis,
      },
      lifetime,
    );
    this.parts = createParts(this);
  }

  get work(): Work<Position> {
    return this.desk.work;
  }

  get position(): Position {
    return this.work.position;
  }

  get toMove(): Side {
    return this.work.toMove;
  }

  get outcome(): Outcome | null {
    return this.work.outcome;
  }

  /** What the engine knows would spoil the person's game or exercise, and no view may show it. */
  get concealed(): boolean {
    return this.opponent.active || this.work.exercise !== null;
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

  /** What is on the board, for an export: the editor's position while that is open. */
  get record(): GameRecord<Position> {
    const { draft } = this.editor;
    return draft === null ? this.work.record : recordOf(this.game, draft);
  }

  get title(): string {
    return titleOf(this.view, this.record);
  }

  get mayMove(): boolean {
    const { standing } = this.opponent;
    if (this.editor.draft !== null || this.work.exercise?.waiting) return false;
    return !standing || (standing.plies >= 0 && standing.personsTurn && !standing.outcome);
  }

  get scene(): Scene<Position> {
    return this.drawn.get();
  }

  /** Shows the entry of the history that the browser has gone to. */
  async visit(query: URLSearchParams, state: unknown): Promise<void> {
    if (await this.address.visit(query, state)) this.parts.followLink?.(query);
  }

  /** A move by the person. */
  play(move: Move): void {
    const { work, opponent } = this;
    if (!this.mayMove) return;
    if (work.exercise) return work.exercise.play(move);
    this.address.pushNext();
    if (opponent.active) opponent.play(move);
    else work.play([move]);
  }

  playBest(): void {
    const prompt = this.work.exercise?.prompt;
    if (prompt) return prompt.actions?.find(({ primary }) => primary)?.run();
    const move = this.analysis.current?.bestMove ?? this.opponent.hint;
    if (move) this.play(move);
  }

  deleteMove(): void {
    const { work } = this;
    if (work.path.length === 0 || work.exercise) return;
    const text = `Deleted from ${work.node.move ?? 'the set-up'} on`;
    work.delete();
    this.desk.offerUndo(text, () => work.undoDeletion());
  }

  /** Starts a new game. The one on the board is kept, also if it was only opened. */
  startGame(record: GameRecord<Position>): void {
    this.desk.keepUnlessBare();
    this.desk.open(this.view.openingOf?.(record) ?? record);
  }

  private composeScene(): Scene<Position> {
    const { game, position } = this;
    const { flipped } = this.screen;
    const { draft } = this.editor;
    if (draft !== null) return { ...stillScene(draft), flipped, editing: true };
    const { line } = this.work;
    const { preview } = this.analysis;
    if (preview.length > 0) {
      const ahead = mainLine(recordOf(game, position, preview).root).slice(1);
      const still = stillScene(ahead[ahead.length - 1].position);
      return { ...still, flipped, line: [...line, ...ahead], previewed: ahead.length };
    }
    const { hint } = this.opponent;
    const review = this.concealed ? undefined : this.review.current;
    const advice = hint ?? (review?.verdict ? review.bestMove : null);
    return {
      ...stillScene(position),
      flipped,
      line,
      legalMoves: this.mayMove ? game.legalMoves(position) : [],
      analysis: this.analysis.current,
      advice: advice ? { move: advice, kind: hint ? 'hint' : 'better' } : null,
    };
  }
}
