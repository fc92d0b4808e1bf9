// The clocks of GTP 2: main time, and then periods in each of which so many stones must be played.
import type { Clock } from '../../../game/analysis.js';
import type { Side } from '../../../game/game.js';

export interface TimeControl {
  readonly mainMs: number;
  /** Missing where the main time is all there is. */
  readonly period?: Period;
  /** Added after each move in the main time. */
  readonly incrementMs?: number;
}

interface Period {
  readonly ms: number;
  readonly stones: number;
}

/** What a side has left: of the main time while `stones` is 0, and after that of its period. */
type Reading = Period;

/** They run by themselves, since a board program need not send `time_left`. */
export class Clocks {
  private control: TimeControl | undefined;
  private readings: Partial<Record<Side, Reading>> = {};

  /** Without a control, there is no clock until `time_left` gives one. */
  setControl(control?: TimeControl): void {
    this.control = control;
    this.restart();
  }

  restart(): void {
    this.readings = {};
  }

  setLeft(side: Side, ms: number, stones: number): void {
    this.readings[side] = { ms, stones };
  }

  /** What the search may plan with. */
  clockOf(side: Side): Clock | undefined {
    const reading = this.readingOf(side);
    if (!reading) return undefined;
    const remainingMs = Math.max(0, reading.ms);
    if (reading.stones > 0) return { remainingMs, movesToGo: reading.stones };
    const { period, incrementMs } = this.control ?? {};
    if (!period) return { remainingMs, incrementMs };
    // A move that uses up the main time still has its share of a period.
    const shareMs = period.ms / period.stones;
    return { remainingMs: remainingMs + shareMs, incrementMs: shareMs };
  }

  /** Charges a side for a move. */
  spend(side: Side, spentMs: number): void {
    const reading = this.readingOf(side);
    if (!reading) return;
    const { period, incrementMs = 0 } = this.control ?? {};
    let { ms, stones } = reading;
    ms -= spentMs;
    if (stones === 0 && ms < 0 && period) [ms, stones] = [ms + period.ms, period.stones];
    if (stones === 0) this.setLeft(side, ms + incrementMs, 0);
    else if (stones > 1) this.setLeft(side, ms, stones - 1);
    else this.readings[side] = period ?? reading;
  }

  private readingOf(side: Side): Reading | undefined {
    const { control } = this;
    const reading = this.readings[side] ?? (control && { ms: control.mainMs, stones: 0 });
    const isMainTimeOver = reading?.stones === 0 && reading.ms <= 0;
    return (isMainTimeOver && control?.period) || reading;
  }
}
