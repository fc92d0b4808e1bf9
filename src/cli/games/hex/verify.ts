// `hex verify`.
import type { Command } from 'commander';
import { InputError } from '../../../base/errors.js';
import { MAX_CERTIFICATE_MB } from '../../../base/limits.js';
import { positionOf } from '../../../games/hex/certificate/position.js';
import { verify, type Verdict } from '../../../games/hex/certificate/verify.js';
import { hex } from '../../../games/hex/rules/game.js';
import { EXIT } from '../../failure.js';
import { addExample } from '../../options.js';
import { print, printJson } from '../../output.js';
import { openInput, sourceError, textIn } from '../../source.js';

async function check(input: string): Promise<{ verdict: Verdict; ms: number }> {
  const source = openInput(input);
  try {
    let text = '';
    for await (const piece of textIn(source)) {
      text += piece;
      if (text.length > MAX_CERTIFICATE_MB * 2 ** 20) {
        throw new InputError(`it is past the limit of ${MAX_CERTIFICATE_MB} MB for a certificate`);
      }
    }
    const startedAt = performance.now();
    return { verdict: verify(text), ms: Math.round(performance.now() - startedAt) };
  } catch (error) {
    throw sourceError(source, error);
  }
}

async function run(input: string, flags: { json?: boolean }): Promise<void> {
  const { verdict, ms } = await check(input);
  const position = verdict.statement && positionOf(verdict.statement);
  if (!verdict.valid) process.exitCode = EXIT.someFailed;
  if (flags.json) {
    return printJson({
      valid: verdict.valid,
      winner: verdict.valid ? verdict.statement.board.winner : null,
      position: position && hex.formatPosition(position),
      ...(verdict.valid ? { steps: verdict.steps } : { flaw: verdict.flaw }),
      ms,
    });
  }
  if (position) print(`${hex.draw(position)}\n`);
  if (!verdict.valid) return print(`The certificate does not hold: ${verdict.flaw}.`);
  const { board, toMove } = verdict.statement;
  print(`The certificate holds: ${board.winner} wins, with ${toMove} to move.`);
  print(`${verdict.steps} steps checked in ${(ms / 1000).toFixed(2)} s`);
}

export function addVerify(parent: Command): void {
  const command = parent
    .command('verify')
    .description('check a certificate of "hex solve --proof", without the solver')
    .argument('<file>', 'the certificate; - for standard input')
    .option('--json', 'print JSON');
  addExample(command, 'plybench hex verify d4.proof').action(run);
}
