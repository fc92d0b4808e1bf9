import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { MAX_PROTOCOL_LINE } from '../base/limits.js';
import { readLines } from '../base/node/lines.js';

/** A conversation with a protocol, in this process. `hear` gives all new output up to a match. */
export function startDialogue(serve, setting) {
  const input = new PassThrough();
  const events = new EventEmitter();
  const warnings = [];
  let unheard = '';
  const peer = {
    lines: readLines(input, MAX_PROTOCOL_LINE),
    isScript: false,
    async write(text) {
      unheard += text;
      events.emit('output');
    },
    warn: (text) => warnings.push(text),
  };
  const done = serve(peer, { version: '1.2.3', search: {}, ...setting });

  /** Closes the input, and gives what has not been heard. */
  async function end() {
    input.end();
    await done;
    return unheard;
  }
  onTestFinished(end);

  function hear(pattern) {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(unheard);
        if (!match) return;
        events.off('output', look);
        resolve(unheard.slice(0, match.index + match[0].length));
        unheard = unheard.slice(match.index + match[0].length);
      };
      events.on('output', look);
      done.then(() => reject(new Error(`it ended before ${pattern}`)), reject);
      look();
    });
  }

  return {
    hear,
    end,
    warnings,
    say: (...lines) => input.write(lines.map((line) => `${line}\n`).join('')),
    unheard: () => unheard,
  };
}
