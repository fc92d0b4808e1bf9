import { computed, signal } from '@lit-labs/signals';
import type { AnalysisRequest } from '../../../src/game/analysis.js';
import type { Move, Side } from '../../../src/game/game.js';
import { MAX_LEVEL, MAX_SEED } from '../../../src/base/limits.js';
import type { MoveNode } from '../../../src/records/record.js';
import { mainLine, recordOf } from '../../../src/records/tree.js';
import { notify } from '../../ui/notices.js';
import { Preferences } from '../../ui/preferences.js';
import type { GameView } from '../view.js';
import type { Contest } from './contents.js';
import { hasOpening, headerOf, isOwnGame, standingOf, type Standing } from './contest.js';
import type { Desk } from './desk.js';
import type { Client, EngineRunner } from './engine-runner.js';
import { follow } from './follow.js';
import { treeOf } from './lines.js';
import type { Screen } from './screen.js';
import type { Work } from './work.js';

const THINKING_MS_A_LEVEL = 100;
const HINT_MS = 500;
/** An instant reply is easily missed. */
const LEAST_REPLY_MS = 300;

const CHOICES = { book: [true, false] } as const;

/** Finds the opponent's move in place of the engine's search. `null` ends the contest. */
export type Chooser<Position> = (position: Position, signal: AbortSignal) => Promise<Move | null>;

/** A contest against a chooser. It adds variations to the game, and is not saved itself. */
interface Sparring<Position> {
  readonly work: Work<Position>;
  readonly contest: Contest;
  readonly chooser: Chooser<Position>;
}

/** Plays the other side of a contest. */
export class Opponent<Position> {
  readonly settings: Preferences<typeof CHOICES>;
  private readonly sparred = signal<Sparring<Position> | null>(null);
  /** The latest position of the contest. Looking through earlier moves must not start the engine. */
  private readonly challenge = signal<Position | null>(null);
  private readonly hinted = signal<{ position: Position; move: Move } | null>(null);
  private readonly present = computed(
    () => this.contest && standingOf(this.view.game, this.contest, this.work.line),
  );
  /** The positions that the contest added: a take-back deletes these, and no others. */
  private readonly added = new WeakSet<object>();
  private answering: Position | null = null;

  constructor(
    private readonly view: GameView<Position>,
    private readonly desk: Desk<Position>,
    private readonly screen: Screen,
    private readonly engine: EngineRunner<Position>,
    lifetime: AbortSignal,
  ) {
    this.settings = new Preferences(`${view.game.id}.opponent`, CHOICES);
    follow(
      lifetime,
      () => [this.work],
      () => this.faceBoard(),
    );
    follow(
      lifetime,
      () => [this.owed, engine.available],
      () => this.steer(),
    );
    follow(
      lifetime,
      () => [this.work.root],
      () => this.followTree(),
    );
  }

  get contest(): Contest | null {
    return this.sparring?.contest ?? this.work.contents.contest;
  }

  get active(): boolean {
    return this.contest !== null;
  }

  /** How the contest stands at the current move. */
  get standing(): Standing | null {
    return this.present.get();
  }

  get chooser(): Chooser<Position> | null {
    return this.sparring?.chooser ?? null;
  }

  get thinking(): boolean {
    return this.engine.activity === 'playing';
  }

  get hint(): Move | null {
    const hinted = this.hinted.get();
    return this.active && hinted?.position === this.work.position ? hinted.move : null;
  }

  get canTakeBack(): boolean {
    const { standing, contest } = this;
    return !!standing && (!!contest?.resigned || standing.plies >= this.pliesToOwnMove);
  }

  private get work(): Work<Position> {
    return this.desk.work;
  }

  private get sparring(): Sparring<Position> | null {
    const sparred = this.sparred.get();
    return sparred?.work === this.work ? sparred : null;
  }

  private get pliesToOwnMove(): number {
    return this.standing?.personsTurn ? 2 : 1;
  }

  /** The position in which the engine must move now. Of two tabs, the one that was used does. */
  private get owed(): Position | null {
    const { standing } = this;
    const { position, node, contents, editedElsewhere } = this.work;
    if (!standing || standing.plies < 0 || standing.personsTurn || standing.outcome) return null;
    const isLatest = node.children.length === 0 || position === this.challenge.get();
    return isLatest && !contents.setUp && !editedElsewhere ? position : null;
  }

  /** Starts a game of its own: where the last one began, or at the start or the ballot. */
  startAnew(side: Side, level: number): void {
    const { view, desk } = this;
    const { record, root, contents } = this.work;
    const { contest } = contents;
    if (contest) this.openCopy(mainLine(root).slice(0, contest.opening.length + 1));
    else desk.open(view.openingOf?.(record) ?? recordOf(view.game, root.position));
    this.playOn(side, level);
  }

  /** Starts at the current move: in a copy of its line, if that would spoil a game's record. */
  playOn(side: Side, level: number): void {
    if (!isOwnGame(this.view, this.work)) this.openCopy(this.work.line);
    this.sparred.set(null);
    this.work.setContest(this.begin(side, level));
    this.faceBoard();
    this.writeHeader();
  }

