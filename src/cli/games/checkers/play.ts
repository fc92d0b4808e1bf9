import { Option, type Command } from 'commander';
import { checkers } from '../../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../games/checkers/rules/position.js';
import type { Engine } from '../../../game/engine.js';
import { EngineClient } from '../../../worker/client.js';
import { bookOf } from '../../book.js';
import { searchOptionsOf } from '../../options.js';
import { addPlay, play, readOpening, type PlayFlags } from '../../play/index.js';
import { converse } from '../../play/prompt.js';
import { playClassic } from './classic.js';
import { checkersCli } from './cli-game.js';

/** The original answers at once, and this is as long as still feels so. */
const CLASSIC_LIMITS = { timeMs: 250 };

async function classic(input: string | undefined, flags: PlayFlags): Promise<void> {
  const { line } = await readOpening(checkersCli, input, flags);
  const book = await bookOf(checkersCli, flags);
  const engine = new EngineClient<Engine<CheckersPosition>>(checkers.id, { engine: flags.engine });
  const search = searchOptionsOf(flags, CLASSIC_LIMITS);
  const think = async (position: CheckersPosition) =>
    (book?.answer(position, search) ?? (await engine.analyse(position, search))).bestMove!;
  const start = line[line.length - 1].position;
  await converse((ask) => playClassic(start, ask, think)).finally(() => engine.close());
}

export function addCheckersPlay(parent: Command): void {
  const help = 'use the dialogue of the IOCCC entry robison (250 ms a move)';
  addPlay(parent, checkersCli)
    .addOption(new Option('--classic', help).conflicts(['side', 'save']))
    .action((input: string | undefined, flags: PlayFlags & { classic?: boolean }) =>
      flags.classic ? classic(input, flags) : play(checkersCli, input, flags),
    );
}
