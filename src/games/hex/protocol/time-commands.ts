// The HTP commands that say how long to think.
import { InputError, quote } from '../../../base/errors.js';
import { parseSecondsAsMs, parseTimeLeft, parseWhole } from '../../../base/values.js';
import { parseColour } from './board.js';
import type { TimeControl } from './clocks.js';
import type { HtpCommands } from './command.js';

function parseTime(text: string | undefined): number {
  return Math.max(0, parseTimeLeft('the time', text));
}

function parseStones(text = ''): number {
  return parseWhole('the stones', text, 0, Number.MAX_SAFE_INTEGER);
}

/** In GTP a period without stones means no limit. Programs also say so with no time at all. */
function parseControl(main: string, time = '0', count = '0'): TimeControl | undefined {
  const [mainMs, ms, stones] = [parseTime(main), parseTime(time), parseStones(count)];
  if (ms === 0) return mainMs > 0 ? { mainMs } : undefined;
  return stones > 0 ? { mainMs, period: { ms, stones } } : undefined;
}

function parseNamedControl([kind, main, time = '', count = '']: string[]): TimeControl | undefined {
  switch (kind.toLowerCase()) {
    case 'none':
      return undefined;
    case 'absolute':
      return parseControl(main);
    case 'canadian':
      return parseControl(main, time, count);
    case 'byoyomi':
      // Every move has a whole period. We never overrun one, so their number does not matter.
      return parseControl(main, time, '1');
    case 'fischer':
      return { mainMs: parseTime(main), incrementMs: parseTime(time) };
  }
  throw new InputError(`${quote(kind)} is not none, absolute, canadian, byoyomi or fischer`);
}

export const TIME_COMMANDS: HtpCommands = {
  set_time: {
    usage: 'SECONDS',
    run(session, [seconds]) {
      session.search = { ...session.search, timeMs: parseSecondsAsMs('the time', seconds) };
      session.clocks.setControl();
    },
  },
  time_settings: {
    usage: 'MAIN PERIOD STONES',
    run: ({ clocks }, [main, time, stones]) => clocks.setControl(parseControl(main, time, stones)),
  },
  'kata-time_settings': {
    usage: 'KIND [MAIN] [TIME] [COUNT]',
    run: ({ clocks }, args) => clocks.setControl(parseNamedControl(args)),
  },
  time_left: {
    usage: 'COLOUR SECONDS [MOVES]',
    run: ({ clocks }, [colour, seconds, stones = '0']) =>
      clocks.setLeft(parseColour(colour), parseTime(seconds), parseStones(stones)),
  },
};