  /** Gives the person `side` from the current move on, against a chooser. */
  spar(side: Side, chooser: Chooser<Position>): void {
    this.stop();
    this.sparred.set({ work: this.work, contest: this.begin(side, MAX_LEVEL), chooser });
    this.faceBoard();
  }

  stop(): void {
    this.sparred.set(null);
    if (this.work.contents.contest) this.work.setContest(null);
  }

  /** Ends the contest for the sake of `purpose`, after a question if a game is under way. */
  async leaveFor(purpose: string): Promise<boolean> {
    const isUnderWay = this.active && !this.sparring && !this.standing?.outcome;
    const question = {
      heading: 'End your game?',
      text: `To ${purpose}, your game against the engine has to end. Its moves are kept.`,
      yes: 'End the game',
    };
    if (isUnderWay && !(await this.screen.ask(question))) return false;
    this.stop();
    return true;
  }

  resign(): void {
    this.work.toEnd();
    if (!this.standing?.outcome) this.setResigned(true);
  }

  /** Makes a move of the contest, for either player. */
  play(move: Move): void {
    const { work } = this;
    const { root } = work;
    work.play([move]);
    this.hinted.set(null);
    this.challenge.set(work.position);
    if (work.root !== root) this.added.add(work.position as object);
    // What was played is the game, and what was taken back a variation.
    while (!this.sparring && !work.onMainLine) work.promote();
  }

  takeBack(): void {
    const { work } = this;
    if (!this.canTakeBack) return;
    if (this.contest?.resigned) return this.setResigned(false);
    for (let plies = this.pliesToOwnMove; plies > 0; plies--) {
      const { position, children } = work.node;
      if (children.length === 0 && this.added.has(position as object)) work.delete();
      else work.back();
    }
  }

  askForHint(): void {
    const { engine } = this;
    const { position } = this.work;
    engine.start('finding a hint', async (client, signal) => {
      const request = { ...engine.options, position, timeMs: HINT_MS };
      const bestMove = await this.choose(request, client, signal);
      if (bestMove && !signal.aborted) this.hinted.set({ position, move: bestMove });
    });
  }

  private openCopy(line: readonly MoveNode<Position>[]): void {
    const root = treeOf(line);
    const opening = this.view.openingOf?.({ tags: this.work.contents.tags, root });
    this.desk.open({ tags: opening?.tags ?? [], root });
  }

  private begin(side: Side, level: number): Contest {
    const { line, path, position, toMove } = this.work;
    this.engine.stop();
    this.challenge.set(position);
    const parity = (path.length + (side === toMove ? 0 : 1)) % 2;
    return { parity, level, opening: line.slice(1).map(({ move }) => move), resigned: false };
  }

  private setResigned(resigned: boolean): void {
    const { contest } = this.work.contents;
    if (contest) this.work.setContest({ ...contest, resigned });
    this.writeHeader();
  }

  private faceBoard(): void {
    const { nearSide } = this.view;
    if (this.standing && nearSide) this.screen.flip(this.standing.personsSide !== nearSide);
  }

  private followTree(): void {
    const { contest, work } = this;
    if (!contest || hasOpening(work.root, contest)) return this.writeHeader();
    this.stop();
    notify('The game against the engine has ended, since the move that it began at is deleted.');
  }

  /** Keeps the players and the result in step with the game, also through a swap or a take-back. */
  private writeHeader(): void {
    const { work } = this;
    const { contest, tags } = work.contents;
    if (!contest || work.editedElsewhere) return;
    const header = headerOf(this.view, work.record, contest);
    if (JSON.stringify(header) !== JSON.stringify(tags)) work.setTags(header);
  }

  private steer(): void {
    const { engine, owed } = this;
    if (owed === null || owed !== this.answering) engine.stop('playing');
    this.answering = owed;
    if (owed === null || !engine.available) return;
    engine.start('playing', (client, signal) => this.reply(owed, client, signal));
  }

  private async choose(
    request: AnalysisRequest<Position>,
    client: Client<Position>,
    signal: AbortSignal,
  ): Promise<Move | null> {
    const { position, level = MAX_LEVEL } = request;
    if (this.view.book && this.settings.values.book && level === MAX_LEVEL) {
      const answer = (await this.view.book.load())?.answer(position, request);
      if (answer) return answer.bestMove;
      // A further request would take the engine from whatever came meanwhile.
      signal.throwIfAborted();
    }
    return (await client.run('analyse', request, { signal })).bestMove;
  }

  private async reply(
    position: Position,
    client: Client<Position>,
    signal: AbortSignal,
  ): Promise<void> {
    const level = this.contest?.level ?? MAX_LEVEL;
    const seed = Math.floor(Math.random() * MAX_SEED);
    const timeMs = level * THINKING_MS_A_LEVEL;
    const request = { ...this.engine.options, position, level, seed, timeMs };
    const [move] = await Promise.all([
      this.chooser?.(position, signal) ?? this.choose(request, client, signal),
      new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS)),
    ]);
    if (signal.aborted || position !== this.owed) return;
    if (move) this.play(move);
    else this.stop();
  }
}
