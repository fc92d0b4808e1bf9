import { onTestFinished } from 'vitest';
import { startCli } from './cli.js';

/** A conversation with the built command line. `hear` gives all new output up to a match. */
export function startDialogue(args) {
  const { child, output, done } = startCli(args);
  onTestFinished(() => child.kill());
  let heard = 0;

  function hear(pattern) {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout.slice(heard));
        if (!match) return;
        child.stdout.off('data', look);
        resolve(output.stdout.slice(heard, (heard += match.index + match[0].length)));
      };
      child.stdout.on('data', look);
      done.then(({ stderr }) => reject(new Error(`it ended before ${pattern}: ${stderr}`)));
      look();
    });
  }

  return {
    child,
    done,
    hear,
    say: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join('')),
    unheard: () => output.stdout.slice(heard),
  };
}
