// Somebody else's engine, as a child process that speaks a line at a time.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants } from 'node:os';
import { InputError } from '../../base/errors.js';
import { MAX_PROTOCOL_LINE } from '../../base/limits.js';
import { causeOf } from '../../base/node/cause.js';
import { readLines } from '../../base/node/lines.js';
import type { EngineChannel } from '../../game/contestant.js';

/**
 * An engine leads a process group of its own. Our Ctrl-C then does not reach it, to be scored as a
 * crash, and ending the group also ends what a wrapper script started.
 */
const HAS_GROUPS = process.platform !== 'win32';
const LAST_WORDS_LENGTH = 200;
const QUIT_GRACE_MS = 1000;

const running = new Set<EngineProcess>();
let isWatchingExit = false;

function endEnginesAtExit(): void {
  if (isWatchingExit) return;
  isWatchingExit = true;
  process.on('exit', () => running.forEach((engine) => engine.kill()));
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export class EngineProcess implements EngineChannel {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncGenerator<string>;
  /** Resolves with the reason once the process has gone. */
  private readonly ended: Promise<Error>;
  private lastWords = '';
  private isThinking = false;

  constructor([program, ...args]: readonly string[]) {
    endEnginesAtExit();
    running.add(this);
    const child = (this.child = spawn(program, args, { detached: HAS_GROUPS }));
    this.lines = readLines(child.stdout, MAX_PROTOCOL_LINE);
    // A broken pipe shows in the next read, where its cause is known.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.lastWords = (this.lastWords + text).slice(-LAST_WORDS_LENGTH);
    });
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => {
        resolve(new InputError(`cannot start "${program}": ${causeOf(error)}`));
      });
      child.on('close', (status, signal) => {
        const words = this.lastWords.trim().split('\n').at(-1);
        const how = signal ? `by ${signal}` : `with status ${status}`;
        resolve(new Error(`it ended ${how}${words ? `: ${words}` : ''}`));
      });
    });
  }

  send(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  async expect(pattern: RegExp): Promise<string> {
    this.isThinking = true;
    for (;;) {
      const { value, done } = await this.lines.next();
      if (done) throw await this.ended;
      if (!pattern.test(value)) continue;
      this.isThinking = false;
      return value;
    }
  }

  /** An engine that owes no answer is asked to quit, so that it can finish its logs. */
  close(): void {
    if (this.isThinking) return this.kill();
    this.child.stdin.end('quit\n');
    const timer = setTimeout(() => this.kill(), QUIT_GRACE_MS).unref();
    this.child.on('exit', () => {
      clearTimeout(timer);
      this.kill();
    });
  }

  kill(): void {
    if (!running.delete(this)) return;
    const { pid, stdin, stdout, stderr } = this.child;
    try {
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
}
