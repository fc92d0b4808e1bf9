// Settings, in the form that HexGui's dialog reads: `[type] name value`, a line each.
import { InputError, quote } from '../../../base/errors.js';
import { MAX_LEVEL, MAX_SEED, MAX_THREADS } from '../../../base/limits.js';
import { parseSecondsAsMs, parseSwitch, parseWhole } from '../../../base/values.js';
import type { HtpCommand, HtpCommands } from './command.js';
import type { HtpSession } from './session.js';

interface Parameter {
  get(session: HtpSession): number | boolean;
  set(session: HtpSession, text: string): void;
}

function parameterCommand(label: string, parameters: Record<string, Parameter>): HtpCommand {
  return {
    usage: '[NAME] [VALUE]',
    overlay: `param/${label}`,
    run(session, [name, text = '']) {
      if (name === undefined) {
        const lines = Object.entries(parameters).map(([key, { get }]) => {
          const value = get(session);
          return `\n[${typeof value === 'boolean' ? 'bool' : 'string'}] ${key} ${Number(value)}`;
        });
        return lines.join('');
      }
      if (Object.hasOwn(parameters, name)) return parameters[name].set(session, text);
      const known = Object.keys(parameters).join(', ');
      throw new InputError(`there is no parameter ${quote(name)}: choose ${known}`);
    },
  };
}

function searchParameter(
  name: 'threads' | 'seed' | 'level',
  usual: number,
  least: number,
  most: number,
): Parameter {
  return {
    get: ({ search }) => search[name] ?? usual,
    set(session, text) {
      session.search = { ...session.search, [name]: parseWhole(name, text, least, most) };
    },
  };
}

export const PARAMETER_COMMANDS: HtpCommands = {
  param_plybench: parameterCommand('Search settings', {
    max_time: {
      get: ({ search }) => (search.timeMs ?? 0) / 1000,
      set(session, text) {
        session.search = { ...session.search, timeMs: parseSecondsAsMs('max_time', text) };
      },
    },
    threads: searchParameter('threads', 1, 1, MAX_THREADS),
    level: searchParameter('level', MAX_LEVEL, 1, MAX_LEVEL),
    seed: searchParameter('seed', 1, 0, MAX_SEED),
    knowledge: {
      get: ({ search }) => search.knowledge ?? true,
      set(session, text) {
        session.search = { ...session.search, knowledge: parseSwitch('knowledge', text) };
      },
    },
  }),
  param_game: parameterCommand('Game settings', {
    allow_swap: {
      get: ({ board }) => board.allowSwap,
      set: (session, text) => void (session.board.allowSwap = parseSwitch('allow_swap', text)),
    },
  }),
  param_dfpn: parameterCommand('Solver settings', {
    // 0 is no limit.
    timelimit: {
      get: ({ solveTimeMs = 0 }) => solveTimeMs / 1000,
      set(session, text) {
        session.solveTimeMs = parseSecondsAsMs('timelimit', text) || undefined;
      },
    },
    // HexGui asks for live drawing before every solve, and shows an error if that is refused.
    use_guifx: { get: () => false, set: (_, text) => void parseSwitch('use_guifx', text) },
  }),
};
