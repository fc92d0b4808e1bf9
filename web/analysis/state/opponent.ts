import type { ReactiveController } from 'lit';
import { opponentOf, type Move, type Side } from '../../../src/game/game.js';
import { MAX_LEVEL, MAX_SEED } from '../../../src/base/limits.js';
import type { Client } from './engine-runner.js';
import type { Workbench } from './workbench.js';

const THINKING_MS_A_LEVEL = 100;
const HINT_MS = 500;
/** An instant reply is easily missed. */
const LEAST_REPLY_MS = 300;

/** Finds the opponent's move in place of the engine's search. */
export type Chooser<Position> = (position: Position, signal: AbortSignal) => Promise<Move | null>;

/** Plays the other side of the study's contest. */
export class Opponent<Position> implements ReactiveController {
  chooser: Chooser<Position> | null = null;
  /** Where a reply is owed. Looking through earlier moves must not set the engine playing. */
  private challenge: Position | null = null;
  private hinted: { readonly position: Position; readonly move: Move } | null = null;
  /** The positions that the contest added: a take-back deletes these, and no others. */
  private readonly added = new WeakSet<object>();

  constructor(private readonly workbench: Workbench<Position>) {
    workbench.host.addController(this);
  }

  get active(): boolean {
    return this.workbench.study.contest !== null;
  }

  get personsTurn(): boolean {
    const { contest, path } = this.workbench.study;
    return !contest || path.length % 2 === contest.parity;
  }

  get personsSide(): Side {
    const side = this.workbench.toMove;
    return this.personsTurn ? side : opponentOf(side);
  }

  get thinking(): boolean {
    return this.workbench.engine.activity === 'playing';
  }

  get hint(): Move | null {
    return this.hinted?.position === this.workbench.position ? this.hinted.move : null;
  }

  get canTakeBack(): boolean {
    return this.workbench.study.path.length >= this.pliesToOwnMove;
  }

  private get pliesToOwnMove(): number {
    return this.personsTurn ? 2 : 1;
  }

  /** Starts from the current position, with the person on `side`. */
  start(side: Side, level: number, chooser: Chooser<Position> | null = null): void {
    const { study, toMove, engine } = this.workbench;
    engine.stop();
    study.contest = { parity: (study.path.length + (side === toMove ? 0 : 1)) % 2, level };
    this.resume(chooser);
  }

  /** Takes up the contest of a study that was just opened. */
  resume(chooser: Chooser<Position> | null = null): void {
    const { nearSide } = this.workbench.view;
    if (this.active && nearSide) this.workbench.flipped = this.personsSide !== nearSide;
    this.chooser = chooser;
    this.challenge = this.workbench.position;
    this.workbench.changed();
  }

  stop(): void {
    this.workbench.study.contest = null;
    this.chooser = null;
    this.hinted = null;
    this.workbench.changed();
  }

  /** Makes a move of the contest, for either player. */
  play(move: Move): void {
    const { study } = this.workbench;
    const { root } = study;
    study.play([move]);
    this.hinted = null;
    this.challenge = study.node.position;
    if (study.root !== root) this.added.add(this.challenge as object);
  }

  takeBack(): void {
    const { study } = this.workbench;
    for (let plies = this.pliesToOwnMove; plies > 0; plies--) {
      const { position, children } = study.node;
      if (children.length === 0 && this.added.has(position as object)) study.delete();
      else study.back();
    }
  }

  askForHint(): void {
    const { engine, position } = this.workbench;
    engine.start('finding a hint', async (client, signal) => {
      const request = { ...engine.options, position, timeMs: HINT_MS };
      const { bestMove } = await client.run('analyse', request, { signal });
      if (bestMove && !signal.aborted) this.hinted = { position, move: bestMove };
    });
  }

  hostUpdate(): void {
    const { engine, position, outcome, draft, host } = this.workbench;
    const owed = !this.personsTurn && position === this.challenge && !outcome;
    if (!owed || draft !== null || !host.isConnected) engine.stop('playing');
    else if (engine.available) engine.start('playing', (...work) => this.reply(...work));
  }

  private async reply(client: Client<Position>, signal: AbortSignal): Promise<void> {
    const { engine, position, study } = this.workbench;
    const level = study.contest?.level ?? MAX_LEVEL;
    const seed = Math.floor(Math.random() * MAX_SEED);
    const request = {
      ...engine.options,
      position,
      level,
      seed,
      timeMs: level * THINKING_MS_A_LEVEL,
    };
    const [move] = await Promise.all([
      this.chooser?.(position, signal) ??
        client.run('analyse', request, { signal }).then(({ bestMove }) => bestMove),
      new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS)),
    ]);
    if (signal.aborted) return;
    if (move) this.play(move);
    else this.stop();
  }
}
