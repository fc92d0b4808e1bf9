export interface TagToken {
  readonly name: string;
  readonly value: string;
  readonly offset: number;
}

/** Tags may repeat in one header, but problems without moves or results also follow each other. */
export class HeaderRun {
  private readonly values = new Map<string, string>();
  private count = 0;
  private firstName = '';
  /** Where the first tag came again. */
  private restart: { index: number; afterBlankLine: boolean } | null = null;

  has(name: string): boolean {
    return this.values.has(name.toLowerCase());
  }

  /** Returns the index of the tag with which another game began, once that is clear. */
  add({ name: written, value }: TagToken, afterBlankLine: boolean): number | null {
    const name = written.toLowerCase();
    const index = this.count++;
    const earlier = this.values.get(name);
    const wasComplete = this.values.has('fen') || this.values.has('result');
    this.values.set(name, value);
    if (index === 0) this.firstName = name;
    if (earlier === undefined) return null;
    if (name === this.firstName) this.restart = { index, afterBlankLine };
    if (!this.restart) return null;
    const anotherPosition = name === 'fen' && earlier !== value;
    const anotherHeader = this.restart.afterBlankLine && (wasComplete || name !== this.firstName);
    return anotherPosition || anotherHeader ? this.restart.index : null;
  }
}
