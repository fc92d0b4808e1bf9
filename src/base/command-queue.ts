/**
 * Closed input may mean a script that has said all it has to say, or a board program that has
 * died. So what is waiting is still answered, but no search goes on for longer than this.
 */
const CLOSING_GRACE_MS = 3000;
/** Input is read ahead of the work, to hear of an interrupt, but by no more than this. */
const MOST_WAITING = 10_000;

/** Runs a protocol's commands in order, while its input goes on being read. */
export class CommandQueue {
  private readonly waiting = new Set<AbortController>();
  private last: Promise<void> = Promise.resolve();
  private graceTimer: ReturnType<typeof setTimeout> | undefined;
  private isClosing = false;

  constructor(private readonly warn: (text: string) => void) {}

  /** Resolves as soon as there is room for another command. `run` reports its own errors. */
  async add(run: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    this.waiting.add(controller);
    const previous = this.last;
    this.last = previous.then(async () => {
      if (this.isClosing) this.startGrace();
      await run(controller.signal);
      this.waiting.delete(controller);
      clearTimeout(this.graceTimer);
    });
    if (this.waiting.size > MOST_WAITING) await previous;
  }

  /** Cuts short every command that has been read so far, and none that comes later. */
  interrupt(): void {
    for (const controller of this.waiting) controller.abort();
  }

  get isIdle(): boolean {
    return this.waiting.size === 0;
  }

  whenIdle(): Promise<void> {
    return this.last;
  }

  /** Call at the end of the input. A script has nobody to die, and takes its time. */
  async finish(isScript: boolean): Promise<void> {
    this.isClosing = !isScript;
    if (this.isClosing && this.waiting.size > 0) this.startGrace();
    await this.last;
  }

  private startGrace(): void {
    clearTimeout(this.graceTimer);
    this.graceTimer = setTimeout(() => {
      this.warn('the input has closed, so the search is cut short');
      const [running] = this.waiting;
      running?.abort();
    }, CLOSING_GRACE_MS);
  }
}
