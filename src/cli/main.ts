#!/usr/bin/env node
import { Command } from 'commander';
import { reportFailure, watchStandardStreams } from './failure.js';
import { COMMANDS } from './registry.js';
import { VERSION } from './version.js';

const program = new Command('plybench')
  .description('An analysis workbench for Rings, Hex and English checkers.')
  .version(VERSION)
  .enablePositionalOptions()
  .showHelpAfterError('(add --help for usage)')
  .exitOverride()
  .addHelpText('after', '\nExample:\n  plybench hex analyse --size 7 --moves "d4 c5"');

watchStandardStreams();
try {
  // Only the command in use is loaded, which keeps start-up short.
  const words = process.argv.slice(2);
  const wanted = words[0] === 'help' ? words[1] : words[0];
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === wanted) (await load()).register(command);
  }
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
