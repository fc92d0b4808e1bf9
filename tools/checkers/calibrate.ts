// Fits the model of `chancesOf` to games of the engine against itself, and checks the present one.
import { Command } from 'commander';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { CHANCE_MODEL } from '../../src/games/checkers/engine/chances.js';
import { engines } from '../../src/games/checkers/engines.js';
import { BALLOTS } from '../../src/games/checkers/rules/ballots.js';
import { integer } from '../../src/cli/options.js';
import { toolHost } from '../host.js';
import { playGame, type PlayedGame } from './calibration-games.js';
import { fitModel, logLoss, observationsOf, reliabilityTable } from './chance-fit.js';

async function calibrate(file: string, options: { games: number; nodes: number }): Promise<void> {
  const kept = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const games: PlayedGame[] = kept.map((line) => JSON.parse(line));
  const engine = await engines.wasm(toolHost);
  while (games.length < options.games) {
    const game = await playGame(engine, options.nodes, games.length);
    appendFileSync(file, `${JSON.stringify(game)}\n`);
    games.push(game);
  }
  const observations = games.flatMap(observationsOf);
  const best = fitModel(observations);
  const [present, least] = [CHANCE_MODEL, best].map((model) => logLoss(observations, model));
  console.log(reliabilityTable(observations));
  console.log(
    `Log loss of the present model ${present.toFixed(4)}, of the best ${least.toFixed(4)}:`,
  );
  console.log(JSON.stringify(best));
}

await new Command('calibrate')
  .argument('<file>', 'where the games are kept: a second run goes on from them')
  .option('--games <count>', 'games in all', integer(1), BALLOTS.length)
  .option('--nodes <count>', 'nodes a move', integer(1), 100_000)
  .action(calibrate)
  .parseAsync();
